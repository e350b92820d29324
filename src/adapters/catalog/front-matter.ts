import { Lexer, Parser, parse } from "yaml";
import type { Card } from "../../events/catalog.ts";

export type Flaw = NonNullable<Card["flaws"]>[number];

/** Front matter past this size is read line by line, which is linear; the YAML parser is not. */
const MAX_YAML = 32_000;
const MAX_DEPTH = 100;

/** In text that is not YAML, only these start a field. An unquoted description may hold lines such as `user: ...`. */
const KEY =
  /^(name|description|when_to_use|aliases|examples|tools|allowed-tools|disallowedTools|disable-model-invocation|user-invocable|argument-hint|paths|model|color|context|agent|hooks|skills|license|version|author|metadata|category|tags)[ \t]*:(.*)$/i;

const byLines = (text: string): Record<string, unknown> => {
  const fields = new Map<string, string[]>();
  let current: string[] = [];
  for (const line of text.split("\n")) {
    const [, key, value = ""] = KEY.exec(line) ?? [];
    if (key && !fields.has(key)) {
      current = [value.replace(/^\s*[|>][+-]?\s*$/, "")];
      fields.set(key, current);
    } else current.push(line);
  }
  const unquoted = (value: string) => value.replace(/^(["'])(.*)\1$/s, "$2").replaceAll("\\n", " ");
  return Object.fromEntries([...fields].map(([key, lines]) => [key, unquoted(lines.join("\n").trim())]));
};

/** The YAML parser recurses, and near the end of the stack V8 may abort the process rather than throw. */
const isTooDeep = (text: string): boolean => {
  if ((text.match(/[[{:]|[-?]\s/g)?.length ?? 0) <= MAX_DEPTH) return false;
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_DEPTH) return true;
  }
  return false;
};

const asYaml = (text: string): object | undefined => {
  try {
    if (text.length > MAX_YAML || isTooDeep(text)) return undefined;
    // The failsafe schema keeps `name: 1.10` as it was typed.
    const value = parse(text, { schema: "failsafe", logLevel: "error", prettyErrors: false }) ?? {};
    return typeof value === "object" && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
};

/** Claude Code's second try at front matter: each line's value in quotes. It fails if a value runs over several lines. */
const withQuotedLines = (text: string): string =>
  text.replace(/^([\w-]+):[ \t]+(.*[:#{}[\]*&!|>%@`].*)$/gm, (line, key, value) =>
    /^(["']).*\1$|^[|>][+-]?$/.test(value.trim()) ? line : `${key}: ${JSON.stringify(value)}`,
  );

/** Splits a Markdown file as leniently as the hosts do. Keys are in lower case. */
export const parseMarkdown = (
  file: string,
): { fields: Record<string, unknown>; body: string; flaw?: Flaw; hostFails?: boolean } => {
  const text = file.replace(/\r\n?/g, "\n").trim();
  const opening = /^---[ \t]*(?=\n)/.exec(text);
  const closing = opening && /\n[ \t]{0,8}---[ \t]*(?:\n|$)/.exec(text);
  if (!opening || !closing)
    return { fields: {}, body: text.slice(opening?.[0].length).trimStart(), flaw: "no-front-matter" };

  const head = text.slice(opening[0].length, closing.index);
  const yaml = asYaml(head);
  const fields = Object.entries(yaml ?? byLines(head)).map(([key, value]) => [key.toLowerCase(), value]);
  const body = text.slice(closing.index + closing[0].length).trim();
  return {
    fields: Object.fromEntries(fields),
    body,
    flaw: yaml ? undefined : "invalid-yaml",
    hostFails: !yaml && (head.length > MAX_YAML || !asYaml(withQuotedLines(head))),
  };
};
