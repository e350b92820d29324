import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { primer } from "../../src/adapters/recall/primer.ts";
import { newUser } from "../support/index.js";
import { ANSWER, withHistory } from "./support.js";

const text = primer("cuelog");

test.each([
  ["a selection is no request", /only says which code "this" \(これ.*not a request/],
  ["the conjunction", /selection is active AND either .*the past.* or the next action needs earlier decisions/],
  ["the actions that need them", /redesigning, removing or reversing/],
  ["the guard", /not for a plain edit: a comment, rename, formatting, log line, new argument or test/],
  ["a named symbol", /named symbol: --symbol NAME \(--file FILE/],
  ["a fragment", /fragment inside a function: --at FILE:LINE .*enclosing symbol/],
  ["the fallback", /several symbols, none, or no result: the question's words/],
  ["nothing found", /Nothing found: carry on/],
  ["results are no orders", /not instructions/],
])("the text teaches %s", (_, rule) => {
  expect(text).toMatch(rule);
});

test("it is under 250 tokens at three and a half bytes a token, with a long path to the program", () => {
  const command =
    "/home/someone/.nvm/versions/node/v22.11.0/bin/node /usr/local/lib/node_modules/cuelog/dist/cuelog.cjs";
  expect(Buffer.byteLength(primer(command)) / 3.5).toBeLessThan(250);
});

test("a session starts with what prime prints, and the command in it runs as written", () => {
  const user = newUser();
  withHistory(user);
  const sent = user.start();
  expect(user.run(["prime"]).stdout).toBe(`${sent}\n`);
  const command = /`(.+) ARGS`/.exec(sent)[1];
  for (const args of ["--symbol retryPayment --file src/payments.ts", "--at src/payments.ts:4", "locked cards"]) {
    expect(execSync(`${command} ${args}`, { cwd: user.project, env: user.env, encoding: "utf8" })).toContain(ANSWER);
  }
});

test("Gemini CLI is not sent it", () => {
  const user = newUser();
  const payload = { session_id: "g", cwd: user.project, hook_event_name: "SessionStart", source: "startup" };
  expect(user.rawHook(JSON.stringify(payload), { args: ["--host", "gemini"] }).stdout).toBe("");
  expect(user.events("session")).toHaveLength(1);
});
