// Files that were changed behind cuelog's back.
import assert from "node:assert/strict";
import { appendFileSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DAY } from "../../src/events/time.ts";
import { ASKS } from "../support/catalog.js";
import { filesUnder } from "../support/files.js";
import { newLedger, succeeds } from "./ledger.mjs";

const noise = ({ below }, length) => Buffer.from(Array.from({ length }, () => below(256)));

const QUESTIONS = [["route", ASKS.sql], ["search", "refunds", "docker"], ["why"], ["grades"], ["recall", "migration"]];

/** Whatever happens to the cache, every answer stays the same. */
const cacheCheck = (what, harm) => ({
  name: `cache: ${what}`,
  async run(world) {
    const { random, scale, user } = world;
    const ledger = newLedger(world);
    ledger.converse(300);
    await succeeds(ledger.import());
    await ledger.live(1, 0);
    for (let round = 0; round < scale(2, 20); round++) {
      const question = QUESTIONS[round % QUESTIONS.length];
      await succeeds(world.run(["refresh"]));
      const before = await world.json(question);
      const files = filesUnder(join(user.data, "cache"));
      const harmSome = () => harm(round < 2 ? files : files.filter(() => random.below(3) === 0), world);
      if (round % 2 === 0) {
        harmSome();
        assert.deepEqual(await world.json(question), before);
      } else {
        // Here hooks meet the damage first.
        harmSome();
        await Promise.all([ledger.prompt(), ledger.anyHook()]);
      }
      await succeeds(ledger.import());
      await world.settle();
    }
    return ledger.audit();
  },
});

const each =
  (change) =>
  (files, { random }) => {
    for (const path of files) writeFileSync(path, change(readFileSync(path), random));
  };

const truncated = each((bytes, { below }) => bytes.subarray(0, below(4) ? below(bytes.length) : 0));

const garbled = each((bytes, random) => {
  for (let spots = 1 + random.below(40); spots > 0; spots--) noise(random, 8).copy(bytes, random.below(bytes.length));
  return bytes;
});

/** Another build keeps its files in a folder of its own, in a format that may be anything. */
const foreign = (files, world) => {
  const root = join(world.user.data, "cache");
  garbled(files, world);
  for (const name of readdirSync(root)) renameSync(join(root, name), join(root, `0${name}`));
  writeFileSync(join(root, "routing.snapshot"), '{"version":0}');
};

/** A backup is restored: each file is sound, but goes with an earlier log. */
const older = () => {
  const first = new Map();
  return (files) => {
    for (const path of files) {
      if (first.has(path)) writeFileSync(path, first.get(path));
      else first.set(path, readFileSync(path));
    }
  };
};

const logCheck = (what, fault, lineOf) => ({
  name: `log: ${what}`,
  async run(world) {
    const { random, scale, user } = world;
    const [ledger, folder] = [newLedger(world), join(user.data, "log")];
    const added = [];
    await ledger.live(1);
    for (let round = 0; round < scale(3, 20); round++) {
      added.push(Buffer.from(lineOf(random, round)));
      appendFileSync(join(folder, readdirSync(folder).sort().at(-1)), added.at(-1));
      if (random.below(3) === 0) world.now += DAY;
      if (random.below(5) === 0) await world.settle().then(() => rmSync(join(user.data, "cache"), { recursive: true }));
      await Promise.all([ledger.prompt(), ledger.anyHook(), succeeds(ledger.append())]);
    }
    await ledger.audit();
    assert.match((await world.run(["doctor"])).stdout, new RegExp(`\\.ndjson:\\d+.*(?:${fault})`));

    world.now += 40 * DAY;
    assert((await world.json(["compact"])).compacted);
    const log = Buffer.concat(filesUnder(folder).map((path) => readFileSync(path)));
    const lines = added.flatMap((bytes) => bytes.toString("latin1").split("\n")).filter((line) => line.trim());
    assert(
      lines.every((line) => log.includes(line, 0, "latin1")),
      "compaction dropped a line that it could not read",
    );
    return ledger.audit();
  },
});

const eventLine = (fields) => JSON.stringify({ v: 1, at: "2026-03-01T09:00:00Z", ...fields });

export const checks = [
  cacheCheck("truncated", truncated),
  cacheCheck("garbled", garbled),
  cacheCheck("from another version", foreign),
  cacheCheck("older than the log", older()),
  logCheck("a torn tail", "is not JSON", ({ below }, round) =>
    eventLine({ id: `torn-${round}`, type: "prompt", session: "s", text: "café" }).slice(0, -1 - below(80)),
  ),
  logCheck("garbage in the middle", "is not JSON", (random) =>
    Buffer.concat([noise(random, 3000), Buffer.alloc(random.below(5000)), Buffer.from('\nnull\n{"v":1}\n')]),
  ),
  logCheck("events from a newer version", "newer", ({ of }, round) => {
    const fields = of([{ v: 2, type: "mute", context: "docker-slim" }, { type: "invented-later" }]);
    return `${eventLine({ id: `newer-${round}`, ...fields })}\n`;
  }),
];
