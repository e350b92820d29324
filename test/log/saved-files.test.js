// Files as people and their tools save them.
import { expect, test } from "vitest";
import { newUser } from "../support/index.js";

const FORMS = {
  "lone CRs": (rows) => rows.map((row) => JSON.stringify(row)).join("\r"),
  "a byte-order mark, CRLF and blank lines": (rows) =>
    `\ufeff${rows.map((row) => JSON.stringify(row)).join("\r\n \r\n")}`,
  "one list": (rows) => JSON.stringify(rows),
  "one list over several lines": (rows) => JSON.stringify(rows, null, 2),
};

test.each(Object.keys(FORMS))("append and eval read %s", (form) => {
  const user = newUser();
  const input = FORMS[form](["a", "b"].map((context) => ({ type: "mute", context })));
  expect(user.json(["append"], { input }).added).toBe(2);
  const catalog = user.write("catalog", FORMS[form]([{ name: "sql-review" }, { name: "docker-slim" }]));
  const prompts = user.write("prompts", FORMS[form]([{ prompt: "docker slim", expect: ["docker-slim"] }]));
  expect(user.json(["eval", "--catalog", catalog, "--prompts", prompts])).toMatchObject({ prompts: 1, hitAt1: 1 });
});

test("UTF-16, a null and an empty file are named as such", () => {
  const user = newUser();
  const wide = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  expect(user.run(["append"], { input: wide('{"type":"mute","context":"a"}') }).stderr).toContain("not UTF-8");
  user.write(".cuelog/config.json", wide("{}"));
  expect(user.run(["config", "get"]).stderr).toContain("not UTF-8");
  user.write(".cuelog/config.json", { mode: null });
  expect(user.run(["config", "get"]).stderr).toContain('mode cannot be "null"');
  const empty = user.write("empty", "");
  expect(user.run(["eval", "--catalog", empty, "--prompts", empty]).stderr).toContain("holds no rows");
});

test("an empty settings file is empty again after uninstall", () => {
  const user = newUser();
  user.write(".claude/settings.json", "");
  for (const command of ["init", "uninstall"]) expect(user.run([command, "--yes"]).status).toBe(0);
  expect(user.read(".claude/settings.json")).toBe("");
});
