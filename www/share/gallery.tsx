import type { VNode } from "preact";
import { Button } from "../parts/controls/button.js";
import type { Language } from "../parts/language/language.js";
import type { Description } from "../parts/storage/description.js";
import { GALLERY } from "../scenes/gallery.js";
import { stillOf } from "./still.js";
import { shareText } from "./strings.js";
import { usePicture } from "./use-picture.js";

/** A tool's whole picture could not be made out at this size. */
function Thumbnail({ scene, language }: { scene: Description; language: Language }): VNode {
  const { value } = usePicture(stillOf(scene), "svg", { language, theme: "light" });
  return <span class="thumbnail">{value && <img src={value.source} alt="" />}</span>;
}

interface GalleryProps {
  language: Language;
  chosen?: string;
  /** With no name, goes back to the scene on the page. */
  onPick(name?: string): void;
}

export function Gallery({ language, chosen, onPick }: GalleryProps): VNode {
  const text = shareText[language];
  return (
    <fieldset class="ready" aria-label={text.gallery}>
      <Button action="ready-own" pressed={!chosen} onPress={() => onPick()}>
        {text.onScreen}
      </Button>
      {Object.entries(GALLERY).map(([key, { name, scene }]) => (
        <Button key={key} action={`ready-${key}`} pressed={key === chosen} onPress={() => onPick(key)}>
          <Thumbnail scene={scene} language={language} />
          {name[language]}
        </Button>
      ))}
    </fieldset>
  );
}
