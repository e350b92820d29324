import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { fixture } from "../support/catalog.js";
import { newUser } from "../support/index.js";

const ndjson = (rows) => rows.map((row) => JSON.stringify(row)).join("\n");
const CATALOG = [
  { name: "sql-review", description: "Review SQL migrations for table locks" },
  { name: "docker-slim", description: "Shrink Docker images" },
];
const PROMPTS = [
  { prompt: "review this SQL migration for table locks", expect: ["sql-review"] },
  { prompt: "eyeball the flyway changeset", expect: ["sql-review"] },
  { prompt: "thanks and good night", expect: [] },
  { prompt: "shrink the docker images" },
];
const files = (user, prompts, catalog = ndjson(CATALOG)) => [
  "eval",
  "--catalog",
  user.write("c.ndjson", catalog),
  "--prompts",
  user.write("p.ndjson", prompts),
];

test("it reports the metrics and the misses, and touches no user data", () => {
  const user = newUser();
  expect(user.json(files(user, ndjson(PROMPTS)))).toMatchObject({
    prompts: 4,
    hitAt1: 0.5,
    hitAt3: 0.5,
    mrr: 0.5,
    recall: 0.5,
    falseSuggestions: 0,
    misses: [{ line: 2, prompt: "eyeball the flyway changeset" }],
  });
  expect(existsSync(user.data)).toBe(false);
});

test("--rows prints a line a prompt; --learn knows a label only after deciding it; sessions connect", () => {
  const user = newUser();
  const rows = (prompts, ...flags) =>
    user
      .run([...files(user, ndjson(prompts)), "--rows", ...flags])
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  expect(rows([PROMPTS[1], PROMPTS[1]], "--learn").map(({ ranked }) => ranked)).toEqual([[], ["sql-review"]]);
  const session = [PROMPTS[0], { prompt: "yes, do that" }].map((row) => ({ ...row, session: "a" }));
  expect(rows(session).map(({ connected }) => connected)).toEqual(["sql-review", "sql-review"]);
});

test("a file as people save it gives the same result", () => {
  const user = newUser();
  const saved = (text) => `\ufeff${text.replaceAll("\n", "\r\n\r\n").replaceAll('"prompt"', '"Prompt"')}\r\n`;
  const { misses: _, ...clean } = user.json(files(user, ndjson(PROMPTS)));
  expect(user.json(files(user, saved(ndjson(PROMPTS)), saved(ndjson(CATALOG))))).toMatchObject(clean);
});

test.each(["{oops", "null", '{"expect":[]}', '{"prompt":"x","expect":[1]}'])(
  "a malformed row is named by file and line: %s",
  (row) => {
    const user = newUser();
    const { status, stderr, stdout } = user.run(files(user, `${ndjson(PROMPTS.slice(0, 1))}\n\n${row}\n`));
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toContain(`${user.path("p.ndjson")}:3: `);
  },
);

test("the shipped gate keeps its quality on the short prompts", () => {
  const metrics = newUser().json([
    "eval",
    "--catalog",
    fixture("suite/catalog.ndjson"),
    "--prompts",
    fixture("suite/prompts.ndjson"),
  ]);
  expect(metrics.recall).toBeGreaterThan(0.85);
  expect(metrics.falseSuggestions).toBeLessThan(0.1);
});
