import type { VNode } from "preact";
import type { Session } from "../playback/session.js";
import { commonText } from "../text/common.js";
import type { Language } from "../text/language.js";
import { Button } from "./button.js";

export function HistoryButtons({ session, language }: { session: Session; language: Language }): VNode {
  const text = commonText[language];
  const { canUndo, canRedo, clicks } = session.totals;
  return (
    <>
      <Button action="undo" disabled={!canUndo} onPress={() => session.undo()}>
        {text.undo}
      </Button>
      <Button action="redo" disabled={!canRedo} onPress={() => session.redo()}>
        {text.redo}
      </Button>
      <Button action="restart" disabled={clicks === 0} onPress={() => session.restart()}>
        {text.restart}
      </Button>
    </>
  );
}
