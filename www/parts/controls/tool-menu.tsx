import type { VNode } from "preact";

interface ToolMenuProps<Tool extends string> {
  tools: readonly Tool[];
  chosen: Tool;
  text: { tools: string; toolNames: Record<Tool, string> };
  onChoose: (tool: Tool) => void;
}

/** A scene's tools. While the first is in use, the closed menu says that there are more. */
export function ToolMenu<Tool extends string>({ tools, chosen, text, onChoose }: ToolMenuProps<Tool>): VNode {
  return (
    <select
      data-action="tools"
      aria-label={text.tools}
      value={chosen}
      onChange={({ currentTarget }) => onChoose(tools[currentTarget.selectedIndex] ?? chosen)}
    >
      {tools.map((name) => (
        <option key={name} value={name}>
          {name === chosen && name === tools[0] ? text.tools : text.toolNames[name]}
        </option>
      ))}
    </select>
  );
}
