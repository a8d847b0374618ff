import type { VNode } from "preact";
import type { Reading } from "../../wasm/problem.js";
import { Button } from "./button.js";
import { reveal } from "./panel.js";

interface ReadingsProps {
  readings: readonly Reading[];
  question: string;
  name(reading: Reading): string;
  onChoose(reading: Reading): void;
}

/** The ways to read an ambiguous text, as choices. */
export function Readings({ readings, question, name, onChoose }: ReadingsProps): VNode {
  const names = readings.map(name);
  return (
    <div class="readings" key={names.join()} ref={reveal}>
      <p class="say" role="alert">
        {question}
      </p>
      {readings.map((reading, index) => (
        <Button key={index} action={`reading-${index}`} look="small" onPress={() => onChoose(reading)}>
          {names[index]}
        </Button>
      ))}
    </div>
  );
}
