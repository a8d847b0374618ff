import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Language } from "../parts/language/language.js";
import type { Description } from "../parts/storage/description.js";
import { base64Of } from "../parts/storage/packing.js";
import { GALLERY } from "../scenes/gallery.js";
import { kindOf } from "../scenes/loader.js";
import { figureOf } from "./choices.js";
import { withFigure } from "./pictures.js";
import { shareText } from "./strings.js";

function thumbnailOf(scene: Description): string {
  const depiction = kindOf(scene.mode).pictures?.(scene) ?? { usual: "board" };
  const png = withFigure({ ...figureOf(depiction, depiction.usual), width: 112 }, (figure) => figure.png());
  return `data:image/png;base64,${base64Of(png)}`;
}

interface GalleryProps {
  language: Language;
  chosen?: string;
  /** With no name, goes back to the scene on the page. */
  onPick(name?: string): void;
}

export function Gallery({ language, chosen, onPick }: GalleryProps): VNode {
  const text = shareText[language];
  const thumbnails = useMemo(() => Object.values(GALLERY).map(({ scene }) => thumbnailOf(scene)), []);
  return (
    <fieldset class="ready" aria-label={text.gallery}>
      <button
        type="button"
        class="button"
        data-action="ready-own"
        aria-pressed={!chosen}
        onClick={() => onPick()}
      >
        {text.onScreen}
      </button>
      {Object.entries(GALLERY).map(([key, { name }], index) => (
        <button
          key={key}
          type="button"
          class="button"
          data-action={`ready-${key}`}
          aria-pressed={key === chosen}
          onClick={() => onPick(key)}
        >
          <img src={thumbnails[index]} alt="" width={56} height={56} />
          {name[language]}
        </button>
      ))}
    </fieldset>
  );
}
