import type { VNode } from "preact";
import { MakeLink } from "../../parts/controls/make-link.js";
import { type SceneCode, sceneCode } from "../../parts/scene/kind.js";
import type { Challenges } from "../levels/index.js";
import { Puzzle } from "./state.js";
import { puzzleText } from "./strings.js";
import styles from "./styles.css";

export function codeOn(challenges: Challenges): SceneCode {
  const view = ({ challenge, host }: Puzzle): VNode =>
    challenges.challengeView(
      challenge,
      challenge.won && host.site !== undefined && (
        <MakeLink host={host} look="primary" label={puzzleText[host.language].make} />
      ),
    );
  return sceneCode({
    open: (description, host, shelf) => new Puzzle(description, host, shelf, challenges),
    view,
    bar: (puzzle) => <p class="asks">{puzzle.title}</p>,
    styles: [...challenges.challengeStyles, styles],
  });
}
