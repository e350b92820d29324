import Table from "cli-table3";
import * as Effect from "effect/Effect";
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

const EDGES = "top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid";
const chars = {
  ...Object.fromEntries(`${EDGES} right right-mid`.split(" ").map((edge) => [edge, ""])),
  middle: "  ",
};

/** Aligned columns without borders. Cells hold text that is already inert. */
export const table = (head: readonly string[], rows: readonly (readonly (string | number)[])[]): string => {
  const grid = new Table({
    head: head.map((title) => paint.dim(title)),
    chars,
    style: { head: [], border: [], compact: true, "padding-left": 0, "padding-right": 0 },
  });
  for (const row of rows) grid.push([...row]);
  return grid.toString().replace(/ +$/gm, "");
};
