import { checkLength, LONGEST_WRITTEN } from "./limit.js";
import { refuse } from "./strings.js";

/** A shorter value stays legible in its link. */
export const LONGEST_UNPACKED = 1000;
const REMEMBERED = 8;

/** The browser compresses only asynchronously, and an address must follow each step at once. */
const packed = new Map<string, string>();

function remember(text: string, result: string): void {
  packed.delete(text);
  packed.set(text, result);
  for (const oldest of [...packed.keys()].slice(0, -REMEMBERED)) packed.delete(oldest);
}

export function packedAlready(text: string): string | undefined {
  return packed.get(text);
}

/** Deflates a text and writes it in the base64 of addresses. */
export async function pack(text: string): Promise<void> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  remember(text, base64Of(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
}

export async function unpack(written: string): Promise<string> {
  let length = 0;
  // A short link could otherwise unfold into gigabytes.
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, next) {
      length += bytes.length;
      checkLength(length, LONGEST_WRITTEN);
      next.enqueue(bytes);
    },
  });
  try {
    const binary = atob(written.replaceAll("-", "+").replaceAll("_", "/"));
    const stream = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
    const text = await new Response(
      stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
    ).text();
    remember(text, written);
    return text;
  } catch {
    checkLength(length, LONGEST_WRITTEN);
    throw refuse("LinkCutShort");
  }
}

export function base64Of(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
