import type { Edit } from "../transcripts/turn.ts";
import { grammarOf } from "./grammars.ts";
import { MAX_SOURCE, outlineOf, readSource, withUnixLines } from "./outline.ts";

/** Each symbol's own lines: those that are in none of its members. */
const bodiesOf = (file: string, text: string): Map<string, string> => {
  const bodies = new Map<string, string>();
  const outline = text === "" ? [] : outlineOf(file, text);
  if (typeof outline === "string") return bodies;
  const lines = text.split("\n");
  const owners = new Array<string[]>(lines.length + 1);
  for (const { name, start, end, parent } of outline) {
    bodies.set(name, "");
    for (let line = start; line <= end; line++) {
      owners[line] = [...(owners[line] ?? []).filter((owner) => owner !== parent?.name).slice(-8), name];
    }
  }
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    for (const name of owners[index + 1] ?? []) bodies.set(name, `${bodies.get(name)}${line}\n`);
  }
  return bodies;
};

/** A text with a part replaced wherever it is, unless that makes it too long to parse. */
const replaced = (text: string, part: string, by: string): string | undefined => {
  const pieces = part === "" ? [text] : text.split(part);
  return pieces.length > 1 && (pieces.length - 1) * by.length <= MAX_SOURCE ? pieces.join(by) : undefined;
};

/** The file before and after an edit: from the transcript, else from the disk while the edit is still there. */
const versionsOf = (edit: Edit): [before: string, after: string] => {
  const added = withUnixLines(edit.added);
  const original = edit.original === undefined ? undefined : withUnixLines(edit.original);
  if (edit.removed === undefined) return [original ?? "", added];
  const removed = withUnixLines(edit.removed);
  const after = original && replaced(original, removed, added);
  if (after !== undefined && original) return [original, after];
  const now = readSource(edit.file);
  const at = "text" in now && added.trim() !== "" ? now.text.indexOf(added) : -1;
  // The parts alone still show the declarations that they hold.
  if (!("text" in now) || at < 0 || at !== now.text.lastIndexOf(added)) return [removed, added];
  return [now.text.slice(0, at) + removed + now.text.slice(at + added.length), now.text];
};

/** The symbols that an edit added, changed or removed. */
export const symbolsEdited = (edit: Edit): string[] => {
  if (!grammarOf(edit.file)) return [];
  const [before, after] = versionsOf(edit).map((text) => bodiesOf(edit.file, text));
  return [...new Set([...after!.keys(), ...before!.keys()])].filter((name) => before!.get(name) !== after!.get(name));
};
