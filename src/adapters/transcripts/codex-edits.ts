import { fields, string } from "./fields.ts";
import type { Edit } from "./turn.ts";

/** One side of a hunk: its unchanged lines, and those with this sign. */
const side = (lines: readonly string[], sign: string): string =>
  lines.flatMap((line) => (line[0] === sign || line[0] === " " ? line.slice(1) : [])).join("\n");

/** The edits in a patch that Codex applied: a map from each path to a new file's content or a unified diff. */
export const editsIn = (changes: unknown): Edit[] =>
  Object.entries(fields(changes)).flatMap(([path, value]): Edit[] => {
    const change = fields(value);
    const file = string(change.move_path) ?? path;
    if (change.type === "add") return [{ file, added: string(change.content) ?? "" }];
    const hunks = (string(change.unified_diff) ?? "").split(/^@@.*\n/m).slice(1);
    return hunks
      .map((hunk) => hunk.split("\n"))
      .map((lines) => ({ file, removed: side(lines, "-"), added: side(lines, "+") }));
  });
