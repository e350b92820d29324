// npm run bench -- [FOLDER OF REAL SKILLS] [--size usual|ten|year]... [--only START OF A NAME]... [--keep]
import { rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { metered, paired, run } from "../support/measure.ts";
import { baselineOf, CASES, settle } from "./cases.ts";
import { busyWorld, megabytesIn } from "./world.ts";
import { measureYear } from "./year.ts";

const SIZES = [
  { size: "usual", contexts: 1000, events: 100_000 },
  { size: "ten", contexts: 10_000, events: 1_000_000 },
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", multiple: true, default: ["usual", "ten", "year"] },
    only: { type: "string", multiple: true, default: [""] },
    keep: { type: "boolean" },
  },
});
const [real] = positionals;

const print = (name: string, figures: readonly string[], target = "") =>
  console.log(`${name.padEnd(38)}${figures.map((figure) => figure.padStart(9)).join("")}  ${target}`);

for (const [column, { size, contexts, events }] of SIZES.entries()) {
  if (!values.size.includes(size)) continue;
  const world = busyWorld({ contexts, events }, real);
  const { user } = world;
  try {
    const [skills, log] = [user.path(".claude/skills"), world.log].map((folder) => megabytesIn(folder).toFixed(0));
    console.log(`\n${contexts} contexts (${skills} MB), ${events} events (${log} MB), Node ${process.version}`);
    print("", ["ms", "baseline", "median", "p95", "peak MB"], "target");
    for (const one of CASES.filter(({ name }) => values.only.some((start) => name.startsWith(start)))) {
      const [make, baseline] = [one.of(world), baselineOf(one, world)];
      const next = () => {
        const process = make();
        settle(world);
        return process;
      };
      // The first runs fill V8's code cache.
      const peaks = Array.from({ length: Math.ceil(one.runs / 10) }, () => metered(user, next()));
      const { megabytes, workers } = peaks.toSorted((a, b) => b.megabytes - a.megabytes)[0]!;
      const { ms, baselineMs, median, p95 } = paired(
        one.runs,
        () => run(user, baseline).ms,
        () => run(user, next()).ms,
      );
      const ratios = [`${median.toFixed(2)}x`, one.runs >= 20 ? `${p95.toFixed(2)}x` : ""];
      print(
        one.name,
        [ms.toFixed(0), baselineMs.toFixed(0), ...ratios, [megabytes, ...workers].join("+")],
        one.targets?.[column],
      );
    }
  } finally {
    run(user, world.cuelog("refresh"));
    if (values.keep) console.log(`The home is kept in ${user.home}`);
    else rmSync(user.root, { recursive: true, force: true });
  }
}
if (values.size.includes("year")) console.log(`\n${measureYear(real)}`);
