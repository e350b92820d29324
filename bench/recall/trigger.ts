// How often the trigger fires on each kind of labelled prompt. With --misses it lists those that it got wrong.
import { readFileSync } from "node:fs";
import { intentOf } from "../../src/ranking/trigger/intent.ts";

interface Row {
  readonly label: "past" | "rework" | "edit" | "other";
  readonly language: string;
  readonly prompt: string;
}

const files = process.argv.slice(2).filter((arg) => arg !== "--misses");
const fires = ({ prompt }: Row) => intentOf(prompt).intent !== "neither";
const share = (rows: readonly Row[]) => `${rows.filter(fires).length}/${rows.length}`;

for (const file of files.length > 0
  ? files
  : ["prompts", "tuning", "held-out"].map((name) => `fixtures/recall/${name}.ndjson`)) {
  const rows: Row[] = readFileSync(file, "utf8")
    .trim()
    .split(/\s*\n/)
    .map((line) => JSON.parse(line));
  console.log(file);
  for (const label of ["past", "rework", "edit", "other"]) {
    const labelled = rows.filter((row) => row.label === label);
    const languages = [...new Set(labelled.map(({ language }) => language))];
    const parts = languages.map((each) => `${each} ${share(labelled.filter(({ language }) => language === each))}`);
    console.log(`  ${label.padEnd(7)}fires on ${share(labelled).padEnd(8)} ${parts.join("  ")}`);
    const wrong = labelled.filter((row) => fires(row) !== (label === "past" || label === "rework"));
    if (process.argv.includes("--misses"))
      for (const { prompt } of wrong) console.log(`    ${prompt}  [${intentOf(prompt).cue}]`);
  }
}
