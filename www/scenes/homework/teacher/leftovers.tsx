// All that was handed in and is not simply a row of the table, with where it came from.
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../../parts/controls/button.js";
import { explain } from "../../../parts/language/problems.js";
import { tagOf } from "../assignment.js";
import { homeworkText } from "../strings.js";
import type { Entry } from "./entry.js";
import { type Hand, rightIn, type Student } from "./marks.js";
import type { Desk } from "./state.js";
import { deskText } from "./strings.js";

/** A longer list is drawn only when it is opened. */
const LONGEST_OPEN = 30;

interface ListProps<Item> {
  name: string;
  title: string;
  help?: string;
  items: Item[];
  isShut?: boolean;
  children(item: Item): VNode;
}

function List<Item>({ name, title, help, items, isShut, children }: ListProps<Item>): VNode | null {
  const [chosen, setOpen] = useState<boolean>();
  const isOpen = chosen ?? (!isShut && items.length <= LONGEST_OPEN);
  if (items.length === 0) return null;
  return (
    <details data-list={name} open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} <i>{items.length}</i>
      </summary>
      {help && <small>{help}</small>}
      <ul>{isOpen && items.map(children)}</ul>
    </details>
  );
}

export function Leftovers({ desk }: { desk: Desk }): VNode {
  return useMemo(() => listsOf(desk), [desk.marks, desk.host.language]);
}

function listsOf(desk: Desk): VNode {
  const { marks, pile, names } = desk;
  const { language } = desk.host;
  const text = deskText[language];
  const remover = (entries: Entry[], words = text.remove): VNode => (
    <Button action="remove" look="quiet" once onPress={() => desk.remove(entries)}>
      {words}
    </Button>
  );
  const line = (entry: Entry, about?: ComponentChildren, control?: ComponentChildren): VNode => {
    const { file = text.pasted, row, lastRow, cells, after } = entry;
    return (
      <div class="line">
        <p>
          <b>{[file, row && text.row(row, lastRow)].filter(Boolean).join(" · ")}</b> {about}
          <small>{[...cells, after && text.after(after)].filter(Boolean).join(" · ")}</small>
        </p>
        {control}
        {remover([entry])}
      </div>
    );
  };
  const choice = (hand: Hand, { counted }: Student): VNode =>
    hand.entry.text === counted.entry.text ? (
      <b class="good">{text.counts}</b>
    ) : (
      <Button action="count" look="small" onPress={() => desk.count(hand)}>
        {text.countThis}
      </Button>
    );
  const codesOf = ({ hands }: Student): number => new Set(hands.map(({ entry }) => entry.text)).size;
  const repeats = ({ hands }: Student): Hand[] =>
    hands.filter((hand) => hands.some((other) => other !== hand && other.entry.text === hand.entry.text));
  const sources = new Map<string | undefined, Entry[]>();
  for (const entry of pile.entries) sources.get(entry.file)?.push(entry) ?? sources.set(entry.file, [entry]);
  const source = (file: string, entries: Entry[]): VNode => (
    <li class="line">
      <p>
        <b>{file}</b> {text.entries(entries.length)}
      </p>
      {remover(entries, text.removeAll)}
    </li>
  );
  return (
    <div class="leftovers">
      <List name="garbled" title={text.garbled} help={text.garbledHelp} items={marks.garbled}>
        {(file) => source(file, sources.get(file) ?? [])}
      </List>
      <List
        name="differing"
        title={text.differing}
        help={text.differingHelp}
        items={marks.students.filter((student) => codesOf(student) > 1)}
      >
        {(student) => (
          <li key={student.id}>
            <h4>{student.id}</h4>
            {student.hands.map((hand) =>
              line(
                hand.entry,
                <span>
                  {hand.name}{" "}
                  <i>
                    {rightIn(hand.verdicts)}/{names.length}
                  </i>
                </span>,
                choice(hand, student),
              ),
            )}
          </li>
        )}
      </List>
      <List
        name="repeated"
        title={text.repeated}
        help={text.repeatedHelp}
        items={marks.students.filter((student) => codesOf(student) < student.hands.length)}
      >
        {(student) => (
          <li key={student.id}>
            <h4>
              {student.id} {student.counted.name}
            </h4>
            {repeats(student).map(({ entry }) => line(entry))}
          </li>
        )}
      </List>
      <List name="strangers" title={text.strangers} help={text.strangersHelp} items={marks.strangers}>
        {({ entry, id, name }) => <li>{line(entry, text.codeOf(`${id} ${name}`.trim()))}</li>}
      </List>
      <List name="missing" title={text.missing} items={marks.missing}>
        {(entry) => <li>{line(entry)}</li>}
      </List>
      <List name="unread" title={text.unread} items={marks.unread}>
        {({ entry, problem }) => (
          <li>
            {line(
              entry,
              <>
                {problem ? explain(problem, language) : text.causes[entry.kind]} <code>{entry.text}</code>
              </>,
            )}
          </li>
        )}
      </List>
      <List name="others" title={text.others} items={[...marks.others]}>
        {([key, { assignment, hands }]) => {
          const entries = hands.map(({ entry }) => entry);
          const title = desk.piles.get(key)?.assignment?.title || homeworkText[language].homework;
          return (
            <li key={key}>
              <div class="line">
                <h4>
                  {title} · {tagOf(assignment)}
                </h4>
                <Button action="mark-other" look="small" onPress={() => desk.markOther(assignment, entries)}>
                  {text.markOther}
                </Button>
              </div>
              {hands.map(({ entry, id, name }) => line(entry, `${id} ${name}`))}
            </li>
          );
        }}
      </List>
      <List name="sheets" title={text.sheets} help={text.sheetsHelp} items={marks.sheets}>
        {({ entry, verdicts }) => {
          const answered = verdicts.filter((verdict) => verdict !== "blank").length;
          return (
            <li>
              {line(entry, entry.answers ? text.sheetMark(rightIn(verdicts), answered) : text.sheetElsewhere)}
            </li>
          );
        }}
      </List>
      <List name="empty" title={text.empty} items={marks.empty}>
        {(entry) => <li>{line(entry)}</li>}
      </List>
      <List name="sources" title={text.sources} items={[...sources]} isShut>
        {([file = text.pasted, entries]) => source(file, entries)}
      </List>
    </div>
  );
}
