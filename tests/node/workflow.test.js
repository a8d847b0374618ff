import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bundled } from "../support/bundled.js";

// It imports JSON in a way that only a bundler accepts.
const parser = await bundled('export * from "@actions/workflow-parser"');
const content = readFileSync(new URL("../../.github/workflows/ci.yml", import.meta.url), "utf8");

async function faultsOf(content) {
  const { context, value } = parser.parseWorkflow(
    { name: "ci.yml", content },
    new parser.NoOperationTraceWriter(),
  );
  if (value) await parser.convertWorkflowTemplate(context, value);
  return context.errors.getErrors().map(({ message }) => message);
}

test("GitHub's parser accepts the workflow, and would not with a key given twice or misspelt", async () => {
  assert.deepEqual(await faultsOf(content), []);
  const step = "      - run: .ci/run\n";
  assert.notDeepEqual(await faultsOf(content.replace(step, `${step}        env:\n          A: b\n`)), []);
  assert.notDeepEqual(await faultsOf(content.replace("runs-on", "run-on")), []);
});

test("the workflow fixes its Rust version", () => {
  assert.match(content, /^ {6}RUSTUP_TOOLCHAIN: \d+\.\d+\.\d+$/m);
});
