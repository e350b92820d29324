import { expect, test } from "vitest";
import { redact } from "../../src/events/redact.ts";
import { SECRETS } from "../../src/events/secrets.ts";
import { ASKS, installCatalog } from "../support/catalog.js";
import { filesHolding } from "../support/files.js";
import { newUser } from "../support/index.js";

const RANDOM = "q7Zt4Lw9Xc2Vb8Nm5Kj1Hg6Fd3Sa0PoQiUyR";

test.each(SECRETS.flatMap(({ samples }) => samples))("a secret is redacted: %s", (sample) => {
  const redacted = redact(`before ${sample.replaceAll("*", RANDOM)} , after`);
  expect(redacted).toMatch(/^before .*\[redacted\].* after$/s);
  expect(redacted).not.toContain(RANDOM.slice(8, 24));
  expect(redact(redacted)).toBe(redacted);
});

test.each([
  "the token: string field, and password = getPassword()",
  "see https://example.com:8080/a@b and the task-runner-configuration",
  "use scikit sk-learn-pipelines with process.env.API_KEY",
  "reset the password for this user",
])("ordinary text is left alone: %s", (text) => {
  expect(redact(text)).toBe(text);
});

test("a token in a prompt, a selection, a skill's argument or an appended event reaches none of our files", () => {
  const user = installCatalog(newUser());
  const token = `ghp_${RANDOM}`;
  const selection = `<ide_selection>The user selected the lines 1 to 1 from /a.ts:\nconst key = "${token}"\n\nThis may or may not be related to the current task.</ide_selection>`;
  expect(user.prompt(`${selection}\n${ASKS.sql} using ${token}`)).toContain("sql-review");
  user.hook("UserPromptExpansion", { command_name: "sql-review", command_args: `--token ${token}` });
  user.hook("Stop", { last_assistant_message: `I used ${token}` });
  user.json(["append"], { input: JSON.stringify({ type: "selection", file: `/tmp/${token}`, symbol: token }) });
  user.json(["replay"]);
  expect(filesHolding(user.data, RANDOM.slice(0, 12))).toEqual([]);
  expect(user.events("prompt")[0].text).toBe(`${ASKS.sql} using [redacted]`);
});
