// Times `cuelog grades` against a bare Node start. Usage: tsx bench/grades/index.ts [CONTEXTS EVENTS]
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { makeUser } from "../../test/support/user.js";
import { makeHistory } from "./history.ts";

const RUNS = 15;
const given = process.argv.slice(2).map(Number);
const sizes =
  given.length > 0
    ? [given]
    : [
        [1000, 100_000],
        [10_000, 1_000_000],
      ];

const timed = (run: () => { status: number | null }): number => {
  const start = performance.now();
  if (run().status !== 0) throw new Error("the command failed");
  return performance.now() - start;
};
const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1]!;

for (const [contexts, events] of sizes) {
  const user = makeUser(resolve("dist"));
  try {
    makeHistory(user, contexts!, events!, Date.now());
    const first = timed(() => user.run(["grades"]));
    console.log(
      `${contexts} contexts, ${events} events; the first run after a catalog change takes ${first.toFixed(0)} ms`,
    );
    for (const args of [["grades"], ["grades", "--json"]]) {
      // In turns, so that a busy machine slows both alike.
      const pairs = Array.from({ length: RUNS }, () => [
        timed(() => spawnSync(process.execPath, ["-e", "0"], { env: user.env })),
        timed(() => user.run(args)),
      ]);
      const [bare, ours] = [0, 1].map((side) => median(pairs.map((pair) => pair[side]!))) as [number, number];
      console.log(
        `  ${args.join(" ")}: ${ours.toFixed(0)} ms, ${(ours / bare).toFixed(1)}x a bare start of ${bare.toFixed(0)} ms`,
      );
    }
  } finally {
    rmSync(user.root, { recursive: true, force: true });
  }
}
