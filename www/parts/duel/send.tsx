import { type Opener, openDialog } from "../controls/dialog.js";
import { Invitation, type InvitationProps, invitationStyles } from "./invitation.js";
import { duelText } from "./strings.js";

/** Shows the link that dares a friend to beat a result, or that answers theirs. */
export function sendChallenge(
  result: InvitationProps & { host: Opener },
  title = duelText[result.host.language].title,
): void {
  openDialog(result.host, title, () => <Invitation {...result} />, invitationStyles);
}
