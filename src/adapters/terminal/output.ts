import * as Effect from "effect/Effect";
import stringWidth from "string-width";
import { paint } from "./text.ts";

const writeTo = (stream: () => NodeJS.WriteStream) => (text: string) =>
  Effect.callback<void>((resume) => void stream().write(`${text}\n`, () => resume(Effect.void)));

/** Results go to stdout. */
export const print = writeTo(() => process.stdout);

/** Everything else goes to stderr. */
export const note = writeTo(() => process.stderr);

/** Prints a result as JSON or for a person. */
export const report = <A>(json: boolean, result: A, describe: (result: A) => string) =>
  print(json ? JSON.stringify(result) : describe(result));

const widthOf = (cell: string): number => (/^[ -~]*$/.test(cell) ? cell.length : stringWidth(cell));

/** Aligned columns without borders. Each cell is one line of text that is already inert. */
export const table = (head: readonly string[], rows: readonly (readonly (string | number)[])[]): string => {
  const grid = [head.map((title) => paint.dim(title)), ...rows.map((row) => row.map(String))];
  const widths: number[] = [];
  for (const row of grid) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
  const padded = (cell: string, at: number) => cell + " ".repeat(widths[at]! - widthOf(cell));
  return (head.length > 0 ? grid : grid.slice(1)).map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
};
