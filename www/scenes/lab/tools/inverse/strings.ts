import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    hide: "Hide it and try",
  },
  zh: {
    hide: "藏起来自己试",
  },
});
