import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import fieldStyles from "../../parts/controls/fields.css";
import pagerStyles from "../../parts/controls/pager.css";
import { Pager } from "../../parts/controls/pager.js";
import { type SceneCode, sceneCode } from "../../parts/scene/kind.js";
import type { Challenges } from "../levels/index.js";
import { GRADES, Riddles } from "./state.js";
import { riddleText } from "./strings.js";

export function codeOn(challenges: Challenges): SceneCode {
  return sceneCode({
    open: (description, host, shelf) => new Riddles(description, host, shelf, challenges),
    view: (riddles) =>
      challenges.challengeView(
        riddles.challenge,
        riddles.challenge.stars > 0 && (
          <Button action="next-riddle" look="primary" onPress={() => riddles.dealNext()}>
            {riddleText[riddles.host.language].onward}
          </Button>
        ),
      ),
    bar,
    styles: [fieldStyles, pagerStyles, ...challenges.challengeStyles],
  });
}

function bar(riddles: Riddles): VNode {
  const { grade, seed, host } = riddles;
  const text = riddleText[host.language];
  return (
    <Pager
      index={seed - 1}
      count={Number.MAX_SAFE_INTEGER}
      text={text}
      onGo={(index) => riddles.deal(grade, index + 1)}
    >
      <select
        data-action="grade"
        aria-label={text.grade}
        value={grade}
        onChange={({ currentTarget }) => riddles.deal(Number(currentTarget.value))}
      >
        {GRADES.map((each) => (
          <option key={each} value={each}>
            {text.grades[each - 1]} {each === grade && `${seed}${riddles.wasPerfect ? " ✦" : ""}`}
          </option>
        ))}
      </select>
    </Pager>
  );
}
