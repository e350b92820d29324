import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { newUser } from "../support/index.js";
import { ASK, findingsOf, onPath, picksOf, skillIn } from "./support.js";

test("any hook can start a session, route a prompt and report a pick", () => {
  const user = newUser();
  const path = skillIn(user, ".agents/skills/sql-review");
  const send = (event, fields) => user.rawHook(JSON.stringify({ event, session: "s", ...fields })).stdout;
  expect(JSON.parse(send("start")).context).toContain("recall");
  expect(JSON.parse(send("prompt", { prompt: ASK })).context).toContain(`sql-review (skill, in ${path})`);
  for (const id of ["1", "1"]) send("pick", { name: "sql-review", id });
  expect(picksOf(user)).toEqual(["sql-review model hook"]);
  expect(user.json(["why"]).picked).toMatchObject([{ context: "sql-review", suggested: true }]);
  expect(send("prompt", { prompt: ASK })).toBe("");
  send("start", { source: "compact" });
  expect(send("prompt", { prompt: ASK })).toContain("sql-review");
});

test("a wrong payload is met with silence, and doctor has the cause", () => {
  const user = newUser();
  expect(user.rawHook('{"event":"promt","session":"s"}')).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(findingsOf(user).at(-1).message).toContain("its event is not start, prompt, pick or stop");
});

test("the example prints a suggestion, and nothing without cuelog", () => {
  const user = newUser();
  skillIn(user, ".claude/skills/sql-review");
  const example = () =>
    execFileSync(process.execPath, [resolve("examples/neutral-hook.mjs"), "s", ASK], {
      env: user.env,
      cwd: user.project,
      encoding: "utf8",
    });
  expect(example()).toBe("");
  onPath(user);
  expect(example()).toMatch(/^cuelog: .*\n- sql-review/);
});
