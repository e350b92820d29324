import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { HOUR } from "../events/time.ts";
import { InputError, onDisk } from "./errors.ts";
import { makePrivateFolder, PRIVATE_FILE, unlessMissing } from "./files.ts";
import { Machine } from "./machine.ts";

/** Linux says more than that a number is taken: whether its process is dead but unreaped, and when it started. */
const statusOf = (pid: number) => {
  const stat = unlessMissing(() => readFileSync(`/proc/${pid}/stat`, "latin1")) ?? "";
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return { isZombie: fields[0] === "Z", start: fields[19] ?? "" };
};

/** In a container, a killed worker may never be reaped, and after a restart the same small numbers come again. */
export const isRunning = (pid: number, start = ""): boolean => {
  try {
    process.kill(pid, 0);
    const status = statusOf(pid);
    return !status.isZombie && (start === "" || start === status.start);
  } catch {
    return false;
  }
};

/** After an hour, the number is taken to belong to some other program. */
const isHeld = (claim: string, pid: number): boolean =>
  unlessMissing(() => isRunning(pid, readFileSync(claim, "latin1")) && Date.now() - statSync(claim).mtimeMs < HOUR) ??
  false;

/** Claims first and looks second, so that of two rivals at least one sees the other. Returns the rival's id. */
const rivalOf = (folder: string, name: string): number | undefined => {
  const mine = join(folder, `${name}.${process.pid}`);
  makePrivateFolder(folder);
  try {
    writeFileSync(mine, statusOf(process.pid).start, { mode: PRIVATE_FILE });
  } catch (error) {
    // On a full disk, an empty claim will do.
    if (!existsSync(mine)) throw error;
  }
  for (const file of readdirSync(folder)) {
    const pid = Number(file.slice(name.length + 1));
    if (!file.startsWith(`${name}.`) || pid === process.pid) continue;
    if (isHeld(join(folder, file), pid)) {
      rmSync(mine);
      return pid;
    }
    rmSync(join(folder, file), { force: true });
  }
  return undefined;
};

/**
 * Runs maintenance one process at a time; appends never wait for it. A claim names its process, so a kill frees it
 * at once. A lock that expires by time would be held too long after a kill, and lost during long synchronous work.
 */
export const exclusively = (name: string, patienceSeconds = 120) =>
  Effect.fnUntraced(function* <A, E, R>(effect: Effect.Effect<A, E, R>) {
    const folder = join((yield* Machine).data, "locks");
    const giveUp = Date.now() + patienceSeconds * 1000;
    for (;;) {
      const rival = yield* onDisk("lock", folder, () => rivalOf(folder, name));
      if (rival === undefined) break;
      if (Date.now() >= giveUp) {
        return yield* new InputError({ message: `another cuelog (process ${rival}) is busy; try again when it ends` });
      }
      yield* Effect.sleep(10 + Math.random() * 60);
    }
    const release = Effect.sync(() => rmSync(join(folder, `${name}.${process.pid}`), { force: true }));
    return yield* Effect.ensuring(effect, release);
  });
