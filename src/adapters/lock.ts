import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { HOUR } from "../events/time.ts";
import { InputError, onDisk } from "./errors.ts";
import { makePrivateFolder, PRIVATE_FILE } from "./files.ts";
import { Machine } from "./machine.ts";

const isHeld = (claim: string, pid: number): boolean => {
  try {
    process.kill(pid, 0);
    // After this long, the number belongs to some other program.
    return Date.now() - statSync(claim).mtimeMs < HOUR;
  } catch {
    return false;
  }
};

/** Claims first and looks second, so that of two rivals at least one sees the other. Returns the rival's id. */
const rivalOf = (folder: string, name: string): number | undefined => {
  const mine = join(folder, `${name}.${process.pid}`);
  makePrivateFolder(folder);
  writeFileSync(mine, "", { mode: PRIVATE_FILE });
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
