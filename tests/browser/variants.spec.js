import { readFileSync } from "node:fs";
import { LOADER, test } from "../support/host.js";
import { action, described, expect, ready, reload, tap } from "../support/page.js";
import { stateTest } from "../support/state.js";

test.use({ reducedMotion: "reduce" });

const frozen = JSON.parse(readFileSync(new URL("../compatibility/variants-1.json", import.meta.url)));
const sheet = (attributes) => `${LOADER}<ten-steps mode="exercises" save="class" ${attributes}></ten-steps>`;

stateTest(
  "every exercise has words in each form and language, and takes its own variant's answer",
  async ({ page, blog }) => {
    await blog(sheet(""));
    await ready(page);
    for (const [variant, lang, right] of [
      ["", "en", "Right."],
      ["007", "en", "Right."],
      ["007", "zh", "答对了。"],
    ]) {
      const asked = frozen.filter((each) => each.variant === variant);
      const answers = JSON.stringify(
        Object.fromEntries(asked.map(({ info, answer }) => [info.name, answer])),
      );
      for (const { info } of asked) {
        await page.locator("ten-steps").evaluate(
          async (element, attributes) => {
            for (const [name, value] of Object.entries(attributes))
              value ? element.setAttribute(name, value) : element.removeAttribute(name);
            await element.ready;
          },
          { variant, lang, answers, exercise: info.name },
        );
        await expect(page.locator(".task b")).not.toBeEmpty();
        await expect(page.locator(".task")).not.toContainText("undefined");
        if (info.form !== "number") await expect(page.locator(".verdict")).toHaveText(right);
      }
    }
  },
);

stateTest("a student's sheet has only its exercises, and is saved apart", async ({ page, blog }) => {
  const show = async (attributes) => {
    await blog(sheet(attributes));
    await ready(page);
  };
  const own = 'exercises="half unreachable" variant="007"';
  await show(own);
  await expect(page.locator('[data-dial][aria-description="ringed"]')).not.toHaveCount(0);
  await tap(page, "0,0 next");
  const { info } = frozen.find((each) => each.variant === "007" && each.info.name === "unreachable");
  const open = info.cells.map(String);
  await tap(
    page,
    ["0,0", "2,2"].find((dial) => !open.includes(dial)),
  );
  await expect(page.getByLabel("Your answer")).toHaveValue("");
  await tap(page, Array(4).fill(open[0]).join(" "));
  await reload(page);
  const answers = JSON.stringify({ half: "0,0", unreachable: info.start });
  expect(await described(page)).toMatchObject({ answers, variant: "007", exercises: "half unreachable" });
  await tap(page, "results");
  await expect(page.locator(".results b")).toHaveText(["✗ 1. A half", "✗ 2. Out of reach"]);
  await expect(action(page, "export")).toHaveCount(0);
  for (const other of [own.replace("007", "008"), 'exercises="half unreachable"', ""]) {
    await show(other);
    expect((await described(page)).answers, other).toBeUndefined();
  }
  await show(`${own} exercise="1"`);
  expect(await described(page)).toMatchObject({ answers, exercise: "half" });
  await blog(sheet('exercises="half quarter"'));
  await expect(page.getByRole("alert")).toContainText("quarter");
});
