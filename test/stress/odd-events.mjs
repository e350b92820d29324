// `append` takes any event that fits its schema, however little sense it makes. No command may crash or hang on one.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { unlessMissing } from "../../src/adapters/files.ts";
import { isEvent } from "../../src/events/event.ts";
import { DAY } from "../../src/events/time.ts";
import { ASKS } from "../support/catalog.js";
import { newLedger, succeeds } from "./ledger.mjs";

const ODD = [
  ...["", " ", "__proto__", "constructor", "\ud83d", "x".repeat(500), "0000-01-01T00:00:00Z", "9999-12-31T23:59:59Z"],
  ...[0, -1, 0.5, 1e308, Number.MAX_SAFE_INTEGER, true, null, undefined, [], {}, { 9999999: 1 }, { "-9999999": 1 }],
];

const COMMANDS = [
  ...[["why"], ["grades"], ["grades", "sql-review"], ["log"], ["replay"], ["list", "--as-of", "2026-12-01"], []],
  ...[["route", ASKS.sql], ["recall", "refund"], ["simulate", "--set", "words.b=0.5"], ["report"], ["compact"]],
  ...[["grades"], ["forget", "--before", "2026-03-05", "--yes"]],
];

const placesIn = (value) =>
  typeof value === "object" && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

const oddEvents = async (world) => {
  const { random, scale, user } = world;
  const ledger = newLedger(world);
  ledger.converse(5);
  await succeeds(ledger.import());
  await ledger.live(2, 25);
  user.skill("origami", "Fold paper cranes");
  for (const args of [["compact"], ["connect", "payments", "--session", "a"], ["alias", "sql-review", "flyway"]])
    await succeeds(world.run(args));
  await ledger.live(1);
  const real = user.events();
  const types = [...new Set(real.map(({ type }) => type))];
  const saved = join(user.root, "saved");
  cpSync(user.data, saved, { recursive: true });

  /** A real event with some values replaced: by odd ones, or by its own others, which makes loops of references. */
  const mutant = (id) => {
    const type = random.of(types);
    const event = { ...structuredClone(random.of(real.filter((one) => one.type === type))), id };
    for (let changes = 1 + random.below(3); changes > 0; changes--) {
      const [[holder, key], [other, otherKey]] = [0, 1].map(() => random.of(placesIn(event)));
      holder[key] = structuredClone(random.below(3) ? random.of(ODD) : other[otherKey]);
    }
    return JSON.stringify(event);
  };

  world.now += 20 * DAY;
  for (let round = 0; round < scale(1, 12); round++) {
    const lines = Array.from({ length: 1500 }, (_, id) => mutant(`odd-${id}`)).filter((l) => isEvent(JSON.parse(l)));
    const folder = join(user.data, "log");
    appendFileSync(join(folder, readdirSync(folder).sort().at(-1)), `${lines.join("\n")}\n`);
    for (const call of [ledger.start, ledger.prompt, ledger.stop]) await call({ doomed: true });
    await world.settle();
    const failures = unlessMissing(() => user.read(".cuelog/hook-failures.ndjson")) ?? "";
    const faults = failures.split("\n").filter((line) => line && !line.includes("in time"));
    const verified = await world.run(["replay", "--verify", "--json"], { killAfter: 60_000 });
    if (!verified.stdout.includes("mismatches")) faults.push(`replay --verify: ${verified.signal ?? verified.stderr}`);
    for (const args of COMMANDS) {
      const { status, signal, stderr } = await world.run(args, { killAfter: 60_000 });
      if (status !== 0) faults.push(`${args.join(" ")}: ${signal ?? stderr}`);
    }
    assert.deepEqual(faults, []);
    rmSync(user.data, { recursive: true });
    cpSync(saved, user.data, { recursive: true });
  }
  return ledger.audit();
};

export const checks = [{ name: "log: valid events with odd values", run: oddEvents }];
