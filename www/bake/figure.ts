// What the engine has to say about one <ten-steps>: its picture, and the values that quote it.
import { readSettings } from "../element/settings.js";
import { inField } from "../parts/language/problems.js";
import { Sitting, type SittingOptions } from "../parts/picture/sitting.js";
import { plays, type Taken, takePicture } from "../parts/picture/take.js";
import { readAttribute, readFlag } from "../parts/scene/attributes.js";
import { Facts } from "../parts/scene/facts.js";
import type { Scene } from "../parts/scene/scene.js";
import type { Description } from "../parts/storage/description.js";
import { catalogue, kindOf, SCENE_ATTRIBUTES } from "../scenes/loader.js";
import { engine, loadPart, using } from "../wasm/engine.js";
import { bakeText, refuse } from "./strings.js";
import type { Tag } from "./tags.js";

/** The longer side in the file and on the page, in pixels. The file has more, for sharp screens. */
const SIDES = { small: { drawn: 480, shown: 320 }, usual: { drawn: 800, shown: 540 } };
/** Stands for "today", so that a post does not change from one bake to the next. */
const ANY_DAY = "2026-01-01";

export class Figure {
  readonly caption?: string;
  private readonly description: Description = {};
  private readonly options: SittingOptions;
  private readonly sides: { drawn: number; shown: number };
  private readonly changesDaily: boolean;
  private readonly ownWidth: number;

  /** Reads the attributes as the element does, and throws if it would. */
  constructor({ attributes, language }: Tag) {
    const attribute = (name: string): string | undefined =>
      name in attributes ? (readAttribute(name, attributes[name] ?? "") ?? "") : undefined;
    const kind = kindOf(attribute("mode") || undefined);
    for (const name of SCENE_ATTRIBUTES) {
      const value = attribute(name);
      if (value) this.description[name] = value;
      else if (value === "" && kind.flags?.includes(name)) this.description[name] = "true";
    }
    const theme = readSettings(attribute, kind).theme === "dark" ? "dark" : "light";
    this.options = { language, theme, atEnd: readFlag("autoplay", attribute("autoplay")) };
    this.caption = attribute("caption");
    this.sides = SIDES[kind.room.stage === "still" ? "small" : "usual"];
    this.ownWidth = Number(/(?:^|;)\s*(?:max-)?width\s*:\s*([\d.]+)px/i.exec(attributes.style ?? "")?.[1]);
    this.changesDaily = kind.attributes.includes("date") && !this.description.date;
    if (this.changesDaily) this.description.date = ANY_DAY;
  }

  /** With the size at which to show it. If it `mayMove`, what plays by itself is a GIF. */
  async picture(mayMove: boolean): Promise<Taken> {
    const { description, options, sides } = this;
    const moves = mayMove && options.atEnd && (await plays(catalogue, description, options));
    const taken = await takePicture(catalogue, description, moves ? "gif" : "png", {
      ...options,
      about: moves ? sides.shown : sides.drawn,
    });
    const { width, height } = taken;
    const scale = Math.min(sides.shown / Math.max(width, height), this.ownWidth / width || Infinity);
    return {
      file: taken.file,
      alt: this.changesDaily ? bakeText[options.language].anyDay : taken.alt,
      width: Math.max(1, Math.round(width * scale)),
      height: Math.max(1, Math.round(height * scale)),
    };
  }

  /** Throws if the scene cannot be opened. */
  check(): Promise<void> {
    return this.withScene(() => {});
  }

  /** What a reader first sees, or nothing if that depends on the day. */
  value(name: string): Promise<string | undefined> {
    return this.withScene(async (scene) => {
      await loadPart("core");
      let wake = (): void => {};
      const facts = new Facts(scene, () => wake(), scene.clicksInHand);
      const asked = `{${name}}`;
      if (!/^\w+$/.test(name) || facts.fill(asked) === asked) throw refuse("BakeNoSuchValue", name);
      while (facts.isWaiting)
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      const value = facts.fill(asked);
      if (value === "…") throw refuse("BakeNoValue", name);
      return this.changesDaily ? undefined : value;
    });
  }

  /** Throws if a cue names dials that the board lacks. */
  checkCue({ play = "", highlight = "" }: Tag["attributes"]): Promise<void> {
    return this.withScene(({ session }) => {
      if (!session) return;
      const { size, start } = session.setup;
      const clicks = /^\s*(inverse|identity)\s*$/i.test(play) ? "" : play;
      for (const [field, dials] of Object.entries({ play: clicks, highlight }))
        inField(field, () => using(new engine.game.Game({ size, start }), (game) => game.play(dials)));
    });
  }

  private async withScene<T>(use: (scene: Scene) => T): Promise<Awaited<T>> {
    const sitting = new Sitting(catalogue, { ...this.options, atEnd: false });
    try {
      await sitting.open(this.description);
      if (this.options.atEnd) sitting.scene.autoplay();
      return await use(sitting.scene.innermost);
    } finally {
      sitting.close();
    }
  }
}
