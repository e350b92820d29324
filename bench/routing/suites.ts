import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { CatalogRow, PromptRow } from "../../src/ranking/evaluate.ts";

export interface Suite {
  readonly name: string;
  readonly catalog: CatalogRow[];
  readonly prompts: PromptRow[];
}

const rowsOf = (path: string) =>
  readFileSync(path, "utf8")
    .split("\n")
    .flatMap((line) => (line.trim() ? JSON.parse(line.trim()) : []));

/** Each sub-folder that holds a `catalog.ndjson` and a `prompts.ndjson`. */
export const suitesIn = (folder: string): Suite[] =>
  readdirSync(folder)
    .filter((name) => existsSync(join(folder, name, "prompts.ndjson")))
    .map((name) => ({
      name,
      catalog: rowsOf(join(folder, name, "catalog.ndjson")),
      prompts: rowsOf(join(folder, name, "prompts.ndjson")),
    }));

export const points = (share: number | null): string => (share === null ? "-" : (share * 100).toFixed(1));
