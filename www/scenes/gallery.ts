// The ready figures that the builder offers.
import type { Translated } from "../parts/language/language.js";
import type { Description } from "../parts/storage/description.js";

const BEST = "0,0 0,4 1,3 2,2x2 3,2 3,3 4,1 4,4 1,1";

export const GALLERY: Record<string, { name: Translated; scene: Description }> = {
  game: { name: { en: "The game", zh: "游戏" }, scene: { mode: "play" } },
  identity: {
    name: { en: "An identity", zh: "单位元" },
    scene: { mode: "demo", show: "identity", identity: "3", clicks: "1,1 2,3 3,2x2" },
  },
  inverse: {
    name: { en: "An inverse", zh: "逆元" },
    scene: { mode: "demo", show: "inverse", clicks: "2,2" },
  },
  orders: {
    name: { en: "Two orders", zh: "两种顺序" },
    scene: { mode: "demo", show: "compare", clicks: "1,1 2,3 3,2x2 2,2" },
  },
  best: { name: { en: "Best play", zh: "最佳走法" }, scene: { mode: "demo", show: "clicks", clicks: BEST } },
  clocks: {
    name: { en: "Clocks", zh: "几只钟" },
    scene: { mode: "demo", show: "clocks", clicks: "0,0 2,1" },
  },
};
