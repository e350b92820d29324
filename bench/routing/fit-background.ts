// Counts in how many skill and agent files each term stands: tsx bench/routing/fit-background.ts FOLDER
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { termsIn } from "../../src/projections/terms.ts";

/** Rarer terms are all alike, and would make the table several times larger. */
const MIN_DOCUMENTS = 3;

const folder = process.argv[2]!;
const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".md"));
const counts = new Map<string, number>();
for (const file of files) {
  const terms = new Set(termsIn(readFileSync(join(folder, file), "utf8")));
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
}
const common = [...counts]
  .filter(([term, count]) => count >= MIN_DOCUMENTS && /^[a-z0-9]+$/.test(term))
  .sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1));
const table = { documents: files.length, counts: common.map(([term, count]) => ` ${term}:${count}`).join("") };
writeFileSync(new URL("../../src/ranking/background.json", import.meta.url), `${JSON.stringify(table)}\n`);
console.log(`${common.length} terms from ${files.length} files`);
