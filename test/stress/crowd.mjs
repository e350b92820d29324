// Many processes at once, and a clock that misbehaves.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DAY, HOUR } from "../../src/events/time.ts";
import { ASKS } from "../support/catalog.js";
import { filesHolding } from "../support/files.js";
import { newLedger, succeeds } from "./ledger.mjs";

const HOOKS = 20;

const crowd = async (world) => {
  const { random, scale, user } = world;
  const ledger = newLedger(world);
  await ledger.live(4, 12);
  for (let round = 0; round < scale(1, 8); round++) {
    const secret = `nightjar${round}x`;
    await ledger.prompt({ text: `${ASKS.sql} of ${secret}` });
    ledger.converse(200);

    // Hooks start on both sides of midnight, in any order, so some write to a day that others have already left.
    const midnight = (Math.floor(world.now / DAY) + 1) * DAY;
    world.now = midnight - 1000;
    let busy = true;
    const later = (start) => sleep(random.below(1500)).then(() => succeeds(start()));
    const upkeep = Promise.all([
      later(() => world.run(["compact"])),
      later(() => world.run(["forget", "--match", secret, "--yes"])),
      later(() => ledger.import()),
    ]).finally(() => (busy = false));
    const lanes = Array.from({ length: HOOKS }, async (_, lane) => {
      for (let call = 0; call < 2 || (busy && call < scale(4, 10)); call++) {
        world.now = midnight + (call === 0 || random.below(4) === 0 ? -1000 : 1000);
        await (lane === 0 ? succeeds(ledger.append()) : ledger.anyHook());
      }
    });
    await Promise.all([upkeep, ...lanes]);
    world.now = midnight + HOUR;
    await ledger.audit();
    assert.deepEqual(filesHolding(user.data, secret), []);
    await ledger.live(1, 11);
  }
  return ledger.audit();
};

const coldCrowd = async (world) => {
  const ledger = newLedger(world);
  await Promise.all(Array.from({ length: HOOKS }, () => ledger.anyHook()));
  return ledger.audit();
};

const clock = async (world) => {
  const ledger = newLedger(world);
  await ledger.live(3, 20);
  const jumps = [2000, HOUR, 3 * DAY, 45 * DAY, world.now];
  for (const jump of world.scale(jumps.slice(2), [...jumps, ...jumps])) {
    await succeeds(world.run(["compact"]));
    const right = world.now;
    world.now -= jump;
    await ledger.live(1, 0);
    await succeeds(world.run(["compact"]));
    await ledger.audit();
    world.now = right;
    await ledger.live(1, 2);
  }
  // A clock that ran a year ahead, with a compaction meanwhile, is put right.
  world.now += 400 * DAY;
  await ledger.live(1, 0);
  world.now -= 400 * DAY;
  await ledger.live(2, 1);
  await succeeds(world.run(["compact"]));
  return ledger.audit();
};

export const checks = [
  { name: "crowd: 20 hooks across midnight, beside compact, forget and import", run: crowd },
  { name: "crowd: 20 hooks on an empty data folder", run: coldCrowd },
  { name: "clock: jumps back, as far as 1970", run: clock },
];
