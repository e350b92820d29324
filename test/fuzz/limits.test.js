// One small case of each limit. `npm run stress` tries them at size, under a cap on memory and time.
import { appendFileSync, truncateSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readDocument } from "../../src/adapters/catalog/document.ts";
import { splitEditorBlocks } from "../../src/adapters/hosts/claude-prompt.ts";
import { parseJson } from "../../src/adapters/json.ts";
import { conversation } from "../import/transcripts.js";
import { ASKS, installCatalog } from "../support/catalog.js";
import { newUser, seeded } from "../support/index.js";

const nested = (depth, inner = "") => "[".repeat(depth) + inner + "]".repeat(depth);
const refusal = (cause) => ({ status: 1, stderr: expect.stringContaining(cause) });

test("JSON is refused by its real depth, whatever its strings hold", () => {
  const texts = fc.string({ unit: fc.constantFrom(...'[]{}\\",a'), maxLength: 40 });
  const isExact = (text) => {
    const [shallow, deep] = [500, 501].map((depth) => `[${JSON.stringify(text)},${nested(depth - 1)}]`);
    expect(parseJson(shallow)[0]).toBe(text);
    expect(() => parseJson(deep)).toThrow("nested more than 500 deep");
  };
  fc.assert(fc.property(texts, isExact), seeded());
  expect(() => parseJson(`[${"0,".repeat(1_000_000)}0]`)).toThrow("more than 1,000,000 values");
});

test.each(["[", "{", "- ", "? "])("front matter nested with %j past the limit is read line by line", (opening) => {
  const { head } = readDocument(`---\ndescription: Folds cranes\nmetadata:\n  ${opening.repeat(10_000)}\n---\n`);
  expect(head).toMatchObject({ description: "Folds cranes", flaws: ["invalid-yaml", "no-name"] });
});

test("front matter that is long but shallow is still YAML", () => {
  const { head } = readDocument(`---\nname: a\ndescription: b\nexamples:\n${"  - [fold: it]\n".repeat(300)}---\n`);
  expect(head.flaws).toEqual([]);
});

test("only the first hundred editor blocks are split off", () => {
  const block = "<ide_opened_file>The user opened a.</ide_opened_file>";
  expect(splitEditorBlocks(`${block.repeat(100)}why`).text).toBe("why");
  expect(splitEditorBlocks(`${block.repeat(100)}<ide_selection>The user asks`).text).toBe(
    "<ide_selection>The user asks",
  );
});

test("a deep payload and a folder that no system has are silences with a cause; a long source is cut", () => {
  const user = installCatalog(newUser());
  expect(user.hook("UserPromptSubmit", { prompt: ASKS.sql, extra: JSON.parse(nested(501)) })).toBe("");
  expect(user.hook("UserPromptSubmit", { prompt: ASKS.sql, cwd: "/a".repeat(3000) })).toBe("");
  expect(user.run(["doctor"]).stdout).toMatch(/nested more than 500 deep.*longer than 4096 characters/s);
  user.start("x ".repeat(5000));
  expect(user.events("session")[0].source).toHaveLength(100);
});

test("a deep line in the log is passed over", () => {
  const user = newUser();
  user.at("2026-03-01T09:00Z");
  user.run(["append"], { input: '{"type":"mute","context":"kept"}' });
  const deep = `{"v":1,"id":"a","at":"2026-03-01T09:00:00Z","type":"mute","context":"x","more":${nested(50_000)}}\n`;
  appendFileSync(user.path(".cuelog/log/2026-03-01.ndjson"), deep);
  expect(user.json(["log"])).toMatchObject({ context: "kept" });
  expect(user.run(["doctor"]).stdout).toContain("2026-03-01.ndjson:2 is not a valid event");
});

test("a file is refused by its size before it is read, and by its depth before it is parsed", () => {
  const user = newUser();
  truncateSync(user.write(".cuelog/config.json", "{}"), 3 * 2 ** 30);
  expect(user.run(["config", "get"])).toMatchObject(refusal("larger than 1 MB"));
  user.write(".claude/settings.json", `{"a":${nested(100_000)}}`);
  expect(user.run(["init", "--yes"])).toMatchObject(refusal("nested more than 500 deep"));
  expect(user.run(["eval", "--catalog", "/dev/zero", "--prompts", "/dev/zero"])).toMatchObject(refusal("256 MB"));
});

test("a transcript with an endless path and endless edits is imported", () => {
  const user = newUser();
  const edits = Array.from({ length: 3000 }, () => ({ old_string: "a", new_string: "a" }));
  conversation("s", { cwd: "/a".repeat(50_000) })
    .user("tidy up")
    .tool("MultiEdit", { file_path: `${"/b".repeat(50_000)}.ts`, edits }, { originalFile: "const a = 1;" })
    .answer("Done.")
    .save(user);
  expect(user.json(["import"]).types).toEqual({ prompt: 1, exchange: 1 });
});
