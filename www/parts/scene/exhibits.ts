import type { MenuEntry } from "./kind.js";

export const EXHIBITS: MenuEntry = {
  group: "explore",
  en: ["Exhibits", "Sandpiles, chip-firing and Euclid’s Game"],
  zh: ["展厅", "巨型沙堆、筹码发射和欧几里得游戏"],
};
