// Times `cuelog import` beside a bare JSON.parse pass: npm run bench:import [-- MEGABYTES]
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { metered } from "../support/measure.ts";
import { generate, prose, SKILLS } from "./generate.ts";

const near = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const megabytes = Number(process.argv[2] ?? 2000);
const home = mkdtempSync(join(tmpdir(), "cuelog-bench-"));
const projects = join(home, ".claude", "projects");

const measure = (...args: string[]) => {
  const { ms, megabytes, stdout } = metered({ env: { HOME: home }, project: home }, { args });
  return { seconds: Math.round(ms / 10) / 100, "peak MB": megabytes, added: stdout && JSON.parse(stdout).added };
};

try {
  for (const name of SKILLS) {
    const folder = join(home, ".claude", "skills", name);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "SKILL.md"), `---\ndescription: ${prose(25)}\n---\n${prose(400)}\n`);
  }
  generate(projects, megabytes * 1e6);
  const cuelog = (...args: string[]) => measure(near("../../dist/cuelog.cjs"), ...args);
  /** An import leaves this to a worker. Wait for that one, and do its work again under the meter. */
  const indexForRecall = () => {
    cuelog("refresh", "--recall");
    const cache = join(home, ".cuelog", "cache");
    for (const build of readdirSync(cache)) rmSync(join(cache, build, "recall.snapshot"));
    return cuelog("refresh", "--recall");
  };
  const rows = {
    "JSON.parse": measure(near("parse-only.cjs"), projects),
    import: cuelog("import", "--json"),
    "recall index": indexForRecall(),
    "import again": cuelog("import", "--json"),
  };
  console.table(rows);
  const ratio = rows.import.seconds / rows["JSON.parse"].seconds;
  console.log(
    `${megabytes} MB: ${ratio.toFixed(2)}x a bare pass (target 2x), ${rows.import["peak MB"]} MB (target 300)`,
  );
} finally {
  rmSync(home, { recursive: true, force: true });
}
