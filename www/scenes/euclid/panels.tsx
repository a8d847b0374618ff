import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { Entry } from "../../parts/controls/entry.js";
import { SelectField } from "../../parts/controls/fields.js";
import { Breakable, Long, Stat } from "../../parts/controls/figures.js";
import { abridged } from "./numbers.js";
import { type Euclid, OPPONENTS } from "./state.js";
import { euclidText } from "./strings.js";

/** The article's four, then its variations: several boards, and a restricted set. */
const EXAMPLES = [["3 1"], ["4 2"], ["5 3"], ["8 4"], ["5 3; 12 8"], ["20 3", "3 5"]] as const;

export function WhyPanel({ scene }: { scene: Euclid }): VNode {
  const { boards, length, winner } = scene.state;
  const text = euclidText[scene.host.language];
  return (
    <ol class="working-out">
      {scene.setup.subtract && <li>{text.staysLegal}</li>}
      {boards.map(({ given, gcd, numbers, length }, index) => (
        <li key={index}>
          {scene.setup.subtract ? (
            text.endsWith(numbers.length)
          ) : (
            <Breakable
              text={text.multiples(
                given.map(abridged).join(", "),
                abridged(gcd),
                abridged(numbers.at(-1) ?? ""),
              )}
            />
          )}
          <b>{text.lasts(numbers.length, length)}</b>
        </li>
      ))}
      <li>
        {boards.length > 1 && `${boards.map((board) => board.length).join(" + ")} = ${length}. `}
        {text.parity(winner)}
      </li>
    </ol>
  );
}

export function NumbersPanel({ scene }: { scene: Euclid }): VNode {
  const { typed } = scene;
  const text = euclidText[scene.host.language];
  const begin = (): void => scene.newGame(scene.typed);
  return (
    <>
      <Entry
        action="begin"
        label={text.numbers}
        value={typed.numbers}
        verb={text.begin}
        onEdit={(numbers) => scene.type({ numbers })}
        onSubmit={begin}
      />
      <div class="row">
        {EXAMPLES.map(([numbers, subtract = ""], index) => (
          <Button
            key={numbers}
            action={`example-${index + 1}`}
            onPress={() => scene.newGame({ numbers, subtract, opponent: scene.typed.opponent })}
          >
            {text.variations[index - 4] ?? numbers.replace(" ", ", ")}
          </Button>
        ))}
      </div>
      <div class="row">
        <label class="field">
          {text.subtract}
          <input
            type="text"
            size={8}
            value={typed.subtract}
            placeholder={text.any}
            onInput={({ currentTarget }) => scene.type({ subtract: currentTarget.value })}
            onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && begin()}
          />
        </label>
        <SelectField
          action="opponent"
          label={text.opponent}
          value={typed.opponent}
          options={OPPONENTS.map((name) => [name, text.opponents[name]])}
          onEdit={(opponent) => scene.type({ opponent })}
        />
      </div>
      <p class="say">{text.numbers}</p>
    </>
  );
}

export function ChancePanel({ scene }: { scene: Euclid }): VNode {
  const { typed, chance } = scene;
  const text = euclidText[scene.host.language];
  return (
    <>
      <p class="say">
        <Breakable text={text.chance(abridged(chance.least), abridged(chance.most))} />
      </p>
      <div class="stats">
        <Stat label={`≈ ${(chance.millionths / 1e4).toFixed(2)}%`}>
          <Long value={chance.fraction} />
        </Stat>
        <Stat label={text.limit}>2/3</Stat>
      </div>
      <Entry
        action="chance"
        label={text.range}
        value={typed.range}
        verb={text.count}
        onEdit={(range) => scene.type({ range })}
        onSubmit={() => scene.findChance()}
      />
    </>
  );
}
