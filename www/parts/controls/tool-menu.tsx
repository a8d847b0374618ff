import type { VNode } from "preact";

interface ToolMenuProps<Tool extends string> {
  chosen: Tool;
  /** The tools are listed in the order of their names. */
  text: { tools: string; toolNames: Record<Tool, string> };
  onChoose: (tool: Tool) => void;
}

/** A scene's tools. While the first is in use, the closed menu says that there are more. */
export function ToolMenu<Tool extends string>({ chosen, text, onChoose }: ToolMenuProps<Tool>): VNode {
  return (
    <select
      data-action="tools"
      aria-label={text.tools}
      value={chosen}
      onChange={({ currentTarget }) => onChoose(currentTarget.value as Tool)}
    >
      {Object.entries<string>(text.toolNames).map(([tool, name], index) => (
        <option key={tool} value={tool}>
          {tool === chosen && index === 0 ? text.tools : name}
        </option>
      ))}
    </select>
  );
}
