// Runs the manual's jq and DuckDB recipes, as they are printed, on a real log. It needs both programs on the PATH.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { ASKS, installCatalog } from "../support/catalog.js";
import { makeUser } from "../support/user.js";

const page = readFileSync(new URL("../../docs/time-machine.md", import.meta.url), "utf8");
const recipes = [...page.matchAll(/```sh\n((?:jq|duckdb) .*?)```/gs)].map(([, recipe]) => recipe);

const user = installCatalog(makeUser(fileURLToPath(new URL("../../dist", import.meta.url))));
after(() => rmSync(user.root, { recursive: true, force: true }));
const log = user.path(".cuelog/log");
user.prompt(ASKS.sql);
user.pick("sql-review");
cpSync(log, user.path("team/one"), { recursive: true });
for (const prompt of [ASKS.docker, "thanks"]) user.prompt(prompt);
user.pick("k8s-debug");
cpSync(log, user.path("team/two"), { recursive: true });

const EXPECTED = [
  ["outcomes", log, '{\n  "silent": 1,\n  "suggest": 2\n}'],
  ["one context's prompts", log, ASKS.sql],
  ["showings and picks", log, "context,shown,picks\ndocker-slim,1,0\nk8s-debug,0,1\nsql-review,1,1"],
  ["a team", user.home, "context,people,picks\nsql-review,2,2\nk8s-debug,1,1"],
];

test("every recipe is tried", () => assert.equal(recipes.length, EXPECTED.length));
for (const [index, [name, cwd, output]] of EXPECTED.entries()) {
  const options = { cwd, env: { HOME: user.home, PATH: process.env.PATH }, encoding: "utf8" };
  test(name, () => assert.equal(execSync(recipes[index], options).replaceAll("\r", "").trim(), output));
}
