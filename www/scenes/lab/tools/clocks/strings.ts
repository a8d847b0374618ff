import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    of: "of",
    mirror: "Mirror",
    clocksNote:
      "Each dial moves the hands by its own fixed amounts. Dashed hands are the inverse’s, and Mirror swaps your clicks for it.",
  },
  zh: {
    of: "模",
    mirror: "镜像",
    clocksNote: "每个表盘都让指针走固定的格数。虚线是逆元的指针，点“镜像”就把你的点击换成逆元。",
  },
});
