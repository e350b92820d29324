import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { intentOf } from "../../src/ranking/trigger/intent.ts";

const rowsOf = (name) =>
  readFileSync(new URL(`../../fixtures/recall/${name}.ndjson`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test.each(["prompts", "tuning", "held-out"])("in %s it fires on 90%% of the past and 3%% of edits at most", (name) => {
  const share = (label) => {
    const rows = rowsOf(name).filter((row) => row.label === label);
    return rows.filter(({ prompt }) => intentOf(prompt).intent !== "neither").length / rows.length;
  };
  expect(share("past")).toBeGreaterThanOrEqual(0.9);
  expect(share("edit")).toBeLessThanOrEqual(0.03);
});

test.each([
  ["WHY DID WE DO THIS", "past"],
  ["Ｗｈｙ ｄｉｄ ｗｅ ｄｏ ｔｈｉｓ？", "past"],
  ["didn’t we discuss this?", "past"],
  ["Add a test.\r\n\r\nAlso, why did we do this?\r\n", "past"],
  ["當初為什麼這麼寫", "past"],
  ["rip this out", "rework"],
  ["go back to polling", "rework"],
  ["don't remove this, just add a comment", "neither"],
  ['add the comment "why did we do this?"', "neither"],
  ["format this:\n```\n// why did we do this?\n```", "neither"],
  ["what does undoHistory return?", "neither"],
  ["", "neither"],
])("%j is read as %s", (request, intent) => {
  expect(intentOf(request).intent).toBe(intent);
});
