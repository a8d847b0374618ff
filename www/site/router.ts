import { problemIn, sceneIn } from "../element/figure.js";
import { isOwnAddress, replaceAddress } from "../parts/controls/back.js";
import { namesOnlyAPlace, type SceneKind } from "../parts/scene/kind.js";
import { isFetchFailure } from "../parts/scene/loading.js";
import { among, type Description } from "../parts/storage/description.js";
import { LONGEST_TEXT } from "../parts/storage/limit.js";
import { hasPackedFields, packFields, unpackFields, writeLink } from "../parts/storage/link.js";
import { kindOf, loadScene, SCENE_ATTRIBUTES, SCENES } from "../scenes/loader.js";
import { answerOf, type Problem, problemOf } from "../wasm/problem.js";
import { completed, fieldsOf, pathOf } from "./address.js";
import { board, byId } from "./dom.js";
import { markPlace } from "./menu.js";
import { showAlert } from "./notices.js";
import { refuse } from "./strings.js";

/** Whether the scene came from a link, and the address of the visitor's own work on the same thing. */
let link: { own?: string } | undefined;
/** The place that is shown in place of an address that could not be opened. */
let fallback: string | undefined;
/** The scene whose link is being compressed for the address. */
let packing: Description | undefined;

/** The scene that owns a place, or the place where a mode's links belong. */
function ownerOf(name: string): SceneKind {
  const place = SCENES.find(({ mode }) => mode === name)?.address.place ?? name;
  const there = SCENES.filter(({ address }) => address.place === place);
  return there.find(({ address }) => address.menu) ?? there[0] ?? SCENES[0];
}

/** Each place keeps its own work. A link to someone's work is opened without any, so it can overwrite nothing. */
function ownScene({ mode, address }: SceneKind): Description {
  return { mode, save: address.place };
}

/** The address of a scene as the visitor's own, where it names more than the place. */
function addressOf(scene: Description): string | undefined {
  const { place, write } = kindOf(scene.mode).address;
  return write && [`#${place}`, ...write(scene)].filter(Boolean).join("/");
}

/** Shows what the address asks for, or else says why not and shows the nearest place. */
export async function route(): Promise<void> {
  const { hash } = location;
  const [first, ...parts] = pathOf(hash);
  const name = first || SCENES[0].address.place;
  const owner = ownerOf(name);
  const { place, read, presented, names, tools } = owner.address;
  let problem: Problem | undefined;
  /** The fields of a link that only names a place. */
  let named: Description | undefined;
  packing = fallback = undefined;
  showAlert(undefined);
  markPlace(owner);
  byId<HTMLAnchorElement>("back").hash = place;
  try {
    const fields = fieldsOf(hash);
    const linked = fields && {
      mode: name,
      ...(hasPackedFields(fields) ? await unpackFields(fields) : fields),
    };
    if (location.hash !== hash) return;
    if (linked?.mode === owner.mode && namesOnlyAPlace(owner.address, linked)) named = linked;
    // Its tool may need a larger part of the engine, which then serves the place too.
    if (named) loadScene(named).catch(() => {});
    link = linked && !named ? {} : undefined;
    if (!linked && place !== name) throw refuse("NoSuchPlace");
    byId("shared").hidden = !link || presented === true;
    show(
      linked && link
        ? { ...linked, ...kindOf(linked.mode).address.link }
        : { ...ownScene(owner), ...(named ? among(names, named) : read?.(parts)) },
    );
    // Otherwise the space bar would press the menu button that led here.
    if (presented) byId("open-menu").blur();
  } catch (error) {
    [problem, link] = [problemOf(error), undefined];
    show(ownScene(owner));
  }
  try {
    await board.ready;
  } catch {
    // The element says why the engine cannot start, and the address is not to blame.
    return;
  }
  if (location.hash !== hash) return;
  problem ??= problemIn(board);
  if (named && !problem) problem = answerOf(() => arrive(place, among(tools, named))).error;
  if (link && isOwnAddress()) sceneIn(board)?.claim?.();
  if (link && !problem) link.own = addressOf(board.describe());
  if (!problem || isFetchFailure(problem) || problem.code === "NoSimd") return;
  [link, fallback] = [undefined, `#${place}`];
  show(ownScene(owner));
  byId("shared").hidden = true;
  showAlert(refuse("BadLink", problem), completed(hash));
}

/** Ends the way in by a link that only names a place. From here on the address is the visitor's own. */
function arrive(place: string, tool: Description): void {
  if (Object.keys(tool).length > 0) sceneIn(board)?.turnTo(tool);
  replaceAddress(addressOf(board.describe()) ?? `#${place}`);
}

/** Keeps the address of a step, a level or a shared board up to date, so that it survives a reload. */
export function followChange(): void {
  const scene = board.describe();
  const own = addressOf(scene);
  if (link) link.own ??= own;
  const { presented, isOneWork } = kindOf(scene.mode).address;
  if (link && own && own !== link.own && !presented && !isOneWork) {
    // Another level is the visitor's own game, and no longer the link's.
    replaceAddress(own);
    queueMicrotask(route);
    return;
  }
  if (own && fallback) showAlert(undefined);
  const address = link ? writeLink(scene) : own;
  packing = address && address.length > LONGEST_TEXT ? scene : undefined;
  if (packing)
    void Promise.resolve(packFields(scene)).then(() => packing === scene && replaceAddress(writeLink(scene)));
  else if (address) replaceAddress(address, sceneIn(board)?.isOwn?.());
}

export function leaveBadLink(): void {
  if (fallback) replaceAddress(fallback);
  fallback = undefined;
}

function show(attributes: Description): void {
  for (const name of [...SCENE_ATTRIBUTES, "save", "autoplay"]) board.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
}
