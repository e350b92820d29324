import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());

/** The files that hold a text, in any letter case, as UTF-8 or as the UTF-16 of an index's keys. */
export const filesHolding = (folder, text) =>
  filesUnder(folder).filter((path) =>
    readFileSync(path, "latin1").replaceAll("\0", "").toLowerCase().includes(text.toLowerCase()),
  );
