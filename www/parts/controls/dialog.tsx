import { render, type VNode } from "preact";
import { LANGUAGES, type Language, type Translated } from "../language/language.js";
import { backCloses } from "./back.js";
import { Button } from "./button.js";
import frame from "./dialog.css";
import { Icon } from "./icon.js";
import { adoptStyles } from "./styles.js";

const CLOSE: Translated = { en: "Close", zh: "关闭" };

/** What a dialog takes from the element that opens it. */
export interface Opener {
  readonly language: Language;
  readonly theme: string;
  readonly ownsPage: boolean;
}

/** Opens a dialog over the page. Closing it leaves nothing behind. */
export function openDialog(
  { language, theme, ownsPage }: Opener,
  title: string,
  contents: (close: () => void) => VNode,
  styles = "",
): ShadowRoot {
  const holder = document.createElement("div");
  const shadow = holder.attachShadow({ mode: "open" });
  const close = (): void => {
    shadow.querySelector("dialog")?.close();
    removeEventListener("popstate", close);
    release?.();
    render(null, shadow);
    holder.remove();
  };
  // It is of the place that it was opened on, and a guest only listens to its host's history.
  const release = ownsPage ? backCloses(close) : void addEventListener("popstate", close);
  // Keys pressed in the dialog are for neither the board nor the page behind it.
  holder.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(holder);
  adoptStyles(shadow, [frame, styles]);
  render(
    <dialog aria-label={title} lang={LANGUAGES[language].tag} data-theme={theme} onClose={close}>
      <header>
        <h2>{title}</h2>
        <Button action="close" look="quiet" label={CLOSE[language]} onPress={close}>
          <Icon name="close" />
        </Button>
      </header>
      {contents(close)}
    </dialog>,
    shadow,
  );
  shadow.querySelector("dialog")?.showModal();
  return shadow;
}
