// SIGKILL at random points: most at a chosen change to the disk, tearing it if it is a write, and the rest by a timer.
import assert from "node:assert/strict";
import { chmodSync, readFileSync, rmSync, statSync } from "node:fs";
import { DAY } from "../../src/events/time.ts";
import { filesHolding, filesUnder } from "../support/files.js";
import { newLedger, succeeds } from "./ledger.mjs";

/** Returns what runs one kind of call with a kill somewhere in the time, or the changes, that such a call takes. */
const newKiller = (world) => {
  const { random } = world;
  const spans = new Map();
  const killer = {
    kills: 0,
    async attempt(kind, start) {
      const span = spans.get(kind);
      const aim = () =>
        random.below(5) === 0
          ? { killAfter: Math.ceil(span.ms * (0.3 + 0.7 * random.next())) }
          : { killAt: `${1 + random.below(span.changes + 1)} ${random.below(3) ? random.next() : random.below(2)}` };
      const began = Date.now();
      const result = await start(span ? aim() : {});
      if (result.signal) return void killer.kills++;
      await succeeds(result);
      // A call with little to do must not narrow the aim at once.
      const { changes } = world.notes().findLast(({ pid }) => pid === result.pid);
      spans.set(kind, { ms: Date.now() - began, changes: Math.max(changes, (span?.changes ?? 0) - 1) });
      return result;
    },
  };
  return killer;
};

/** `round` makes some attempts; it is repeated until enough have died. */
const killing = (what, [few, many], prepare) => ({
  name: `kills: ${what}`,
  async run(world) {
    const [ledger, killer] = [newLedger(world), newKiller(world)];
    await ledger.live(2);
    const round = await prepare(world, ledger, killer.attempt);
    for (let rounds = 1; killer.kills < world.scale(few, many); rounds++) {
      await round(rounds);
      if (rounds % 40 === 0) await ledger.audit();
    }
    return `${killer.kills} kills, ${await ledger.audit()}`;
  },
});

const hooks = (world, ledger, attempt) => async (round) => {
  const { random, user } = world;
  // These give the hook's worker, which inherits the aim, something to be killed in.
  if (random.below(6) === 0) user.skill(`extra-${random.below(5)}`, `Folds paper crane number ${round}`);
  if (random.below(20) === 0) await world.settle().then(() => rmSync(`${user.data}/cache`, { recursive: true }));
  if (random.below(8) === 0) world.now += 4 * DAY;
  const kinds = ["prompt", random.of(["prompt", "pick", "append"]), random.of(["start", "stop"])];
  await Promise.all(kinds.map((kind) => attempt(kind, ledger[kind])));
};

const compaction = (world, ledger, attempt) => async () => {
  const compact = (aim) => world.run(["compact"], aim);
  world.now += 9 * DAY;
  await Promise.all([ledger.prompt(), ledger.append()]);
  if (!(await attempt("compact", compact))) await Promise.all([attempt("compact", compact), ledger.prompt()]);
};

const importing = (world, ledger, attempt) => async () => {
  ledger.converse(1 + world.random.below(120));
  for (let tries = 0; tries < 3; tries++) if (await attempt("import", ledger.import)) return;
  await Promise.all([succeeds(ledger.import()), ledger.prompt()]);
};

const forgetting = (world, ledger, attempt) => async (round) => {
  const [secret, session] = [`nightjar${round}x`, `private-${round}`];
  await ledger.prompt({ session, doomed: true, text: `${"review the SQL migration ".repeat(150)}of ${secret}` });
  await Promise.all([ledger.pick({ session, doomed: true }), ledger.prompt()]);
  const forget = (aim) => world.run(["forget", "--session", session, "--yes"], aim);
  if (!(await attempt("forget", forget))) await succeeds(forget());
  assert.deepEqual(filesHolding(world.user.data, secret), []);
};

const parking = (world, _, attempt) => {
  const { random, user } = world;
  chmodSync(user.write(".claude/settings.json", '{\r\n\t"model": "opus", "skillOverrides": {}\r\n}'), 0o644);
  // A kill may leave our own draft or backup beside the settings.
  const files = () =>
    filesUnder(user.path(".claude"))
      .filter((path) => !/\.\d+\.tmp$|\.cuelog-backup$/.test(path))
      .map((path) => [path, statSync(path).mode, readFileSync(path, "latin1")]);
  const before = files();
  const names = ["sql-review", "docker-slim", "security-auditor", "test-writer"];
  return async () => {
    const some = () => names.filter((_, index) => index === 0 || random.below(3) > 0);
    await attempt("park", (aim) => world.run(["park", ...some()], aim));
    if (random.below(2)) await attempt("park", (aim) => world.run(["park", ...some()], aim));
    const offered = (await world.json(["list"])).map(({ name }) => name);
    assert(
      names.every((name) => offered.includes(name)),
      "a context is neither parked nor at home",
    );
    const unpark = (aim) => world.run(["unpark", "--all"], aim);
    if (!(await attempt("unpark", unpark))) await succeeds(unpark());
    assert.deepEqual(files(), before);
  };
};

export const checks = [
  killing("hooks and append", [25, 450], hooks),
  killing("compaction", [8, 200], compaction),
  killing("import", [8, 150], importing),
  killing("park and unpark", [8, 200], parking),
  killing("forget", [4, 50], forgetting),
];
