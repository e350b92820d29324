// One check's user, with the sample catalog, a clock, seeded chance, and processes that run side by side.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { isRunning } from "../../src/adapters/lock.ts";
import { installCatalog } from "../support/catalog.js";
import { randomFrom } from "../support/history.js";
import { makeUser } from "../support/user.js";

const PROBE = fileURLToPath(new URL("probe.cjs", import.meta.url));

const newWorld = ({ dist, seed, quick }) => {
  const user = installCatalog(makeUser(dist));
  const notesPath = join(user.root, "notes.ndjson");
  writeFileSync(notesPath, "");
  const next = randomFrom(Math.imul(Number(seed), 2654435761));
  const below = (limit) => Math.floor(next() * limit);
  const ended = new Set();

  const world = {
    user,
    now: Date.parse("2026-03-01T09:00Z"),
    random: { next, below, of: (items) => items[below(items.length)] },
    /** The first in a quick run, the second in a full one. */
    scale: (small, full) => (quick ? small : full),
    notes: () => readFileSync(notesPath, "utf8").split("\n").slice(0, -1).map(JSON.parse),

    /** `killAfter` is in milliseconds; for `killAt`, see the probe. */
    run: (args, { input = "", killAfter = 180_000, killAt = "", heapMegabytes = 2048 } = {}) =>
      new Promise((resolve) => {
        const env = {
          ...user.env,
          CUELOG_NOW: new Date(world.now).toISOString(),
          NODE_OPTIONS: `--require ${JSON.stringify(PROBE)} --max-old-space-size=${heapMegabytes}`,
          STRESS_NOTES: notesPath,
          STRESS_KILL: killAt,
        };
        const options = { env, cwd: user.project, timeout: killAfter, killSignal: "SIGKILL" };
        const child = spawn(process.execPath, [join(dist, "cuelog.cjs"), ...args], options);
        const texts = { stdout: "", stderr: "" };
        for (const name in texts) child[name].setEncoding("utf8").on("data", (text) => (texts[name] += text));
        // A refusal or a kill closes the pipe early.
        child.stdin.on("error", () => {}).end(input);
        child.on("close", (status, signal) => resolve({ status, signal, pid: child.pid, ...texts }));
      }),

    /** Runs a command with `--json`, which must succeed. */
    async json(args, options) {
      const { status, signal, stdout, stderr } = await world.run([...args, "--json"], options);
      assert.equal(status, 0, `cuelog ${args.join(" ")} ended with ${status ?? signal}: ${stderr}${stdout}`);
      return JSON.parse(stdout);
    },

    /** Waits for the workers that hooks left running. */
    async settle() {
      for (const { worker } of world.notes().filter(({ worker }) => worker && !ended.has(worker))) {
        for (const giveUp = Date.now() + 180_000; isRunning(worker); await sleep(20))
          assert(Date.now() < giveUp, `worker ${worker} does not end`);
        ended.add(worker);
      }
    },
  };
  return world;
};

export const inWorld = async (options, check) => {
  const world = newWorld(options);
  try {
    return await check(world);
  } finally {
    await world.settle();
    rmSync(world.user.root, { recursive: true, force: true });
  }
};
