// Symbols by indentation and keywords, for histories too large to parse. `bench/import/sketch.ts` compares the two.
import type { Edit } from "../transcripts/turn.ts";

const NAME = String.raw`([\p{L}_$#][\p{L}\p{N}_$]*)`;
const pattern = (source: string) =>
  new RegExp(
    source.replaceAll("NAME", () => NAME),
    "u",
  );
const MODIFIERS = String.raw`^(?:(?:export|default|declare|abstract|async|public|private|protected|static|final|unsafe|pub(?:\(\w+\))?) )*`;

const TYPE = pattern(`${MODIFIERS}(?:class|interface|enum|struct|trait|record|namespace|mod) NAME`);
const IMPL = pattern(String.raw`^impl(?:<.*?>)? (?:.* for )?(?:\w+::)*NAME`);
const RECEIVER = pattern(String.raw`^func \((?:\w+ )?\*?NAME[^)]*\) NAME`);
const FUNCTION = pattern(String.raw`${MODIFIERS}(?:function\*?|def|(?:const )?fn|func|type) NAME`);
const CLOSURE = pattern(
  String.raw`^(?:(?:const|let) NAME(?:: [^=]+)? =|NAME:) (?:async )?(?:function\b|\(.*\)(?:: .+)? =>)`,
);
const CONSTANT = pattern(`${MODIFIERS}(?:(?:const|let|var|static) NAME|NAME(?:: [^=]+)? = )`);
const METHOD = pattern(String.raw`^(?:[\w<>[\],.?]+ )*\*?NAME(?:<.*>)?\(`);

/** Comments, decorators, and the brackets that continue a line above. */
const ASIDE = /^(?:$|\/[/*]|\*[\s/]|\*$|#[\s[!]|@|[)\]}>{]|where\b)/;
/** A declaration shows its name within this much of its line. */
const MAX_LINE = 160;

interface Scope {
  readonly indent: number;
  readonly name: string;
  readonly isType: boolean;
}

const codeOf = (line: string): string => line.trim().slice(0, MAX_LINE);
const indentOf = (line: string): number => line.length - line.trimStart().length;

const enter = (outer: Scope | undefined, indent: number, code: string): Scope => {
  const type = TYPE.exec(code) ?? IMPL.exec(code);
  const declared = type ?? RECEIVER.exec(code) ?? FUNCTION.exec(code) ?? CLOSURE.exec(code);
  const match = declared ?? (indent === 0 ? CONSTANT.exec(code) : outer?.isType ? METHOD.exec(code) : null);
  return { indent, name: [outer?.name, ...(match?.slice(1) ?? [])].filter(Boolean).join("."), isType: type !== null };
};

/** The lines at the end of a text that a line after it may be inside of, outermost first. */
const linesAround = (text: string): string[] => {
  const lines = [];
  for (let end = text.length, indent = Number.POSITIVE_INFINITY; end > 0 && indent > 0; ) {
    const start = text.lastIndexOf("\n", end - 1);
    const line = text.slice(start + 1, end);
    end = start;
    if (indentOf(line) >= indent || ASIDE.test(codeOf(line))) continue;
    indent = indentOf(line);
    lines.push(line);
  }
  return lines.reverse();
};

/** The innermost symbol of each of some lines, given the text before them. */
export const symbolsOf = (before: string, lines: readonly string[]): string[] => {
  const around = linesAround(before);
  const scopes: Scope[] = [];
  const names = [...around, ...lines].map((line) => {
    const [indent, code] = [indentOf(line), codeOf(line)];
    if (ASIDE.test(code)) return code && scopes.findLast((scope) => scope.indent < indent)?.name;
    while (scopes.length > 0 && scopes.at(-1)!.indent >= indent) scopes.pop();
    scopes.push(enter(scopes.at(-1), indent, code));
    return scopes.at(-1)!.name;
  });
  return [...new Set(names.slice(around.length).flatMap((name) => name || []))];
};

/** The symbols of the lines that an edit changed. */
export const symbolsSketched = ({ original = "", removed = original, added }: Edit): string[] => {
  const at = original.indexOf(removed);
  const start = at > 0 ? original.lastIndexOf("\n", at - 1) + 1 : 0;
  const opening = original.slice(start, Math.max(at, 0));
  const [old, now] = [(opening + removed).split("\n"), (opening + added).split("\n")];
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const before = original.slice(0, start) + old.slice(0, head).join("\n");
  return [...new Set([now, old].flatMap((lines) => symbolsOf(before, lines.slice(head, lines.length - tail))))];
};
