import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseMarkdown } from "../../src/adapters/catalog/front-matter.ts";
import type { CatalogRow, PromptRow } from "../../src/ranking/evaluate.ts";

export interface Suite {
  readonly name: string;
  readonly catalog: CatalogRow[];
  readonly prompts: PromptRow[];
}

const OWN = fileURLToPath(new URL("../../fixtures/suite", import.meta.url));

const rowsOf = (path: string) =>
  readFileSync(path, "utf8")
    .split("\n")
    .flatMap((line) => (line.trim() ? JSON.parse(line.trim()) : []));

const suiteAt = (name: string, folder: string): Suite => ({
  name,
  catalog: rowsOf(join(folder, "catalog.ndjson")),
  prompts: rowsOf(join(folder, "prompts.ndjson")),
});

/** Each sub-folder that holds a `catalog.ndjson` and a `prompts.ndjson`. */
export const suitesIn = (folder: string): Suite[] =>
  readdirSync(folder)
    .sort()
    .filter((name) => ["catalog", "prompts"].every((file) => existsSync(join(folder, name, `${file}.ndjson`))))
    .map((name) => suiteAt(name, join(folder, name)));

/** Short prompts against one-line descriptions, which the public suites lack. Model-labelled. */
export const ownSuite = (): Suite => suiteAt("short-prompts", OWN);

/** The folder of suites named on the command line; without a usable one, the process ends. */
export const folderArgument = (): string => {
  const folder = process.argv.slice(2).find((argument) => !argument.startsWith("--"));
  if (folder && statSync(folder, { throwIfNoEntry: false })?.isDirectory() && suitesIn(folder).length > 0)
    return folder;
  console.error("Name a folder whose sub-folders each hold catalog.ndjson and prompts.ndjson, such as fixtures.");
  return process.exit(2);
};

export const points = (share: number | null): string => (share === null ? "-" : (share * 100).toFixed(1));

/** As Markdown, lined up. */
export const printTable = (head: readonly string[], rows: readonly (readonly string[])[]): void => {
  const widths = head.map((title, at) => Math.max(3, title.length, ...rows.map((row) => row[at]?.length ?? 0)));
  const line = (row: readonly string[]) =>
    `| ${widths.map((width, at) => (row[at] ?? "-").padEnd(width)).join(" | ")} |`;
  console.log(`${[head, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n")}\n`);
};

/**
 * Short prompts against a large catalog of full skills: the files behind the background table, which are not ours to
 * ship. Model-labelled. The silent prompts are those of our own suite.
 */
export const publicSkillsSuite = (folder: string): Suite => {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".md"));
  const rows = files.sort().map((file) => {
    const { fields, body } = parseMarkdown(readFileSync(join(folder, file), "utf8"));
    const name = basename(file.replace(/([\\/]SKILL|\.agent)?\.md$/, ""));
    return { name, description: String(fields.description ?? ""), body: body.slice(0, 20_000) };
  });
  const silent = ownSuite().prompts.filter(({ expect }) => expect?.length === 0);
  return {
    name: "public-skills",
    catalog: [...new Map(rows.map((row) => [row.name, row])).values()],
    prompts: [...rowsOf(join(OWN, "public-skills.ndjson")), ...silent],
  };
};
