import type { ComponentChildren, VNode } from "preact";
import { grouped } from "../language/language.js";

/** A number of any length, which breaks only after a comma. */
export function Long({ value }: { value: string | number }): VNode {
  return (
    <>
      {grouped(value)
        .split(/(?<=,)/)
        .flatMap((group, index) => [group, <wbr key={index} />])}
    </>
  );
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
