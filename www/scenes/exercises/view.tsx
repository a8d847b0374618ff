import type { VNode } from "preact";
import { Board } from "../../parts/board/board.js";
import { Button } from "../../parts/controls/button.js";
import { Entry } from "../../parts/controls/entry.js";
import { Icon } from "../../parts/controls/icon.js";
import pagerStyles from "../../parts/controls/pager.css";
import { Pager } from "../../parts/controls/pager.js";
import panelStyles from "../../parts/controls/panel.css";
import { Panel, reveal } from "../../parts/controls/panel.js";
import { commonText } from "../../parts/language/common.js";
import { HistoryButtons } from "../../parts/scene/history-buttons.js";
import { sceneCode } from "../../parts/scene/kind.js";
import { Results } from "./results.js";
import { Exercises } from "./state.js";
import { exerciseText } from "./strings.js";
import styles from "./styles.css";
import { questionOf, titleOf, wordsFor } from "./wording.js";

export const code = sceneCode({
  open: (description, host, shelf) => new Exercises(description, host, shelf),
  view: (scene) => (scene.showingResults ? <Results scene={scene} /> : exerciseView(scene)),
  bar,
  styles: [panelStyles, pagerStyles, styles],
});

function exerciseView(scene: Exercises): VNode {
  const { host, info, session, answer, appearance } = scene;
  const { language } = host;
  const text = exerciseText[language];
  const found = scene.judged();
  const isRight = found.value?.finding === "right";
  // A number that is right must not say so while it is being typed.
  const isJudged = scene.isChecked || (isRight && info.form !== "number");
  // The marks on the dials are part of the question.
  const about = (dial: number): string =>
    [
      appearance.ringed?.includes(dial) && text.ringed,
      appearance.dimmed?.includes(dial) && text.dimmed,
      info.given?.[dial] && commonText[language].clicks(info.given[dial]),
    ]
      .filter(Boolean)
      .join(", ");
  return (
    <>
      <Board
        appearance={appearance}
        host={host}
        board={session.totals.board}
        about={about}
        onPress={(dial) => scene.press(dial)}
      />
      <Panel>
        <p class="task">
          <b>{titleOf(info.name, language)}</b>
          <br />
          {questionOf(info, language)}
        </p>
        {!host.isBare && (
          <Entry
            action="check"
            label={text.answer}
            placeholder={text.examples[info.form]}
            value={answer}
            verb={text.check}
            onEdit={(typed) => scene.type(typed)}
            onSubmit={() => scene.check()}
          />
        )}
        <p
          key={isJudged}
          ref={isJudged ? reveal : undefined}
          class={isJudged ? `verdict ${isRight ? "good" : "bad"}` : "verdict"}
        >
          {isJudged
            ? wordsFor(found, language)
            : session.totals.clicks > 0 && commonText[language].clicks(session.totals.clicks)}
        </p>
      </Panel>
      <div class="foot">
        <div class="actions" part="controls">
          <HistoryButtons scene={scene} canRestart={answer !== "" || session.totals.clicks > 0} />
        </div>
      </div>
    </>
  );
}

function bar(scene: Exercises): VNode {
  const text = exerciseText[scene.host.language];
  return (
    <Pager index={scene.index} count={scene.names.length} text={text} onGo={(to) => scene.goTo(to)}>
      <Button
        action="results"
        look="small"
        pressed={scene.showingResults}
        onPress={() => scene.toggleResults()}
      >
        <Icon name="chapters" />
        {text.number(scene.index + 1)}
      </Button>
    </Pager>
  );
}
