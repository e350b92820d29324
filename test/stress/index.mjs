// npm run stress [-- --quick] [--seed N] [WORD...]: faults, limits and growth. Words choose checks by name.
import { spawn, spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import build from "../support/build.js";
import { inWorld } from "./world.mjs";

const GROUPS = ["kills", "crowd", "disk", "damage", "odd-events", "limits", "growth"];
const CHECKS = (await Promise.all(GROUPS.map((name) => import(`./${name}.mjs`)))).flatMap(({ checks }) => checks);
/** A private mount namespace, in which a check may mount a small disk on a folder of its own. */
const UNSHARE = ["unshare", "--map-root-user", "--mount"];

const { values: options, positionals: words } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean" }, seed: { type: "string", default: "1" }, dist: { type: "string" } },
});

/** Each check has a process of its own, so that one that hangs can be ended. */
const runApart = ({ name, mounts }, dist) =>
  new Promise((resolve) => {
    const self = [process.execPath, ...process.execArgv, fileURLToPath(import.meta.url)];
    const flags = [`--dist=${dist}`, `--seed=${options.seed}`, ...(options.quick ? ["--quick"] : [])];
    const [command, ...args] = [...(mounts ? UNSHARE : []), ...self, ...flags, name];
    const child = spawn(command, args, { timeout: (options.quick ? 5 : 40) * 60_000, killSignal: "SIGKILL" });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
    child.on("close", (status, signal) => resolve({ passed: status === 0, output: output.trim() || signal || "" }));
  });

const runAll = async (dist) => {
  const queue = CHECKS.filter(({ name }) => words.length === 0 || words.some((word) => name.includes(word)));
  const canMount = spawnSync(UNSHARE[0], [...UNSHARE.slice(1), "true"]).status === 0;
  const counts = { passed: 0, failed: 0, skipped: 0 };
  const work = async () => {
    for (let check = queue.shift(); check; check = queue.shift()) {
      const start = Date.now();
      if (check.mounts && !canMount) {
        counts.skipped++;
        console.log(`skip ${check.name}: \`${UNSHARE.join(" ")}\` does not work here`);
        continue;
      }
      const { passed, output } = await runApart(check, dist);
      counts[passed ? "passed" : "failed"]++;
      const seconds = Math.round((Date.now() - start) / 1000);
      console.log(`${passed ? "ok  " : "FAIL"} ${check.name} (${seconds} s)${output && `: ${output}`}`);
    }
  };
  console.log(`Seed ${options.seed}, ${queue.length} checks`);
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, work));
  console.log(`${counts.passed} passed, ${counts.failed} failed${counts.skipped ? `, ${counts.skipped} skipped` : ""}`);
  process.exitCode = counts.failed > 0 || counts.passed === 0 ? 1 : 0;
};

if (options.dist) {
  const failed = (error) => {
    process.exitCode = 1;
    return error.stack;
  };
  console.log(await inWorld(options, CHECKS.find(({ name }) => name === words[0]).run).catch(failed));
} else {
  let dist;
  const remove = build({ provide: (_, folder) => (dist = folder) });
  await runAll(dist).finally(remove);
}
