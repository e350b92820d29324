// Times each kind of lookup against a bare Node start. Usage: npm run bench:recall -- [EXCHANGES]
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { selectingLines } from "../../test/recall/support.js";
import { makeUser } from "../../test/support/user.js";
import { prose } from "../import/generate.ts";
import { BARE, paired, run } from "../support/measure.ts";
import { exchangeOf, fileOf, SOURCE, symbolOf } from "./exchanges.ts";

const count = Number(process.argv[2] ?? 50_000);
const [RUNS, BATCH, TARGET] = [15, 5000, 4];
/** These come after the snapshot, as they do between two of its rewrites. */
const TAIL = 40;

const timed = (work: () => unknown): number => {
  const start = performance.now();
  work();
  return performance.now() - start;
};

const user = makeUser(resolve("dist"));
const add = (from: number, to: number) => {
  const exchanges = Array.from({ length: to - from }, (_, n) => exchangeOf(from + n, count, user.project, Date.now()));
  const { status, stderr } = user.run(["append"], { input: exchanges.map((one) => JSON.stringify(one)).join("\n") });
  if (status !== 0) throw new Error(stderr);
};
let sessions = 0;
const command = (...args: string[]) => user.json(["recall", ...args]).length > 0;
const hook = (file: string, words: string) =>
  user.prompt(selectingLines(user, file, 3, 5, words), { session: `new-${sessions++}` }) !== "";

try {
  user.write(`shop/${fileOf(0)}`, SOURCE);
  user.write("shop/src/imports.ts", 'import "./main.ts";\n'.repeat(9));
  for (let from = 0; from < count - TAIL; from += BATCH) add(from, Math.min(from + BATCH, count - TAIL));
  const indexing = timed(() => user.run(["refresh"]));
  console.log(`${count} exchanges; indexing them all takes ${(indexing / 1000).toFixed(1)} s`);
  add(count - TAIL, count);
  user.start();

  const words = prose(6);
  const lookups = {
    "recall --symbol": () => command("--symbol", symbolOf(0)),
    "recall --symbol, in a tenth of all": () => command("--symbol", "main", "--file", "src/main.ts"),
    "recall --at": () => command("--at", `${fileOf(0)}:3-5`),
    "recall, six words": () => command(words),
    "hook, by the symbol": () => hook(fileOf(0), `why did we do this about ${words}?`),
    "hook, by the words": () => hook("src/imports.ts", `what did we decide about ${words}?`),
  };
  const rows = Object.entries(lookups).map(([lookup, finds]) => {
    if (!finds()) throw new Error(`${lookup} found nothing`);
    const { ms, baselineMs, median } = paired(
      RUNS,
      () => run(user, BARE).ms,
      () => timed(finds),
    );
    return { lookup, ms: Math.round(ms), "bare ms": Math.round(baselineMs), ratio: Number(median.toFixed(1)) };
  });
  console.table(rows);
  console.log(`The slowest takes ${Math.max(...rows.map(({ ratio }) => ratio))}x a bare start (target ${TARGET}x)`);
} finally {
  rmSync(user.root, { recursive: true, force: true });
}
