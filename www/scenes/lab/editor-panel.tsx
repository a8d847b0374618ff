import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Loading } from "../../parts/scene/loading.js";
import { type Problem, problemOf } from "../../wasm/problem.js";
import { editor } from "../lesson/index.js";
import { asDemonstration } from "./forms.js";
import type { Lab } from "./state.js";

/** The lesson editor, whose code is fetched when it is first opened. */
export function EditorPanel({ lab }: { lab: Lab }): VNode {
  const { host, text } = lab;
  const [failure, setFailure] = useState<Problem>();
  const fetchCode = (): void => {
    setFailure(undefined);
    editor.load().then(
      () => host.redraw(),
      (error) => setFailure(problemOf(error)),
    );
  };
  useLayoutEffect(fetchCode, []);
  if (!editor.loaded) return <Loading host={host} failure={failure} onRetry={fetchCode} />;
  const { LessonEditor } = editor.loaded;
  return (
    <LessonEditor
      host={host}
      scene={() => asDemonstration(lab.describe())}
      sceneName={text.toolNames[lab.toolName]}
      toolNames={text.toolNames}
    />
  );
}
