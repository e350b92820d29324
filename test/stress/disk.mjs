// A disk that fills up or turns read-only. It is a small tmpfs over the check's own home, in a private mount
// namespace: permissions alone would not stop root.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { DAY } from "../../src/events/time.ts";
import { installCatalog } from "../support/catalog.js";
import { newLedger, succeeds } from "./ledger.mjs";

const PAGE = 4096;
const SETTINGS = '{ "model": "opus" }\n';

const onSmallDisk = (name, check) => ({
  name,
  mounts: true,
  async run(world) {
    const { user } = world;
    execFileSync("mount", ["-t", "tmpfs", "-o", "size=24m", "tmpfs", user.home]);
    try {
      mkdirSync(`${user.project}/.git`, { recursive: true });
      installCatalog(user).write(".claude/settings.json", SETTINGS);
      const ledger = newLedger(world);
      await ledger.live(3, 16);
      await check(world, ledger);
      ledger.diskFails = false;
      for (const args of [["unpark", "--all"], ["compact"]]) await succeeds(world.run(args));
      await succeeds(ledger.import());
      assert.equal(readFileSync(user.path(".claude/settings.json"), "utf8"), SETTINGS);
      return await ledger.audit();
    } finally {
      await world.settle();
      execFileSync("umount", ["--lazy", user.home]);
    }
  },
});

/** A command does its work, or says in one line what the disk refused. */
const worksOrSays = (cause, { status, stderr }) => {
  if (status !== 0) assert.match(`${status} ${stderr}`, new RegExp(`^1 (?:.*\n)*cuelog: .*(?:${cause})`));
  return status === 0;
};

const writers = (world, ledger) => [
  ledger.append,
  ledger.import,
  () => world.run(["compact"]),
  () => world.run(["replay"]),
  () => world.run(["forget", "--match", "couriers", "--yes"]),
  () => world.run(["park", "sql-review", "test-writer"]),
  () => world.run(["unpark", "--all"]),
];

/** What only reads must go on working. */
const readersWork = async (world) => {
  for (const args of [["why"], ["search", "docker"], ["list"], ["grades"], ["recall", "refund"]])
    await world.json(args);
};

const full = async (world, ledger) => {
  const { random, user } = world;
  const ballast = user.path("ballast");
  let refusals = 0;
  for (let round = 0; round < world.scale(2, 16); round++) {
    ledger.converse(40);
    if (round % 4 === 3) rmSync(`${user.data}/cache`, { recursive: true });
    const { bavail, bsize } = statfsSync(user.home);
    writeFileSync(
      ballast,
      Buffer.alloc(bavail * bsize - PAGE * (round === 0 ? 0 : random.below(2 ** random.below(6)))),
    );
    ledger.diskFails = true;
    if (round === 0) await readersWork(world);
    for (const write of writers(world, ledger)) {
      const [result] = await Promise.all([write(), ledger.anyHook()]);
      if (!worksOrSays("no space left|disk is full", result)) refusals++;
    }
    await world.settle();
    rmSync(ballast);
    ledger.diskFails = false;
    await ledger.audit();
    world.now += 7 * DAY;
  }
  assert(refusals > 0, "the disk never filled");
};

const readOnly = async (world, ledger) => {
  const remount = (mode) => execFileSync("mount", ["-o", `remount,bind,${mode}`, world.user.home]);
  ledger.converse(5);
  remount("ro");
  ledger.diskFails = true;
  for (const call of [ledger.start, ledger.prompt, ledger.pick, ledger.stop]) assert.equal((await call()).stdout, "");
  for (const write of writers(world, ledger).slice(0, -1)) assert(!worksOrSays("read-only file system", await write()));
  await readersWork(world);
  assert.match((await world.run(["doctor"])).stdout, /read-only|cannot be written/);
  await world.settle();
  remount("rw");
};

export const checks = [onSmallDisk("disk: full", full), onSmallDisk("disk: read-only", readOnly)];
