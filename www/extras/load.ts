import { Refusal } from "../parts/language/language.js";
import type { Description, Host } from "../parts/scene/host.js";
import type { ExhibitMode } from "../parts/scene/modes.js";
import type { Scene } from "../parts/scene/scene.js";
import type { Kit } from "../scenes/levels/kit.js";
import type { ShareRequest } from "../share/request.js";
import type { GroupEngine } from "../wasm/runtime.js";

type CreateExhibit = (mode: ExhibitMode, attributes: Description, host: Host, kit: Kit) => Scene;

/** What ten-steps-extras.js provides. */
export interface Extras {
  lecture: unknown;
  loadExhibits(): Promise<CreateExhibit>;
  loadGroups(): Promise<GroupEngine>;
  share(request: ShareRequest): Promise<void>;
}

/** A classic script works from file:// and from other origins, and this is where it leaves its exports. */
export const registry = globalThis as { [key: symbol]: Extras | undefined };
/** A host answers any `?v=` with its latest file, so the key keeps one release's script from using another's extras. */
export const EXTRAS = Symbol.for(`ten-steps-extras-${EXTRAS_VERSION}`);

/** Set once `loadExhibits` has resolved. */
export let createExhibit: CreateExhibit | undefined;

const ownScript = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;
let loading: Promise<Extras> | undefined;

/** The address of a file beside this script. */
export function sibling(file: string): string {
  return Object.assign(document.createElement("a"), {
    href: (ownScript?.src ?? "").replace(/[^/]*([?#].*)?$/, "") + file,
  }).href;
}

/** Fetches the sibling file when it is first needed. After a failure, the next call tries again. */
export function loadExtras(): Promise<Extras> {
  loading ??= new Promise((resolve, reject) => {
    if (registry[EXTRAS]) return resolve(registry[EXTRAS]);
    const script = document.createElement("script");
    script.src = sibling(`ten-steps-extras.js?v=${EXTRAS_VERSION}`);
    script.nonce = ownScript?.nonce ?? "";
    script.onload = script.onerror = (event: Event | string) => {
      script.remove();
      if (registry[EXTRAS]) return resolve(registry[EXTRAS]);
      loading = undefined;
      const isOtherRelease = event instanceof Event && event.type === "load";
      reject(
        isOtherRelease
          ? new Refusal(
              "ten-steps-extras.js is from another release than this page’s script; reload the page",
              "ten-steps-extras.js 与本页脚本不是同一版本，请刷新页面",
            )
          : new Refusal(
              "ten-steps-extras.js could not be loaded from beside the script",
              "无法从脚本所在位置加载 ten-steps-extras.js",
            ),
      );
    };
    document.head.append(script);
  });
  return loading;
}

export async function loadExhibits(): Promise<void> {
  createExhibit ??= await (await loadExtras()).loadExhibits();
}
