import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { HistoryButtons } from "../../parts/scene/history-buttons.js";
import { sceneCode } from "../../parts/scene/kind.js";
import { Loading } from "../../parts/scene/loading.js";
import { stylesOf, workbenchView } from "../../parts/workbench/view.js";
import { type Problem, problemOf } from "../../wasm/problem.js";
import { editor } from "../lesson/index.js";
import { Heading } from "./heading.js";
import { Lab } from "./state.js";
import styles from "./styles.css";
import { asDemonstration, TOOLS } from "./toolbox.js";

export const code = sceneCode({
  open: (description, host, shelf) => new Lab(description, host, shelf),
  view,
  styles: (lab) => [...stylesOf(lab), styles, editor.loaded?.editorStyles ?? styles],
});

function view(lab: Lab): VNode {
  const { host, holder, editing } = lab;
  const { code, tool } = holder;
  const hasActions = tool && lab.acyclic && !editing && host.shows("panel");
  return (
    <>
      <Heading lab={lab} />
      {workbenchView(lab, {
        panel: (code, tool, board) => {
          const note = code.note?.(tool);
          return [code.panel(tool, board), note && <p class="say">{note}</p>, code.more?.(tool)];
        },
        cover: editing && <EditorPanel lab={lab} />,
        actions: (
          <>
            <HistoryButtons scene={lab} canRestart={lab.hasMoves} />
            {hasActions && code?.actions?.(tool)}
          </>
        ),
      })}
    </>
  );
}

/** The lesson editor, whose code is fetched when it is first opened. */
function EditorPanel({ lab }: { lab: Lab }): VNode {
  const { host, holder } = lab;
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
  const names = Object.entries(TOOLS).map(([tool, { name }]) => [tool, name[host.language]]);
  return (
    <LessonEditor
      host={host}
      scene={() => asDemonstration(lab.describe())}
      sceneName={holder.kind.name[host.language]}
      toolNames={Object.fromEntries(names)}
    />
  );
}
