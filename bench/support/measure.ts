// Whole processes, each timed beside a baseline in the same run.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Process {
  /** Node's arguments. */
  readonly args: readonly string[];
  readonly input?: string;
}

export interface Where {
  readonly env: Record<string, string>;
  readonly project: string;
}

export const BARE: Process = { args: ["-e", "0"] };

export const run = ({ env, project }: Where, { args, input = "" }: Process) => {
  const start = performance.now();
  const result = spawnSync(process.execPath, args, { env, cwd: project, input, maxBuffer: 2 ** 28 });
  const ms = performance.now() - start;
  if (result.status !== 0) throw new Error(`node ${args.join(" ")} exited ${result.status}: ${result.stderr}`);
  return { ms, stdout: result.stdout.toString(), stderr: result.stderr.toString() };
};

const METER = fileURLToPath(new URL("meter.cjs", import.meta.url));

let meters = 0;

/** A run that also tells its peak memory, and that of each worker that it waited for. */
export const metered = ({ env, project }: Where, process: Process) => {
  const notes = join(env.HOME!, `meter-${meters++}`);
  writeFileSync(notes, "");
  const result = run(
    { project, env: { ...env, METER: notes, NODE_OPTIONS: `--require ${JSON.stringify(METER)}` } },
    process,
  );
  const peaks = readFileSync(notes, "utf8").trim().split("\n").map(Number).reverse();
  rmSync(notes);
  return { ...result, megabytes: peaks[0]!, workers: peaks.slice(1) };
};

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!;

/** Times two things in turns, so that a busy machine slows both alike. Ratios are to the baseline's median. */
export const paired = (runs: number, baseline: () => number, subject: () => number) => {
  const pairs = Array.from({ length: runs }, () => [baseline(), subject()] as const);
  const [theirs, ours] = [pairs.map(([ms]) => ms), pairs.map(([, ms]) => ms)];
  const [baselineMs, ms] = [quantile(theirs, 0.5), quantile(ours, 0.5)];
  return { baselineMs, ms, median: ms / baselineMs, p95: quantile(ours, 0.95) / baselineMs };
};
