// Input at and past each limit of docs/limits.md, under a cap on memory and time.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, rmSync, truncateSync } from "node:fs";
import { conversation, lines, PROJECTS } from "../import/transcripts.js";
import { ASKS } from "../support/catalog.js";
import { newLedger } from "./ledger.mjs";

const MB = 1 << 20;
/** Peak memory, and CPU time: the wall clock would count the other checks too. */
const CAP = { megabytes: 400, seconds: 4 };

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
const crowded = (bytes) => `[${"{},".repeat(bytes / 3)}0]`;
const withField = (object, json) => `${JSON.stringify(object).slice(0, -1)},"extra":${json}}`;

const limit = (name, check) => ({
  name: `limit: ${name}`,
  async run(world) {
    const { user } = world;
    const worst = { megabytes: 0, seconds: 0 };
    const run = async (args, input = "", cap = CAP) => {
      const result = await world.run(args, { input, heapMegabytes: cap.megabytes, killAfter: cap.seconds * 20_000 });
      const call = `cuelog ${args.join(" ")} < ${JSON.stringify(String(input).slice(0, 200))}`;
      assert(!result.signal, `${call} was ended by ${result.signal}`);
      const used = world.notes().findLast(({ pid }) => pid === result.pid);
      for (const unit in cap) {
        assert(used[unit] < cap[unit], `${call} took ${used[unit]} ${unit}`);
        worst[unit] = Math.max(worst[unit], used[unit]);
      }
      return result;
    };
    const says = async (pattern, ...call) => {
      const { status, stdout, stderr } = await run(...call);
      assert.match((stderr + stdout).slice(0, 20_000), pattern);
      return status;
    };
    let sessions = 0;
    const tools = {
      user,
      run,
      says,
      refuses: async (...call) => assert.equal(await says(...call), 1),
      payload: (fields) => ({ session_id: `s${++sessions}`, hook_event_name: "UserPromptSubmit", ...fields }),
      async hook(payload) {
        const input = typeof payload === "string" ? payload : JSON.stringify(tools.payload(payload));
        const { status, stdout, stderr } = await run(["hook"], input);
        assert.deepEqual([status, stderr], [0, ""]);
        return stdout;
      },
      /** A file of a gigabyte, which takes no room. */
      huge(path) {
        truncateSync(user.write(path, "{}"), 1024 * MB);
        return user.path(path);
      },
    };
    const ledger = newLedger(world);
    await ledger.start();
    await check(tools, world);
    await ledger.audit();
    return `at most ${Math.round(worst.megabytes)} MB and ${worst.seconds.toFixed(1)} s`;
  },
});

const payloads = async ({ hook, payload, says }) => {
  const asking = (extra) => withField(payload({ prompt: ASKS.sql }), extra);
  for (const extra of [`"${"x".repeat(31 * MB)}"`, nested(490), crowded(MB)])
    assert.match(await hook(asking(extra)), /sql/);
  for (const [extra, cause] of [
    [`"${"x".repeat(100 * MB)}"`, /larger than 32 MB/],
    [nested(15 * MB), /nested more than 500 deep/],
    [crowded(31 * MB), /more than 1,000,000 values/],
  ]) {
    assert.equal(await hook(asking(extra)), "");
    await says(cause, ["doctor"]);
  }
};

const prompts = async ({ hook, user }, { scale }) => {
  const bulks = ["12:00:01 ERROR retry\n", "<pasted_content>", "<ide_selection>The user ", "x", "\n", "token=a ", "漢"];
  for (const bulk of bulks.slice(0, scale(3, bulks.length))) {
    const text = bulk.repeat((30 * MB) / Buffer.byteLength(JSON.stringify(bulk).slice(1, -1)));
    assert.match(await hook({ prompt: `${ASKS.sql}\n\n${text}` }), /sql-review/);
  }
  const long = "a/".repeat(2 * MB);
  await hook({
    prompt: `<ide_selection>The user selected the lines 1 to 2 from /${long}:\n${long}</ide_selection>why`,
  });
  await hook({ hook_event_name: "Stop", last_assistant_message: "`a.b` ".repeat(5 * MB), transcript_path: long });
  await hook({ hook_event_name: "PostToolUse", tool_name: "Skill", tool_input: { skill: long }, tool_use_id: long });
  await hook({ hook_event_name: "UserPromptExpansion", command_name: "sql-review", command_args: long });
  await hook({ hook_event_name: "SessionStart", source: long });
  await hook({ prompt: ASKS.sql, cwd: `/${long}` });
  await hook({ prompt: ASKS.sql, session_id: long });
  assert(user.events().every((event) => JSON.stringify(event).length < 20_000));
};

