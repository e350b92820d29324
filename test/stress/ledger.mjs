// Sends events by each way in, remembers which were acknowledged, and audits the log against that.
import assert from "node:assert/strict";
import { pickKey, promptKey } from "../../src/events/keys.ts";
import { DAY } from "../../src/events/time.ts";
import { conversation } from "../import/transcripts.js";
import { ASKS } from "../support/catalog.js";

const SKILLS = ["sql-review", "docker-slim", "release-notes", "k8s-debug"];
/** The default of `windows.routingDays`. Of an older event, compaction may keep only the key. */
const WINDOW = 30 * DAY;

export function newLedger(world) {
  const { random, user } = world;
  /** By key: when it happened, and whether it was acknowledged. */
  const sent = new Map();
  const unimported = [];
  let count = 0;

  const expectKey = (key, at = world.now) => sent.set(key, { at, acknowledged: false }).get(key);
  const anySession = () => `session-${Math.floor(world.now / DAY)}-${random.below(6)}`;

  const hook = async (hook_event_name, fields, { session = anySession(), ...options } = {}) => {
    const input = JSON.stringify({ session_id: session, cwd: user.project, hook_event_name, ...fields });
    const result = await world.run(["hook"], { input, ...options });
    if (!result.signal) assert.deepEqual([result.status, result.stderr], [0, ""], "the hook must exit 0, quietly");
    if (result.stdout && !result.signal) assert(JSON.parse(result.stdout).hookSpecificOutput);
    return result;
  };

  /** A hook always exits 0. On a sound disk that acknowledges its event; on a failing one, only an answer does. */
  const hooked = async (key, name, fields, { doomed, ...options } = {}) => {
    // What is about to be erased is owed to nobody.
    const entry = doomed ? {} : expectKey(key);
    const result = await hook(name, fields, options);
    entry.acknowledged = result.stdout !== "" || (result.status === 0 && !ledger.diskFails);
    return result;
  };

  const ledger = {
    diskFails: false,
    start: (options) => hook("SessionStart", { source: random.of(["startup", "resume", "compact"]) }, options),
    stop: (options) => hook("Stop", { last_assistant_message: "Done, in `applyRefund`." }, options),

    prompt({ text = random.of([...Object.values(ASKS), "thanks"]), ...options } = {}) {
      const prompt_id = `turn-${++count}`;
      return hooked(promptKey(prompt_id, text), "UserPromptSubmit", { prompt: text, prompt_id }, options);
    },

    pick(options) {
      const fields = { tool_name: "Skill", tool_input: { skill: random.of(SKILLS) }, tool_use_id: `call-${++count}` };
      return hooked(pickKey(fields.tool_use_id), "PostToolUse", fields, options);
    },

    async append(options) {
      const keys = Array.from({ length: 1 + random.below(30) }, () => `appended-${++count}`);
      const entries = keys.map((key) => expectKey(key));
      const events = keys.map((key) => ({ type: "pick", context: random.of(SKILLS), by: "user", key }));
      const result = await world.run(["append"], {
        input: events.map((e) => JSON.stringify(e)).join("\n"),
        ...options,
      });
      for (const entry of entries) entry.acknowledged = result.status === 0;
      return result;
    },

    /** Writes a transcript, which the next import that ends well acknowledges. */
    converse(turns) {
      const start = world.now - DAY;
      const chat = conversation(`past-${++count}`, { start, cwd: user.project });
      for (let turn = 0; turn < turns; turn++) {
        const [text, call] = [random.of(Object.values(ASKS)), `call-${++count}`];
        const { promptId } = chat.user(text).records.at(-1);
        chat.skill(random.of(SKILLS), call).answer("Done.");
        unimported.push(expectKey(promptKey(promptId, text), start), expectKey(pickKey(call), start));
      }
      chat.save(user);
    },

    async import(options) {
      const entries = [...unimported];
      const result = await world.run(["import"], options);
      if (result.status === 0) for (const entry of entries) entry.acknowledged = true;
      return result;
    },

    anyHook: (options) => ledger[random.of(["prompt", "prompt", "prompt", "pick", "start", "stop"])](options),

    /** Some days of ordinary use, `gap` days apart. */
    async live(days, gap = 1) {
      for (let day = 0; day < days; day++, world.now += gap * DAY) {
        await ledger.start();
        await Promise.all([ledger.prompt(), ledger.prompt(), ledger.pick(), ledger.append()]);
      }
      await world.settle();
    },

    /** The router answers; each acknowledged event is there once, any other at most once; each decision replays. */
    async audit() {
      await world.settle();
      const session = `audit-${++count}`;
      await ledger.start({ session });
      const { stdout } = await ledger.prompt({ session, text: ASKS.docker });
      assert.match(stdout, /docker-slim/, "the router does not answer afterwards");
      await world.settle();

      const listed = await world.run(["log", "--json"]);
      assert.equal(listed.status, 0, listed.stderr);
      const events = listed.stdout.trim().split("\n").map(JSON.parse);
      const tally = (items) => items.reduce((map, item) => map.set(item, (map.get(item) ?? 0) + 1), new Map());
      const doubled = (items) => [...tally(items)].filter(([item, times]) => item && times > 1);
      assert.deepEqual(doubled(events.map(({ id }) => id)), [], "an id is there twice");
      assert.deepEqual(doubled(events.map(({ type, prompt }) => type === "injection" && prompt)), [], "decided twice");

      const whole = tally(events.map(({ key }) => key));
      const compacted = tally(events.flatMap(({ type, keys = [] }) => (type === "checkpoint" ? keys : [])));
      const latest = [...sent.values()].reduce((time, { at }) => Math.max(time, at), 0);
      const wrong = [...sent].flatMap(([key, { at, acknowledged }]) => {
        const [kept, dropped] = [whole.get(key) ?? 0, compacted.get(key) ?? 0];
        const isLost = acknowledged && kept === 0 && (dropped === 0 || latest - at < WINDOW);
        return isLost || kept + dropped > 1 ? { key, at: new Date(at), kept, dropped } : [];
      });
      assert.deepEqual(wrong.slice(0, 5), [], `${wrong.length} events were lost or doubled`);

      const { verified, unverifiable, mismatches } = await world.json(["replay", "--verify"]);
      assert(mismatches === 0 && verified > 0);
      const acknowledged = [...sent.values()].filter((entry) => entry.acknowledged).length;
      return `${acknowledged} acknowledged events, ${verified} decisions verified, ${unverifiable} unverifiable`;
    },
  };
  return ledger;
}

export const succeeds = async (running) => {
  const result = await running;
  assert.equal(result.status, 0, `ended with ${result.status ?? result.signal}: ${result.stderr}`);
  return result;
};
