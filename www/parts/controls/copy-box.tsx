import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { commonText } from "../language/common.js";
import type { Language } from "../language/language.js";
import { Button } from "./button.js";

interface CopyBoxProps {
  label: string;
  value: string;
  language: Language;
  rows?: number;
}

/** Text to copy. The clipboard is missing over plain HTTP, so the text is always there to select. */
export function CopyBox({ label, value, language, rows = 2 }: CopyBoxProps): VNode {
  const text = commonText[language];
  const field = useRef<HTMLTextAreaElement>(null);
  const [tried, setTried] = useState<{ value: string; copied: boolean }>();
  const copy = async (): Promise<void> => {
    field.current?.select();
    const copied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    setTried({ value, copied: copied === true });
  };
  return (
    <div class="copy">
      <textarea ref={field} aria-label={label} rows={rows} value={value} readOnly />
      <Button action="copy" look="primary" onPress={copy}>
        {text.copy}
      </Button>
      <p role="status">{tried?.value === value && (tried.copied ? text.copied : text.copyByHand)}</p>
    </div>
  );
}
