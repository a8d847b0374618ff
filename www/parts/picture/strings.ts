import { counted, degrees, grouped, type Translated } from "../language/language.js";

const sizeOf = (size: string): string => size.replace("x", "×");

const en = {
  board: (size: string, clicks: number, scored: number) =>
    clicks > 0
      ? `A ${sizeOf(size)} board of dials after ${counted(clicks, "click")}, at ${degrees(scored)}`
      : `A ${sizeOf(size)} board of dials`,
  named: (name: string, what: string) => `${name}: ${what}`,
  withMarks: (what: string) => `${what}, with a mark where each dial should end`,
};

const zh: typeof en = {
  board: (size, clicks, scored) =>
    `${sizeOf(size)} 的表盘${clicks > 0 ? `，点了 ${grouped(clicks)} 次，共转 ${degrees(scored)}` : ""}`,
  named: (name, what) => `${name}：${what}`,
  withMarks: (what) => `${what}，每个表盘都标出了目标方向`,
};

export const pictureText: Translated<typeof en> = { en, zh };
