import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBackToClose } from "../../parts/controls/back.js";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import { MakeLink } from "../../parts/controls/make-link.js";
import { commonText } from "../../parts/language/common.js";
import { degrees } from "../../parts/language/language.js";
import { among } from "../../parts/storage/description.js";
import { describeGame } from "../../parts/storage/saved-game.js";
import type { Question, ToolKind } from "../../parts/workbench/kind.js";
import { bringIntoRow } from "./shared/row.js";
import type { Lab } from "./state.js";
import { labText } from "./strings.js";
import { useThumbnails } from "./thumbnails.js";
import { TOOLS } from "./toolbox.js";

/** The tools that answer a question. Under none stand those that lead to the rest. */
function toolsUnder(question: Question | undefined): [string, ToolKind][] {
  return Object.entries(TOOLS).filter(([, kind]) => kind.question === question && !kind.partOf);
}

const entryOf = ({ holder, editing }: Lab): string =>
  editing ? "lesson" : (holder.kind.partOf ?? holder.name);

/** The score, the way to the index, and as tabs the other tools that answer the same question. */
export function Heading({ lab }: { lab: Lab }): VNode {
  const { session, host } = lab;
  const text = labText[host.language];
  const [isOpen, setOpen] = useState(false);
  // A rising score would draw the eye from the board that is coming back.
  const isComingBack = lab.demonstration?.marks !== undefined;
  const clicks = commonText[host.language].clicks(session.totals.clicks);
  const score = isComingBack ? clicks : degrees(session.player.frame.degrees);
  const entry = entryOf(lab);
  const { question } = TOOLS[entry] ?? {};
  return (
    <>
      <div class="heading">
        {host.shows("score") && (
          <p class="score" part="score">
            <b class="figure" style={{ "--length": score.length }}>
              {score}
            </b>
            {!isComingBack && <span>{clicks}</span>}
          </p>
        )}
        {host.shows("tools") && (
          <Button action="tools" expanded={isOpen} onPress={() => setOpen(true)}>
            <Icon name="chapters" /> {text.tools}
          </Button>
        )}
        {host.shows("tools") && question && (
          <fieldset class="tool-tabs" aria-label={text.questions[question]}>
            {toolsUnder(question).map(([name, kind]) => (
              <button
                key={name}
                type="button"
                data-tool={name}
                aria-pressed={name === entry}
                ref={name === entry ? bringIntoRow : undefined}
                onClick={() => lab.chooseTool(name)}
              >
                {kind.name[host.language]}
              </button>
            ))}
          </fieldset>
        )}
      </div>
      {isOpen && <ToolIndex lab={lab} onClose={() => setOpen(false)} />}
    </>
  );
}

function ToolIndex({ lab, onClose }: { lab: Lab; onClose(): void }): VNode {
  const { host } = lab;
  const text = labText[host.language];
  const layer = useRef<HTMLDialogElement>(null);
  const thumbnailOf = useThumbnails();
  useBackToClose(host.ownsPage, onClose);
  useLayoutEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined => scene?.querySelector(selector);
    const scene = layer.current?.parentElement;
    const current = find(".tool-index [aria-current=true]");
    current?.focus({ preventScroll: true });
    layer.current?.scrollTo(0, (current?.offsetTop ?? 0) - layer.current.clientHeight * 0.75);
    return () => queueMicrotask(() => find("[data-action=tools]")?.focus({ preventScroll: true }));
  }, []);
  const entry = (name: string, label: string, thumbnail?: VNode): VNode => {
    const choose = (): void => {
      onClose();
      lab.chooseTool(name);
    };
    return (
      <button
        key={name}
        type="button"
        class="button"
        data-tool={name}
        data-once
        aria-current={name === entryOf(lab)}
        onClick={choose}
      >
        {thumbnail}
        {label}
      </button>
    );
  };
  return (
    <dialog
      open
      ref={layer}
      class="tool-index"
      aria-label={text.tools}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <header>
        {toolsUnder(undefined).map(([name, kind]) => entry(name, kind.name[host.language]))}
        {/* A lesson needs a site that can open it. */}
        {(host.site || lab.editing) && entry("lesson", text.lesson)}
        <Button action="close" look="quiet" label={text.close} onPress={onClose}>
          <Icon name="close" />
        </Button>
      </header>
      {Object.entries(text.questions).map(([question, words]) => (
        <section key={question}>
          <h3>{words}</h3>
          {toolsUnder(question as Question).map(([name, kind]) =>
            entry(name, kind.name[host.language], thumbnailOf(name)),
          )}
        </section>
      ))}
      <MakeLink host={host} board={among(["size", "start", "clicks"], describeGame(lab.session.game))} />
    </dialog>
  );
}
