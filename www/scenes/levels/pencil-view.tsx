import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import type { Language } from "../../parts/language/language.js";
import { challengeText } from "./challenge-strings.js";
import { type Pencil, STROKES, type Stroke } from "./pencil.js";

interface Props {
  pencil: Pencil;
  language: Language;
}

export function PencilButton({ pencil, language }: Props): VNode {
  const isInHand = pencil.stroke !== undefined;
  return (
    <Button
      action="pencil"
      label={challengeText[language].pencil}
      pressed={isInHand}
      onPress={() => pencil.take(isInHand ? undefined : "one")}
    >
      <Icon name="pen" />
    </Button>
  );
}

/** It lies over the row of used clicks while the pencil is in hand. */
export function Strokes({ pencil, language }: Props): VNode {
  const text = challengeText[language];
  return (
    <div class="strokes">
      {(Object.keys(STROKES) as Stroke[]).map((stroke) => (
        <Button
          key={stroke}
          action={`pencil-${stroke}`}
          look="small"
          pressed={pencil.stroke === stroke}
          onPress={() => pencil.take(stroke)}
        >
          {text.strokes[stroke]}
        </Button>
      ))}
      <Button action="pencil-clear" look="small" onPress={() => pencil.clear()}>
        {text.clear}
      </Button>
    </div>
  );
}
