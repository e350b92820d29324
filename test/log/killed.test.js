// Each command is killed at every one of its changes to the disk in turn. `npm run stress` does so at random, at length.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, rmSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { filesIn } from "../../src/adapters/files.ts";
import { filesHolding } from "../support/files.js";
import { newUser } from "../support/index.js";

const PROBE = fileURLToPath(new URL("../stress/probe.cjs", import.meta.url));

/** Calls `check` after each kill, always from the same start, until the files say that the part of interest `isPast`. */
const killedAtEachChange = (user, args, isPast, check) => {
  const [start, notes] = [`${user.root}/start`, `${user.root}/notes`];
  cpSync(user.home, start, { recursive: true, preserveTimestamps: true });
  for (let change = 1; ; change++) {
    const env = {
      NODE_OPTIONS: `--require ${JSON.stringify(PROBE)}`,
      STRESS_NOTES: notes,
      STRESS_KILL: `${change} 0.9`,
    };
    if (user.run(args, { env }).status !== null) return change - 1;
    const isLast = isPast();
    check();
    if (isLast) return change;
    rmSync(user.home, { recursive: true });
    cpSync(start, user.home, { recursive: true, preserveTimestamps: true });
  }
};

test("a killed forget is finished by the next, even in the middle of a line", () => {
  const user = newUser();
  const answer = `${"a long answer ".repeat(1000)}about nightjar`;
  const exchange = { type: "exchange", session: "s", key: "k", place: "/", prompt: "", answer, files: [], symbols: [] };
  user.json(["append"], { input: JSON.stringify(exchange) });
  const isErased = () => filesHolding(user.data, "nightjar").length === 0;
  const forget = ["forget", "--session", "s", "--yes"];
  const kills = killedAtEachChange(user, forget, isErased, () => {
    user.json(forget);
    expect(filesHolding(user.data, "nightjar")).toEqual([]);
    expect(user.run(["log", "--type", "erased", "--json"]).stdout).toContain('"key":"k"');
  });
  expect(kills).toBeGreaterThan(3);
});

test("a killed init leaves the settings their mode, and uninstall their bytes", () => {
  const user = newUser();
  const settings = '{"model":  "opus"}';
  const path = user.write(".claude/settings.json", settings);
  chmodSync(path, 0o644);
  // Indexed beforehand, so that few changes come before those to the settings.
  user.run(["refresh"]);
  const isInstalled = () => user.read(path) !== settings;
  const kills = killedAtEachChange(user, ["init", "--yes"], isInstalled, () => {
    const hasBackup = filesIn(user.path(".claude")).length > 1;
    for (const command of hasBackup ? ["init", "uninstall"] : []) expect(user.run([command, "--yes"]).status).toBe(0);
    expect([user.read(path), statSync(path).mode & 0o777]).toEqual([settings, 0o644]);
  });
  expect(kills).toBeGreaterThan(3);
});

test.runIf(process.platform === "linux")(
  "a lock is free if its process is unreaped, or its number was reused",
  async () => {
    const user = newUser();
    // `sleep` never reaps the child that the shell leaves it.
    const parent = spawn("sh", ["-c", "sleep 0.2 & echo $!; exec sleep 600"]);
    onTestFinished(() => parent.kill());
    const [zombie] = await once(parent.stdout, "data");
    user.write(`.cuelog/locks/log.${Number(zombie)}`, "");
    user.write(`.cuelog/locks/log.${parent.pid}`, "1");
    expect(user.run(["compact"]).status).toBe(0);
  },
);
