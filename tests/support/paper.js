import { execFileSync, spawnSync } from "node:child_process";

export const hasPoppler = !spawnSync("pdftotext", ["-v"]).error;

const poppler = (program, options, pdf) => execFileSync(program, options, { input: pdf, maxBuffer: 2 ** 28 });

/** Prints as the browser's menu does, and reads each sheet with Poppler. Places are in points. */
export async function printed(page) {
  const pdf = await page.pdf({ format: "A4" });
  const boxes = poppler("pdftotext", ["-raw", "-bbox", "-", "-"], pdf).toString().split("<page ").slice(1);
  const texts = poppler("pdftotext", ["-raw", "-", "-"], pdf).toString().split("\f");
  let pictures = poppler("pdftoppm", ["-gray", "-r", "72", "-"], pdf);
  return boxes.map((markup, index) => {
    const [header, width, height] = pictures.toString("latin1", 0, 20).match(/^P5\s(\d+) (\d+)\s255\s/);
    const greys = pictures.subarray(header.length, header.length + width * height);
    pictures = pictures.subarray(header.length + greys.length);
    return {
      /** Without spaces, which a PDF does not hold. */
      text: texts[index].replace(/\s/g, ""),
      words: [...markup.matchAll(/xMin="([\d.]+)" yMin="([\d.]+)".*>(.*)</g)].map(([, x, y, word]) => ({
        word,
        x: Math.round(x),
        y: Math.round(y),
      })),
      /** The share of a rectangle whose grey, from 0 to 255, passes a test. */
      share(passes, [left, top, across, down]) {
        let count = 0;
        for (let y = top; y < top + down; y++)
          for (let x = left; x < left + across; x++) count += passes(greys[y * width + x]);
        return count / (across * down);
      },
    };
  });
}
