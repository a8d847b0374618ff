import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../../parts/controls/button.js";
import { HandedFile } from "../../../parts/controls/handed-file.js";
import { words } from "../exercises.js";
import { rightIn, type Student } from "./marks.js";
import type { Desk } from "./state.js";
import { deskText } from "./strings.js";

const SIGNS = { right: "✓", wrong: "✗", blank: "·" };

/** Students by exercises. */
export function Table({ desk }: { desk: Desk }): VNode {
  const { marks, names, host, saved } = desk;
  const { language } = host;
  const { students, ready, doubts } = marks;
  const text = deskText[language];
  const titles = names.map((name) => words().titleOf(name, language));
  const frame = useRef<HTMLElement>(null);
  // Preact passes over a row that it has been given before.
  const rows = useMemo(() => new Map<Student, VNode>(), [marks, language]);
  for (const student of ready) if (!rows.has(student)) rows.set(student, rowOf(student, desk, titles));
  useLayoutEffect(() => {
    const cells = [...(frame.current?.querySelectorAll<HTMLElement>("[data-cell]") ?? [])];
    const last = cells.find(({ dataset }) => dataset.cell === desk.lastCell);
    last?.focus();
    if (last) frame.current?.scrollIntoView({ block: "end" });
    desk.lastCell = undefined;
  }, []);
  const showDoubts = (): void => frame.current?.parentElement?.querySelector(".leftovers")?.scrollIntoView();
  const share = (right: number, of: number): string =>
    marks.isDone ? `${Math.round((100 * right) / of)}%` : "";
  const { rights } = marks;
  const mean = rights.reduce((sum, right) => sum + right, 0);
  return (
    <>
      <div class="row">
        <h3>
          {text.students(students.length)} {!marks.isDone && <span class="say">{text.judging}</span>}
        </h3>
        {doubts > 0 && (
          <Button action="doubts" look="small" onPress={showDoubts}>
            {text.toLookAt(doubts)}
          </Button>
        )}
        <Button action="export" look="small" onPress={() => desk.saveCsv()}>
          {text.saveCsv}
        </Button>
      </div>
      {saved && <HandedFile file={saved} language={language} />}
      <section
        class="marks"
        ref={frame}
        aria-label={text.students(students.length)}
        aria-busy={!marks.isDone}
      >
        <table style={{ "--exercises": names.length }}>
          <thead>
            <tr>
              <th scope="col">{text.student}</th>
              {titles.map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
              <th scope="col">{text.total}</th>
              <td />
            </tr>
            <tr class="shares">
              <th scope="row">{text.share}</th>
              {rights.map((right, place) => (
                <td key={names[place]}>{share(right, students.length)}</td>
              ))}
              <td>{share(mean, students.length * names.length)}</td>
              <td />
            </tr>
          </thead>
          <tbody>{[...rows.values()]}</tbody>
        </table>
      </section>
    </>
  );
}

function rowOf({ id, counted, hands }: Student, desk: Desk, titles: string[]): VNode {
  const text = deskText[desk.host.language];
  return (
    <tr key={id}>
      <th scope="row">
        <b>{id}</b> {hands.length > 1 && <i title={text.times}>×{hands.length}</i>}{" "}
        <small>{counted.name}</small>
      </th>
      {counted.verdicts.map((verdict, place) => (
        <td key={titles[place]}>
          <button
            type="button"
            class={verdict}
            data-cell={`${id} ${place}`}
            aria-label={`${id}, ${titles[place]}: ${text.verdicts[verdict]}`}
            onClick={() => desk.watch(counted, place)}
          >
            {SIGNS[verdict]}
          </button>
        </td>
      ))}
      <td class="total">{rightIn(counted.verdicts)}</td>
      <td>
        <button
          type="button"
          class="drop"
          data-action="remove"
          data-once
          aria-label={`${text.remove} ${id}`}
          title={text.remove}
          onClick={() => desk.remove(hands.map(({ entry }) => entry))}
        />
      </td>
    </tr>
  );
}
