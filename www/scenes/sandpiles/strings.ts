import { counted, grouped, type Translated } from "../../parts/language/language.js";
import { defineProblems } from "../../parts/language/problems.js";

export const refuse = defineProblems({
  en: {
    PictureTooLarge: "there is not enough memory for this picture; try a smaller one",
    PileWithSize: 'a pile has no size and no show="add"',
    TooWideToAdd: (most: number) => `adding the identity takes too long to watch on a side over ${most}`,
    BadDrop: (most: number) => `each needs a cell of an identity, and at most ${most} grains`,
  },
  zh: {
    PictureTooLarge: "内存不足，画不了这么大的图，请换小一些的",
    PileWithSize: '沙堆不能再指定 size 或 show="add"',
    TooWideToAdd: (most) => `边长超过 ${most} 时，加上单位元要等太久，不作演示`,
    BadDrop: (most) => `每一项都要落在单位元的某一格上，且不超过 ${most} 粒`,
  },
});

const en = {
  picture: "The sandpile. Plus and minus zoom, arrows pan, and Enter drops grains in the middle of the view.",
  identityOf: (side: number) => `The sandpile identity of the ${side}×${side} grid`,
  pileOf: (grains: number) => `The sandpile of ${counted(grains, "grain")} on one point`,
  progress: "Progress",
  working: (percent: number) => `Computing… ${percent}%`,
  stopped: "Stopped.",
  stoppedAt: (side: number) => `Stopped. This is a smaller picture, ${counted(side, "cell")} a side.`,
  identity: (side: number, grains: number) =>
    `The identity of the ${side}×${side} grid, ${counted(grains, "grain")}. Tap it to start an avalanche.`,
  pile: (grains: number, topplings: number, side: number) =>
    `${counted(grains, "grain")} on one point, after ${counted(topplings, "toppling")}. The side is ${counted(side, "cell")}.`,
  avalanche: (topplings: number) => `An avalanche of ${counted(topplings, "toppling")}.`,
  adding: (topplings: number) => `Adding the identity: ${counted(topplings, "toppling")}…`,
  unchanged: (topplings: number) => `After ${counted(topplings, "toppling")}, every cell is as it was.`,
  add: "Add the identity",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  download: "Download as PNG",
  thirtyMillion: "30 million",
  kind: "Kind of picture",
  side: "Identity",
  grains: "Pile",
  size: "Side or number of grains",
  draw: "Draw",
  legend: "Grains",
  palette: "Colours",
  palettes: { identity: "Bright", pile: "Gold", safe: "Colour-safe" },
};

const zh: typeof en = {
  picture: "沙堆图。加号、减号缩放，方向键平移，回车在视野中央撒沙。",
  identityOf: (side) => `${side}×${side} 网格的沙堆单位元`,
  pileOf: (grains) => `${grouped(grains)} 粒沙落在一点形成的沙堆`,
  progress: "进度",
  working: (percent) => `计算中… ${percent}%`,
  stopped: "已停止。",
  stoppedAt: (side) => `已停止。这是边长 ${grouped(side)} 格的较小图案。`,
  identity: (side, grains) =>
    `${side}×${side} 网格的单位元，共 ${grouped(grains)} 粒沙。点一下，引发一场沙崩。`,
  pile: (grains, topplings, side) =>
    `${grouped(grains)} 粒沙落在一点，崩塌 ${grouped(topplings)} 次，边长 ${grouped(side)} 格。`,
  avalanche: (topplings) => `这场沙崩共崩塌 ${grouped(topplings)} 次。`,
  adding: (topplings) => `正在加上单位元：已崩塌 ${grouped(topplings)} 次…`,
  unchanged: (topplings) => `崩塌 ${grouped(topplings)} 次之后，每一格都和原来一样。`,
  add: "加上单位元",
  zoomIn: "放大",
  zoomOut: "缩小",
  download: "下载 PNG",
  thirtyMillion: "三千万粒",
  kind: "图案类型",
  side: "单位元",
  grains: "沙堆",
  size: "边长或粒数",
  draw: "绘制",
  legend: "沙粒数",
  palette: "配色",
  palettes: { identity: "鲜艳", pile: "金紫", safe: "色盲友好" },
};

export const sandText: Translated<typeof en> = { en, zh };
