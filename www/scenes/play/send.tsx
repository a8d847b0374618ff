import { openDialog } from "../../parts/controls/dialog.js";
import { Invitation, invitationStyles } from "../../parts/duel/invitation.js";
import { duelText } from "../../parts/duel/strings.js";
import { described } from "../../parts/storage/description.js";
import { describeGame } from "../../parts/storage/saved-game.js";
import type { Play } from "./state.js";

/** Shows the link that dares a friend to beat the result on the board. */
export function sendChallenge({ host, session, referee }: Play): void {
  const { setup, totals, game } = session;
  const { clicks: _clicks, ...rules } = describeGame(game);
  const puzzle = referee ? { level: referee.name } : setup.classic ? {} : described(rules);
  const entry = { runs: game.state().clicks, ...referee?.effort };
  openDialog(
    host,
    duelText[host.language].title,
    () => <Invitation {...{ host, puzzle, entry, setup, totals }} />,
    invitationStyles,
  );
}
