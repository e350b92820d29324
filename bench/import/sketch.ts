// How often the sketch names the symbols that the parser does, for a one-line edit: npx tsx bench/import/sketch.ts FOLDER
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { symbolsSketched } from "../../src/adapters/import/sketch.ts";
import { symbolsEdited } from "../../src/adapters/recall/edited.ts";
import { grammarOf } from "../../src/adapters/recall/grammars.ts";

// The bundle loads its parser with `require`.
Object.assign(globalThis, { require: createRequire(import.meta.url) });

const folder = process.argv[2] ?? "src";
const EDITS_A_FILE = 5;
const rows: Record<string, { edits: number; same: number }> = {};

for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(grammarOf).sort().slice(0, 300)) {
  const file = join(folder, name);
  const original = readFileSync(file, "utf8");
  const lines = original.split("\n").filter((line) => /\w/.test(line) && original.split(line, 3).length === 2);
  for (const removed of lines.filter((_, index) => (index + 1) % Math.ceil(lines.length / EDITS_A_FILE) === 0)) {
    const edit = { file, original, removed, added: `${removed} ` };
    const parsed = symbolsEdited(edit);
    if (parsed.length === 0) continue;
    rows[extname(file)] ??= { edits: 0, same: 0 };
    const row = rows[extname(file)]!;
    row.edits++;
    if (symbolsSketched(edit).some((symbol) => parsed.includes(symbol))) row.same++;
  }
  await setImmediate();
}
console.table(rows);
