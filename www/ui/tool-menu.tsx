import type { VNode } from "preact";

interface ToolMenuProps<Tool extends string> {
  tools: readonly Tool[];
  chosen: Tool;
  text: { tools: string; toolNames: Record<Tool, string> };
  onChoose: (tool: Tool) => void;
}

/** The list of an exhibit's tools. */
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
          {text.toolNames[name]}
        </option>
      ))}
    </select>
  );
}
