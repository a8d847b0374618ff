import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useBackToClose } from "../../parts/controls/back.js";
import { Button } from "../../parts/controls/button.js";
import { CopyBox } from "../../parts/controls/copy-box.js";
import { LineField } from "../../parts/controls/fields.js";
import { HandedFile } from "../../parts/controls/handed-file.js";
import panelStyles from "../../parts/controls/panel.css";
import { Failure } from "../../parts/controls/panel.js";
import type { Later, Opened, SceneCode } from "../../parts/scene/kind.js";
import { answerOf, errorOf } from "../../wasm/problem.js";
import { wording } from "../exercises/index.js";
import { LONGEST_NAME, namesIn, plainId, readAssignment } from "./assignment.js";
import { allNames, words } from "./exercises.js";
import { Outline } from "./outline.js";
import { refuse } from "./problems.js";
import { Homework, Unreadable } from "./state.js";
import { homeworkText } from "./strings.js";
import styles from "./styles.css";

/** The teacher's page is fetched apart, and never by a student. */
export async function codeOn(teacher: Later<{ code: SceneCode }>): Promise<SceneCode> {
  await wording.load();
  return (description, host, shelf) => {
    const { assignment: written, show } = description;
    const own = [panelStyles, styles];
    if (!written || show) return (teacher.loaded as { code: SceneCode }).code(description, host, shelf);
    const { value: assignment, error } = answerOf(() => {
      const read = readAssignment(written);
      if (namesIn(read, allNames()).length === 0) throw refuse("DamagedAssignment");
      return read;
    });
    if (assignment) return opened(new Homework(assignment, description, host, shelf), own);
    if (error && !host.ownsPage) throw errorOf({ ...error, field: "assignment" });
    const view = (): VNode => (
      <div class="sheet">
        <Failure error={error} language={host.language} />
      </div>
    );
    return { scene: new Unreadable(host, description), styles: own, view };
  };
}

function opened(scene: Homework, own: string[]): Opened {
  return {
    scene,
    get styles() {
      return [...(scene.sheet?.styles ?? []), ...own];
    },
    view() {
      const { host, sheet, assignment, names } = scene;
      if (!host.isBare) return PAGES[scene.page](scene);
      return sheet?.view() ?? <Outline title={assignment.title} names={names} language={host.language} />;
    },
    get bar() {
      return scene.page === "work" ? scene.sheet?.bar : undefined;
    },
  };
}

const PAGES: Record<Homework["page"], (scene: Homework) => VNode> = {
  sign: (scene) => <Signing scene={scene} />,
  "hand-in": (scene) => <HandingIn scene={scene} />,
  work: (scene) => (
    <>
      <div class="whose at-work">
        <Button action="change-id" look="quiet" onPress={() => scene.turnToPage("sign")}>
          {scene.id} {scene.name}
        </Button>
        <Button action="hand-in" look="small" onPress={() => scene.turnToPage("hand-in")}>
          {homeworkText[scene.host.language].handIn}
        </Button>
      </div>
      {scene.sheet?.view()}
    </>
  ),
};

function Signing({ scene }: { scene: Homework }): VNode {
  const text = homeworkText[scene.host.language];
  const [typed, setTyped] = useState({ id: scene.id, name: scene.name, isTried: false });
  const id = plainId(typed.id);
  const fault = id === "" ? text.noId : id.length > LONGEST_NAME && text.longId;
  const start = (): void => (fault ? setTyped({ ...typed, isTried: true }) : scene.sign(id, typed.name));
  // A name goes with its ID, so that two who share a phone never hand in under each other's.
  const setId = (edited: string): void =>
    setTyped({ ...typed, id: edited, name: scene.students.get(plainId(edited)) ?? typed.name });
  const isNewcomer = scene.id !== "" && id !== "" && !scene.students.has(id);
  const onKeyDown = ({ key, isComposing, target }: KeyboardEvent): void => {
    if (key === "Enter" && !isComposing && (target as Element).matches("input")) start();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears Enter in its own boxes, since a sandbox may forbid forms
    <div class="sheet" onKeyDown={onKeyDown}>
      <h2>{scene.assignment.title || text.homework}</h2>
      <p class="say">{text.intro}</p>
      <LineField label={text.id} value={typed.id} onEdit={setId} />
      <LineField label={text.name} value={typed.name} onEdit={(name) => setTyped({ ...typed, name })} />
      {isNewcomer && <p>{text.otherQuestions}</p>}
      {typed.isTried && fault && (
        <p class="bad" role="alert">
          {fault}
        </p>
      )}
      <Button action="start" look="primary" once onPress={start}>
        {text.start}
      </Button>
      {scene.students.size > 0 && (
        <div class="row">
          <p class="say">{text.earlier}</p>
          {[...scene.students.keys()].map((used) => (
            <Button key={used} action="earlier-id" look="small" onPress={() => setId(used)}>
              {used}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function HandingIn({ scene }: { scene: Homework }): VNode {
  const { host, names, answers, saved } = scene;
  const { language } = host;
  const text = homeworkText[language];
  useBackToClose(host.ownsPage, () => scene.turnToPage("work"));
  const findings = names.map(
    (name, place) => words().judge(name, answers[place], scene.variant).value?.finding,
  );
  const titlesOf = (isListed: (finding?: string) => boolean): string[] =>
    names.flatMap((name, place) =>
      isListed(findings[place]) ? `${place + 1}. ${words().titleOf(name, language)}` : [],
    );
  const blank = titlesOf((finding) => finding === "blank");
  const wrong = titlesOf((finding) => finding !== "blank" && finding !== "right");
  const right = names.length - blank.length - wrong.length;
  return (
    <div class="sheet">
      <h2>{scene.assignment.title || text.homework}</h2>
      <div class="row">
        <p>
          <b>{scene.id}</b> {scene.name}
        </p>
        <Button action="change-id" look="small" onPress={() => scene.turnToPage("sign")}>
          {text.change}
        </Button>
      </div>
      <p class={right < names.length ? "bad" : "good"}>
        <b>{text.right(right, names.length)}</b>
        {wrong.length > 0 && <small>{text.wrong(wrong)}</small>}
        {blank.length > 0 && <small>{text.blank(blank)}</small>}
      </p>
      <p class="say">{text.send}</p>
      <CopyBox label={text.code} value={scene.code} language={language} rows={4} />
      <div class="actions">
        <Button action="back-to-work" onPress={() => scene.turnToPage("work")}>
          {text.back}
        </Button>
        <Button action="export" onPress={() => scene.saveFile()}>
          {text.saveFile}
        </Button>
      </div>
      {saved && <HandedFile file={saved} language={language} />}
    </div>
  );
}