const skillFiles = async ({ user, hook, says, refuses, huge }) => {
  user.skill("origami", "Fold paper cranes", "crease ".repeat((3.9 * MB) / 7));
  user.skill("deep", nested(15_000));
  const laughs = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}, *k${n}]`);
  user.skill("laughs", `&k0 ha\n${laughs.join("\n")}\naliases: *k30`);
  user.skill("wide", `wide\n${"- a\n".repeat(900_000)}`);
  const path = huge(".claude/skills/huge/SKILL.md");
  execFileSync("mkfifo", [user.path(".claude/agents/pipe.md")]);
  user.write(`.claude/commands/${"d/".repeat(20)}low.md`, "Too far down");
  await says(/origami/, ["list"]);
  for (const cause of [/huge.*larger than 4 MB/, /pipe.*not a regular file/, /16 folders deep/])
    await says(cause, ["doctor"]);
  await refuses(/larger than 4 MB/, ["simulate", "--edit", `origami=${path}`]);
  await hook({ hook_event_name: "SessionStart" });
  // A file may grow after it was indexed.
  huge(".cuelog/contexts/payments/CONTEXT.md");
  assert.match(await hook({ prompt: ASKS.refund }), /could not be read/);
};

const catalog = async ({ user, hook, run, says, refuses }, { scale }) => {
  const rows = Array.from({ length: 50_001 }, (_, n) => ({ name: `tool-${n}`, description: `Handles case ${n}` }));
  const file = user.write("catalog.ndjson", lines(rows));
  await refuses(/over 50,?000 rows/, ["eval", "--catalog", file, "--prompts", file]);
  if (scale(true, false)) return;
  for (const { name, description } of rows) user.agent(name, description);
  const cap = { megabytes: 1000, seconds: 120 };
  assert.equal((await run(["refresh"], "", cap)).status, 0);
  await says(/limit of 50,?000 contexts/, ["doctor"], "", cap);
  for (const args of [["list"], ["grades"], ["search", "case"]]) assert.equal((await run(args, "", cap)).status, 0);
  assert.match(await hook({ prompt: ASKS.sql }), /sql-review/);
};

const logLines = async ({ user, hook, run, says }) => {
  const path = user.path(".cuelog/log/2026-03-01.ndjson");
  const event = { v: 1, id: "odd", at: "2026-03-01T09:00:00Z", type: "mute", context: "x" };
  for (const line of [withField(event, nested(100_000)), nested(3 * MB), crowded(7 * MB), "x".repeat(60 * MB)])
    appendFileSync(path, `${line}\n`);
  appendFileSync(path, "x\n".repeat(20_000));
  await says(/is longer than 8 MB/, ["doctor"]);
  for (const args of [["log", "--json"], ["replay"], ["refresh"], ["forget", "--match", "odd", "--dry-run"]])
    assert.equal((await run(args)).status, 0);
  assert.match(await hook({ prompt: ASKS.sql }), /sql-review/);
};

const settings = async ({ user, hook, refuses, says, huge }) => {
  for (const [path, command] of [
    [".cuelog/config.json", ["config", "get"]],
    [".claude/settings.json", ["init", "--yes"]],
    [".gemini/settings.json", ["init", "--host", "gemini", "--yes"]],
  ]) {
    huge(path);
    await refuses(/json.* larger than \d+ MB/, command);
    await hook({ prompt: ASKS.sql });
    user.write(path, `{"a":${nested(200_000)}}`);
    await refuses(/json.* nested more than 500 deep/, command);
    await says(/nested more than 500 deep/, ["doctor"]);
    rmSync(user.path(path));
  }
  huge(".codex/config.toml");
  await says(/sql-review/, ["list", "--host", "other"]);
  await says(/Codex/, ["init", "--host", "codex", "--yes"]);
};

const rowFiles = async ({ user, refuses, run, huge }) => {
  const good = user.write("good.ndjson", '{"name":"a"}');
  const evaluating = (file) => ["eval", "--catalog", good, "--prompts", file];
  await refuses(/larger than 256 MB/, evaluating(huge("huge.ndjson")));
  await refuses(/larger than 256 MB/, ["append"], Buffer.alloc(300 * MB, " "));
  await refuses(/longer than 4 MB/, ["append"], JSON.stringify({ type: "prompt", text: "x".repeat(30 * MB) }));
  for (const [text, cause] of [
    ["{}\n".repeat(2_000_001), /more than 2,000,000 rows/],
    [withField({}, nested(MB)), /nested more than 500 deep/],
    [withField({}, crowded(30 * MB)), /more than 1,000,000 values|longer than 4 MB/],
    [`${"\n".repeat(30 * MB)}x`, /31457281: .*not valid JSON/],
  ]) {
    await refuses(cause, evaluating(user.write("odd.ndjson", text)));
    await refuses(cause, ["append"], text);
  }
  assert.equal((await run(["append"], '{"type":"mute","context":"x"}\n'.repeat(20_000))).status, 0);
};

const transcripts = async ({ user, run, huge }) => {
  const originalFile = "const a = 1;\n".repeat(100_000);
  const edits = Array.from({ length: 20_000 }, () => ({ old_string: "absent", new_string: "b" }));
  const { records } = conversation("long", { start: Date.parse("2026-02-28") })
    .user(ASKS.sql)
    .tool("MultiEdit", { file_path: "/a.ts", edits }, { originalFile })
    .answer("Done.");
  const odd = [nested(3 * MB), crowded(7 * MB), "x".repeat(100 * MB)].map((line) => `${line}\n`).join("");
  user.write(`${PROJECTS}/long.jsonl`, odd.slice(0, odd.indexOf("\n") + 1) + lines(records) + odd);
  huge(`${PROJECTS}/huge.jsonl`);
  const { types, skipped } = JSON.parse((await run(["import", "--json"])).stdout);
  assert.deepEqual([types.prompt, skipped.torn + skipped.tooLong, skipped.foreign], [1, 4, 1]);
};

export const checks = [
  limit("payload size and nesting", payloads),
  limit("prompts and other fields", prompts),
  limit("skill files", skillFiles),
  limit("catalog", catalog),
  limit("log lines", logLines),
  limit("settings files", settings),
  limit("append and eval input", rowFiles),
  limit("transcripts", transcripts),
];
