import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../parts/controls/button.js";
import type { Language } from "../parts/language/language.js";
import type { Description } from "../parts/storage/description.js";
import { base64Of } from "../parts/storage/packing.js";
import { GALLERY } from "../scenes/gallery.js";
import { kindOf } from "../scenes/loader.js";
import { figureOf } from "./choices.js";
import { pngOf } from "./pictures.js";
import { shareText } from "./strings.js";

function thumbnailOf(scene: Description): string {
  const depiction = kindOf(scene.mode).pictures?.(scene) ?? { usual: "board" };
  const png = pngOf({ ...figureOf(depiction, depiction.usual), width: 112 });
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
      <Button action="ready-own" pressed={!chosen} onPress={() => onPick()}>
        {text.onScreen}
      </Button>
      {Object.entries(GALLERY).map(([key, { name }], index) => (
        <Button key={key} action={`ready-${key}`} pressed={key === chosen} onPress={() => onPick(key)}>
          <img src={thumbnails[index]} alt="" width={56} height={56} />
          {name[language]}
        </Button>
      ))}
    </fieldset>
  );
}
