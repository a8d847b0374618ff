import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import pagerStyles from "../../parts/controls/pager.css";
import { Pager } from "../../parts/controls/pager.js";
import { sceneCode } from "../../parts/scene/kind.js";
import { challengeStyles, challengeView } from "./challenge-view.js";
import { LevelMap } from "./map.js";
import { Ladder } from "./state.js";
import { levelText } from "./strings.js";

export const code = sceneCode({
  open: (description, host, shelf) => new Ladder(description, host, shelf),
  view,
  bar,
  styles: [pagerStyles, ...challengeStyles],
});

function view(ladder: Ladder): VNode {
  if (ladder.showingMap) return <LevelMap ladder={ladder} />;
  const { challenge, index, isSummit, path, host } = ladder;
  const text = levelText[host.language];
  const isPassed = challenge.isOver && challenge.stars > 0 && index < path.length - 1;
  return challengeView(
    challenge,
    isPassed && (
      <Button
        action="next-level"
        look="primary"
        onPress={() => (isSummit ? ladder.toggleMap() : ladder.goTo(index + 1))}
      >
        {isSummit ? text.chapters.side?.[0] : text.onward}
      </Button>
    ),
  );
}

function bar(ladder: Ladder): VNode {
  const { index, isSummit, path, host } = ladder;
  const text = levelText[host.language];
  return (
    <Pager
      index={index}
      count={isSummit ? index + 1 : path.length}
      text={text}
      onGo={(to) => ladder.goTo(to)}
    >
      <Button action="map" look="small" pressed={ladder.showingMap} onPress={() => ladder.toggleMap()}>
        <Icon name="chapters" />
        {ladder.title}
      </Button>
    </Pager>
  );
}
