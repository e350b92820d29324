import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newUser } from "../support/index.js";
import { ANSWER, PAYMENTS, selectingLines, turn, withHistory } from "./support.js";

const answers = (user) => user.events("exchange").map(({ answer }) => answer);

test("a turn is recorded once, with what it edited and named, however often it is heard of", () => {
  const user = newUser();
  const { stop } = withHistory(user, { prompt: "cards are getting locked, see `charge` in gateway.ts" });
  stop();
  user.run(["import"]);
  stop();
  expect(user.events("exchange")).toMatchObject([
    {
      place: user.project,
      answer: ANSWER,
      files: ["src/payments.ts", "gateway.ts"],
      symbols: [
        { name: "retryPayment", file: "src/payments.ts", how: "edited" },
        { name: "charge", how: "named" },
      ],
    },
  ]);
});

test("import resolves symbols in the file as it was then", () => {
  const user = newUser();
  withHistory(user, { hooked: false, stopped: false });
  user.write("shop/src/payments.ts", PAYMENTS.replace("retryPayment", "renamedSince"));
  user.json(["import"]);
  expect(user.json(["recall", "--symbol", "retryPayment"])).toMatchObject([{ answer: ANSWER }]);
});

test("the logged prompt and the hook's answer stand in for a transcript that lags", () => {
  const user = newUser();
  turn(user, { prompt: "first", answer: "one" });
  const { write, stop } = turn(user, { prompt: "what about idempotency", answer: "two", written: false });
  stop();
  write();
  stop();
  expect(answers(user)).toEqual(["one", "two"]);
  user.json(["import"]);
  expect(user.json(["recall", "idempotency"])).toHaveLength(1);
});

test("an interrupted turn's edits are recorded when the next ends, and so is a turn that no prompt hook saw", () => {
  const user = newUser();
  withHistory(user, { answer: "", stopped: false });
  turn(user, { session: "then", prompt: "go on", answer: "two" });
  turn(user, { session: "then", prompt: "and now", answer: "three", hooked: false }).stop();
  expect(answers(user)).toEqual(["", "two", "three"]);
});

test("a selection that only the transcript has is logged when the turn ends, and one from a panel is not doubled", () => {
  const user = newUser();
  user.write("shop/src/payments.ts", PAYMENTS);
  const attached = { path: "src/payments.ts", start: 10, end: 10, code: "  return gateway.refund(order);" };
  turn(user, { prompt: "why did we do this?", attached }).stop();
  expect(user.run(["why"]).stdout).toMatch(/\(refund\)\nRecall: left to the agent/);
  turn(user, { prompt: selectingLines(user, "src/payments.ts", 4, 4, "explain this") });
  user.json(["import"]);
  expect(user.events("selection")).toMatchObject([
    { symbol: "refund", intent: "past", recalled: false, reason: "unseen" },
    { symbol: "retryPayment", recalled: false, reason: "not-asked" },
  ]);
  expect(user.events("exchange").map(({ symbols }) => symbols[0].name)).toEqual(["refund", "retryPayment"]);
});

test("exchanges are bounded, and no secret reaches a file of ours", () => {
  const user = newUser();
  const token = `ghp_${"aB3".repeat(12)}`;
  user.write("shop/a.ts", `const ${token} = 1;\n`);
  const prompt = selectingLines(user, "a.ts", 1, 1, `why did we use ${token}? ${"more words ".repeat(9000)}`);
  turn(user, { prompt, answer: `\`${token}\` ${"long answer ".repeat(9000)}`, edits: [["a.ts", "= 1", "= 2"]] });
  expect(JSON.stringify(user.events("exchange")[0]).length).toBeLessThan(4500);
  for (const file of readdirSync(user.data, { recursive: true, withFileTypes: true }).filter((each) => each.isFile())) {
    expect(readFileSync(join(file.parentPath, file.name), "latin1").toLowerCase()).not.toContain("ab3ab3");
  }
});

test.each([
  ["--match", "locked", true],
  ["--match", "locked", false],
  ["--match", "declines", true],
  ["--session", "then", true],
  ["--session", "then", false],
])("what forget %s %s erased does not come back at a later Stop (it had stopped: %s)", (flag, value, stopped) => {
  const user = newUser();
  const { stop } = withHistory(user, { stopped });
  expect(user.run(["forget", flag, value, "--yes"]).status).toBe(0);
  stop();
  turn(user, { session: "then", prompt: "next", answer: "later" });
  expect(answers(user)).toEqual(["later"]);
  expect(user.json(["recall", "--symbol", "retryPayment"])).toEqual([]);
});

test("exchanges belong to a repository across its worktrees, and outside git to a folder", () => {
  const user = newUser();
  const git = (...args) => execFileSync("git", args, { cwd: user.project, env: user.env, stdio: "ignore" });
  rmSync(user.path("shop/.git"), { recursive: true });
  git("init");
  git("-c", "user.name=Sam", "-c", "user.email=sam@example.com", "commit", "--allow-empty", "-m", "Start");
  git("worktree", "add", user.path("branch"));
  withHistory(user, { cwd: user.path("branch") });
  withHistory(user, { cwd: user.path("plain"), session: "plain", answer: "elsewhere" });
  user.write("shop/src/payments.ts", PAYMENTS);
  user.write("other/src/payments.ts", PAYMENTS);

  const from = (folder, at) =>
    user.json(["recall", "--at", at], { cwd: user.path(folder) }).map(({ answer }) => answer);
  expect(from("shop/src", "payments.ts:4")).toEqual([ANSWER]);
  expect(from("plain", "src/payments.ts:4")).toEqual(["elsewhere"]);
  expect(from("other", "src/payments.ts:4")).toEqual([]);
});

test.each([true, false])("a selection says whether the agent itself ran recall (hooks installed: %s)", (hooked) => {
  const user = newUser();
  user.write("shop/src/payments.ts", PAYMENTS);
  const attached = { path: "src/payments.ts", start: 10, end: 10, code: "  return gateway.refund(order);" };
  for (const ran of ["npm test -- recall", "node '/a b/cuelog.cjs' recall --symbol refund"]) {
    turn(user, { prompt: "why did we do this?", attached, ran, hooked, stopped: hooked });
  }
  user.json(["import"]);
  expect(user.events("selection")).toMatchObject([
    { recalled: false, reason: "unseen" },
    { recalled: true, reason: "by-agent" },
  ]);
  expect(user.json(["replay", "--verify"])).toMatchObject({ mismatches: 0, selections: { verified: 2 } });
});

test.each([
  ["cart.ts", "class Cart {\n  total(): number {\n    return 1;\n  }\n}\n"],
  ["cart.js", "class Cart {\n  total() {\n    return 1;\n  }\n}\n"],
  ["cart.py", "class Cart:\n    def total(self):\n        return 1\n"],
  ["cart.go", "package shop\nfunc (c *Cart) total() int {\n\treturn 1\n}\n"],
  ["cart.rs", "impl Cart {\n    fn total(&self) -> u32 {\n        return 1;\n    }\n}\n"],
  ["Cart.java", "class Cart {\n  int total() {\n    return 1;\n  }\n}\n"],
])("an edit inside a method of %s is recalled from a selection in it", (file, source) => {
  const user = newUser();
  user.write(`shop/${file}`, source);
  turn(user, { session: "then", prompt: "fix it", answer: ANSWER, edits: [[file, "return 1", "return 2"]] });
  expect(user.events("exchange")[0].symbols).toEqual([{ name: "Cart.total", file, how: "edited" }]);
  expect(user.prompt(selectingLines(user, file, 3, 3, "why did we do this?"))).toContain(ANSWER);
});
