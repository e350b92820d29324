import { statSync } from "node:fs";
import type * as AstGrep from "@ast-grep/napi";
import type { Unparsed } from "../../events/memory.ts";
import { readText } from "../files.ts";
import { GRAMMARS, type Grammar, grammarOf } from "./grammars.ts";

/** A symbol and its lines, counted from 1, with the comments and decorators directly above it. */
export interface Declared {
  /** With those around it: `Cart.total`. */
  readonly name: string;
  readonly start: number;
  /** Where the declaration itself starts. */
  readonly line: number;
  readonly end: number;
  readonly parent: Declared | undefined;
}

export const MAX_SOURCE = 512 << 10;
/** A longer line is generated code. The parser counts columns from a line's start, which would take quadratic time. */
const MAX_LINE = 10_000;
const NAME = /^[\p{L}_$#][\p{L}\p{N}_$#.]{0,199}$/u;
const PREAMBLE = /^\s*(?:\/\/|\/\*|\*[\s/]|\*$|#[\s[!]|#$|@)/;

export const withUnixLines = (text: string): string => text.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");

/** A file as it is now, or why it cannot be parsed. */
export const readSource = (file: string): { text: string } | { unparsed: Unparsed } => {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return { unparsed: "missing" };
    if (stats.size > MAX_SOURCE) return { unparsed: "huge" };
    const text = withUnixLines(readText(file));
    return text.includes("\0") ? { unparsed: "binary" } : { text };
  } catch {
    return { unparsed: "missing" };
  }
};

let registered = false;

const parse = (grammar: Grammar, text: string): AstGrep.SgNode => {
  const parser = require("@ast-grep/napi") as typeof AstGrep;
  // A process may register only once, so it is all of them together.
  if (grammar.package && !registered) {
    parser.registerDynamicLanguage(
      Object.fromEntries(GRAMMARS.flatMap((each) => (each.package ? [[each.language, require(each.package)]] : []))),
    );
    registered = true;
  }
  return parser.parse(grammar.language, text).root();
};

const declaredIn = (grammar: Grammar, text: string, lines: readonly string[]): Declared[] => {
  const found: Declared[] = [];
  const open: { symbol: Declared; until: number }[] = [];
  for (const node of parse(grammar, text).findAll({ rule: { any: grammar.kinds.map((kind) => ({ kind })) } })) {
    const name = grammar.nameOf(node);
    if (name === undefined || !NAME.test(name)) continue;
    const range = node.range();
    while (open.length > 0 && open.at(-1)!.until <= range.start.index) open.pop();
    const parent = open.at(-1)?.symbol;
    const line = range.start.line + 1;
    let start = line;
    while (start > (parent?.line ?? 0) + 1 && PREAMBLE.test(lines[start - 2]!)) start--;
    const end = range.end.line + (range.end.column === 0 ? 0 : 1);
    const symbol = { name: parent ? `${parent.name}.${name}`.slice(-400) : name, start, line, end, parent };
    found.push(symbol);
    open.push({ symbol, until: range.end.index });
  }
  return found;
};

let latest: { grammar: Grammar; text: string; symbols: Declared[] } | undefined;

/** The symbols of a file's text, outer before inner. Code with syntax errors gives those that can be made out. */
export const outlineOf = (file: string, text: string): Declared[] | Unparsed => {
  const grammar = grammarOf(file);
  if (!grammar) return "language";
  // What one edit leaves is what the next one finds.
  if (latest?.grammar === grammar && latest.text === text) return latest.symbols;
  if (text.length > MAX_SOURCE) return "huge";
  if (text.includes("\0")) return "binary";
  const lines = text.split("\n");
  if (lines.some((line) => line.length > MAX_LINE)) return "huge";
  try {
    latest = { grammar, text, symbols: declaredIn(grammar, text, lines) };
    return latest.symbols;
  } catch {
    return "parser";
  }
};
