import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBackToClose } from "../../../parts/controls/back.js";
import { Button } from "../../../parts/controls/button.js";
import { Icon } from "../../../parts/controls/icon.js";
import panelStyles from "../../../parts/controls/panel.css";
import { LANGUAGES } from "../../../parts/language/language.js";
import { HistoryButtons } from "../../../parts/scene/history-buttons.js";
import type { SceneCode } from "../../../parts/scene/kind.js";
import { tagOf } from "../assignment.js";
import { Outline } from "../outline.js";
import { homeworkText } from "../strings.js";
import sheetStyles from "../styles.css";
import { Leftovers } from "./leftovers.js";
import { HandOut, Setting } from "./setting.js";
import { Desk, LOOSE } from "./state.js";
import { deskText } from "./strings.js";
import styles from "./styles.css";
import { Table } from "./table.js";

export { keeper } from "./book.js";

export const code: SceneCode = (description, host, shelf) => {
  const desk = new Desk(description, host, shelf);
  return {
    scene: desk,
    get styles() {
      return [panelStyles, ...(desk.replay?.sheet.styles ?? []), sheetStyles, styles];
    },
    view: () =>
      host.isBare ? (
        <Outline title={desk.assignment?.title} names={desk.names} language={host.language} />
      ) : (
        (desk.replay?.sheet.view() ?? <Page desk={desk} />)
      ),
    get bar() {
      return desk.replay && (() => <ReplayBar desk={desk} />);
    },
  };
};

function ReplayBar({ desk }: { desk: Desk }): VNode {
  const { host, replay } = desk;
  const close = (): void => {
    desk.closeReplay();
    host.redraw();
  };
  useBackToClose(host.ownsPage, close);
  return (
    <div class="whose">
      <Button action="back-to-table" label={deskText[host.language].back} onPress={close}>
        <Icon name="previous" />
      </Button>
      <p>
        <b>{replay?.hand.id}</b> {replay?.hand.name}
      </p>
    </div>
  );
}

function Page({ desk }: { desk: Desk }): VNode {
  const { host, news, show } = desk;
  const text = deskText[host.language];
  const [isOver, setOver] = useState(false);
  const page = useRef<HTMLDivElement>(null);
  // A file that is dropped beside the page would otherwise take its place in the tab.
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const hover = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") void desk.add([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      page.current
        ?.closest<HTMLElement>(".root")
        ?.addEventListener(type, hover, { signal: listeners.signal });
    return () => listeners.abort();
  }, [desk]);
  const said = news && (news === "removed" ? text.removed : text.added(news.added, news.known));
  return (
    <div class={`sheet desk${isOver ? " over" : ""}`} ref={page}>
      <div class="top">
        <div class="row">
          <Chooser desk={desk} />
          {(desk.canUndo || desk.canRedo) && <HistoryButtons scene={desk} />}
        </div>
        <p role="status">{desk.isReading ? text.reading : said}</p>
      </div>
      {show === "set" ? <Setting desk={desk} /> : <Marking key={desk.pileKey} desk={desk} />}
    </div>
  );
}

function Chooser({ desk }: { desk: Desk }): VNode {
  const { language } = desk.host;
  const text = deskText[language];
  const piles = new Map(desk.show === "mark" ? [...desk.piles, [desk.pileKey, desk.pile]] : desk.piles);
  const choose = (key: string): void => desk.goTo(key === "" ? "set" : "mark", piles.get(key)?.assignment);
  return (
    <select
      aria-label={text.which}
      data-action="assignment"
      value={desk.show === "set" ? "" : desk.pileKey}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value="">{text.fresh}</option>
      {[...piles]
        .sort(([, one], [, other]) => other.since.localeCompare(one.since))
        .map(([key, { assignment, since }]) => {
          const day =
            since && new Date(since).toLocaleDateString(LANGUAGES[language].tag, { dateStyle: "medium" });
          return (
            assignment && (
              <option key={key} value={key}>
                {[assignment.title || homeworkText[language].homework, tagOf(assignment), day]
                  .filter(Boolean)
                  .join(" · ")}
              </option>
            )
          );
        })}
      <option value={LOOSE}>{text.loose}</option>
    </select>
  );
}

function Marking({ desk }: { desk: Desk }): VNode {
  const { assignment, marks, host } = desk;
  const text = deskText[host.language];
  return (
    <>
      <h2>
        {assignment
          ? assignment.title || `${homeworkText[host.language].homework} ${tagOf(assignment)}`
          : text.loose}
      </h2>
      {assignment ? <HandOut desk={desk} assignment={assignment} /> : <p class="say">{text.looseHelp}</p>}
      <Intake desk={desk} />
      {marks.students.length > 0 && <Table desk={desk} />}
      {marks.isDone && <Leftovers desk={desk} />}
      {desk.piles.has(desk.pileKey) && (
        <Button action="remove-assignment" look="quiet" onPress={() => desk.removeAssignment()}>
          {text.removeAssignment}
        </Button>
      )}
    </>
  );
}

function Intake({ desk }: { desk: Desk }): VNode {
  const text = deskText[desk.host.language];
  const [pasted, setPasted] = useState("");
  const open = (input: HTMLInputElement): void => {
    if (input.files?.length) void desk.add([...input.files]);
    // So that the same file can be chosen again once it has been mended.
    input.value = "";
  };
  const add = async (): Promise<void> => {
    if (await desk.add([pasted])) setPasted("");
  };
  return (
    <div class="intake">
      <label class="field">
        {text.drop}
        <textarea
          rows={2}
          spellcheck={false}
          data-action="codes"
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <Button action="add-codes" look="primary" disabled={pasted.trim() === ""} onPress={add}>
          {text.add}
        </Button>
        <label class="button picker">
          {text.choose}
          <input
            type="file"
            multiple
            data-action="open-codes"
            onChange={(event) => open(event.currentTarget)}
          />
        </label>
        <p class="say">{text.accepts}</p>
      </div>
    </div>
  );
}
