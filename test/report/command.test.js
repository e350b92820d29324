import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { DAY } from "../../src/events/time.ts";
import { conversation } from "../import/transcripts.js";
import { ASKS, installCatalog } from "../support/catalog.js";
import { filesHolding } from "../support/files.js";
import { newUser } from "../support/index.js";

const dataOf = (user, ...flags) =>
  JSON.parse(user.read(user.json(["report", ...flags]).path).match(/id="data">(.*?)<\/script>/s)[1]);

test("it prints the path of a private page, records nothing, and forget takes the page with it", () => {
  const user = installCatalog(newUser());
  user.prompt("the xylophone prompt");
  const events = user.events();
  const path = user.path(".cuelog/report.html");
  expect(user.run(["report"]).stdout).toBe(`${path}\n`);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(user.events()).toEqual(events);
  expect(filesHolding(user.data, "xylophone")).toContain(path);
  user.json(["forget", "--match", "xylophone", "--yes"]);
  expect(filesHolding(user.data, "xylophone")).toEqual([]);
  expect(dataOf(user).decisions).toEqual([]);
});

test("recorded and simulated decisions share one list, within --days", () => {
  const user = installCatalog(newUser());
  conversation("old", { start: Date.now() - 10 * DAY })
    .user(ASKS.docker)
    .skill("docker-slim")
    .save(user);
  user.prompt(ASKS.sql);
  user.pick("sql-review");
  user.json(["import"]);
  const { decisions, figures } = dataOf(user);
  expect(decisions).toMatchObject([
    { id: user.events("injection")[0].id, raised: ["sql-review"], picked: ["sql-review"] },
    { prompt: ASKS.docker, raised: ["docker-slim"], picked: ["docker-slim"] },
  ]);
  expect(decisions[0].breakdown.candidates[0].score).toBe(user.json(["why"]).candidates[0].score);
  expect(figures).toMatchObject({ prompts: 2, picks: 2, shown: 1, hits: 1, simulated: 1, caught: 1 });
  expect(dataOf(user, "--days", "7").figures).toMatchObject({ prompts: 1, picks: 1, simulated: 0 });
});

test("a decision that cannot be made again keeps its recorded scores", () => {
  const user = newUser();
  const candidates = [{ name: "gone", score: 3 }];
  const verdict = { outcome: "silent", reason: "below-gate", suggested: [], connected: null, candidates };
  const events = [
    { type: "prompt", id: "p1", session: "s", text: "hello" },
    { type: "injection", session: "s", prompt: "p1", ...verdict },
  ];
  user.json(["append"], { input: events.map((event) => JSON.stringify(event)).join("\n") });
  expect(dataOf(user).decisions).toMatchObject([
    { recorded: { candidates, obstacle: "its inputs were not recorded" } },
  ]);
});

test("--out makes its folder, and a bad path or period is named", () => {
  const user = newUser();
  expect(user.json(["report", "--out", "out/a b.html"]).path).toBe(user.path("shop/out/a b.html"));
  expect(user.run(["report", "--out", "out"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("shop/out"),
  });
  for (const flags of [
    ["--days", "0"],
    ["--days", "367"],
    ["--out", ""],
  ])
    expect(user.run(["report", ...flags]).status).toBe(2);
});
