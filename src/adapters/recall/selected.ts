import { resolve } from "node:path";
import { redact } from "../../events/redact.ts";
import { dotted } from "../../projections/exchanges.ts";
import type { Anchor } from "../../ranking/anchor.ts";
import { isDistinctive } from "../../ranking/recollect.ts";
import type { Selection } from "../hosts/host.ts";
import { grammarOf } from "./grammars.ts";
import { type Declared, MAX_SOURCE, outlineOf, readSource, withUnixLines } from "./outline.ts";
import { pathIn, type Repository } from "./repository.ts";

const MAX_SYMBOLS = 20;
const JUST_A_NAME = /^[A-Za-z_$][\w$]{1,79}(?:(?:\.|::)[A-Za-z_$][\w$]{0,79}){0,3}(?:\(\))?$/;

/** The innermost symbols that some lines touch. One that they cover whole stands for its members. */
const symbolsAt = (outline: readonly Declared[], start: number, end: number): string[] => {
  const isCovered = (symbol?: Declared) => symbol !== undefined && start <= symbol.line && symbol.end <= end;
  const touched = outline.filter((symbol) => symbol.start <= end && start <= symbol.end && !isCovered(symbol.parent));
  const parents = new Set(touched.map(({ parent }) => parent));
  const names = touched.filter((symbol) => !parents.has(symbol));
  return [...new Set(names.map(({ name }) => redact(name)))].slice(0, MAX_SYMBOLS);
};

/** Where the selected code is in a text: at its lines or, if the text has changed since, wherever it is nearest. */
const linesIn = (text: string, code: string, { start, end }: Selection): [number, number] | undefined => {
  if (code === "") return [start, Math.max(start, end)];
  let best: number | undefined;
  for (let at = text.indexOf(code), line = 1, counted = 0; at >= 0; at = text.indexOf(code, at + code.length)) {
    for (; counted < at; counted++) if (text[counted] === "\n") line++;
    if (best === undefined || Math.abs(line - start) < Math.abs(best - start)) best = line;
  }
  return best === undefined ? undefined : [best, best + code.split("\n").length - 1];
};

const namesAtTop = (outline: ReturnType<typeof outlineOf>): string[] =>
  typeof outline === "string" ? [] : outline.flatMap(({ name, parent }) => (parent ? [] : redact(name)));

/** The symbol that the selected text is the name of. A word in a string, a keyword or a plain local is not one. */
const nameIn = (code: string, text: string, outline: readonly Declared[], within: readonly string[]) => {
  if (!JUST_A_NAME.test(code) || redact(code) !== code) return undefined;
  const name = dotted(code).replace(/^(?:this|self)\./, "");
  const isIt = (known: string) => `.${known}`.endsWith(`.${name}`);
  const declared = outline.map((symbol) => symbol.name).filter(isIt);
  const owner = within[0]?.replace(/[^.]*$/, "");
  const known = within.find(isIt) ?? declared.find((each) => each === owner + name) ?? declared[0];
  if (known !== undefined) return known;
  const isQuoted = ['"', "'"].some((quote) => text.includes(quote + code + quote));
  return isDistinctive(name) && !isQuoted ? name : undefined;
};

/** Resolves a selection in the file as it was (`then`), or else as it is. */
export const anchorOf = (repository: Repository, selection: Selection, then?: string): Anchor => {
  const { file, start, end } = selection;
  const path = pathIn(repository, file);
  const code = withUnixLines(selection.text.slice(0, MAX_SOURCE)).trim();
  const source = then === undefined ? readSource(resolve(repository.root, file)) : { text: withUnixLines(then) };
  const outline = "text" in source ? outlineOf(file, source.text) : source.unparsed;

  if (typeof outline === "string" || !("text" in source)) {
    // Without the file, the selected code may still say what it is.
    const declared = namesAtTop(outlineOf(file, code));
    const named = grammarOf(file) && (nameIn(code, "", [], []) ?? (declared.length === 1 ? declared[0] : undefined));
    return { path, named, unparsed: outline as Anchor["unparsed"] };
  }
  const lines = linesIn(source.text, code, selection);
  // Code that is not in the file is unsaved, or has been changed since. A declaration in it is surer than its lines.
  const declared = lines ? [] : namesAtTop(outlineOf(file, code));
  const same = outline.map(({ name }) => name).filter((name) => declared.includes(name));
  const within = same.length > 0 ? same.slice(0, MAX_SYMBOLS) : symbolsAt(outline, ...(lines ?? [start, end]));
  return { path, named: nameIn(code, source.text, outline, within), within };
};
