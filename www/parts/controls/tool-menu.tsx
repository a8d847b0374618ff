import type { VNode } from "preact";

interface ToolMenuProps<Tool extends string> {
  tools: readonly Tool[];
  /** The heading that a tool stands under, if any. */
  groupOf?: (tool: Tool) => string | undefined;
  chosen: Tool;
  text: { tools: string; toolNames: Record<Tool, string> };
  onChoose: (tool: Tool) => void;
}

/** A scene's tools. While the first is in use, the closed menu says that there are more. */
export function ToolMenu<Tool extends string>({
  tools,
  groupOf,
  chosen,
  text,
  onChoose,
}: ToolMenuProps<Tool>): VNode {
  const option = (name: Tool): VNode => (
    <option key={name} value={name}>
      {name === chosen && name === tools[0] ? text.tools : text.toolNames[name]}
    </option>
  );
  const entry = (name: Tool): VNode | false => {
    const label = groupOf?.(name);
    if (label === undefined) return option(name);
    const members = tools.filter((other) => groupOf?.(other) === label);
    return (
      name === members[0] && (
        <optgroup key={label} label={label}>
          {members.map(option)}
        </optgroup>
      )
    );
  };
  return (
    <select
      data-action="tools"
      aria-label={text.tools}
      value={chosen}
      onChange={({ currentTarget }) => onChoose(tools[currentTarget.selectedIndex] ?? chosen)}
    >
      {tools.map(entry)}
    </select>
  );
}
