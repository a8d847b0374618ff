import type { ComponentChildren, VNode } from "preact";
import { grouped } from "../language/language.js";

/** Text in which a number breaks only between its groups of digits, and a fraction also at its bar. */
export function Breakable({ text }: { text: string }): VNode {
  const broken = (number: string, key: number): VNode => (
    <span key={key} style="overflow-wrap:normal;white-space:normal">
      {number.split(/(?<=[,/])/).flatMap((group, index) => [group, /\D$/.test(group) && <wbr key={index} />])}
    </span>
  );
  const pieces = text.split(/(?<!\d)(\d{1,3}(?:,\d{3}(?!\d))+\/?)/);
  return <>{pieces.map((piece, index) => (index % 2 ? broken(piece, index) : piece))}</>;
}

/** A number or a fraction of any length. */
export function Long({ value }: { value: string | number }): VNode {
  return <Breakable text={String(value).replace(/\d+/g, grouped)} />;
}

/** A large figure with what it counts. */
export function Stat({
  label,
  children,
  good,
}: {
  label: string;
  children: ComponentChildren;
  good?: boolean;
}): VNode {
  return (
    <p class={good ? "stat good" : "stat"}>
      <b>{children}</b> <span>{label}</span>
    </p>
  );
}

/** Something with a caption under it. */
export function Captioned({
  caption,
  children,
}: {
  caption: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="card">
      {children}
      <p>{caption}</p>
    </div>
  );
}
