import { redact } from "./redact.ts";

/** The longest prompt that is kept whole. */
export const MAX_REQUEST = 4000;
/** Shorter prompts are never taken for a paste. */
const SHORT = 1000;
/** People put their request before or after a paste, so only this much of each end is looked at. */
const END = 16_000;
/** How much of each end of an overlong prompt is kept. */
const KEPT = 500;

const PASTE = /<pasted_content\b[^>]{0,200}>/;
const PASTE_END = "</pasted_content";
const LOG_LINE =
  /^.{0,60}?\d\d:\d\d:\d\d|^\W{0,3}(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL)\b|^\s+(?:at \S|File ")|^\s*[\w+/=]{40,}\s*$/;
const CODE_LINE = /^(?:\s{2}|\t)|[;{}]\s*$|^\W+$/;

const wellFormed = (text: string): string => text.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");

/** The redacted start of a text. */
export const excerpt = (raw: string, limit: number): string => {
  const text = redact(raw.slice(0, limit + END)).trim();
  return text.length <= limit ? text : `${wellFormed(text.slice(0, limit - 1))}…`;
};

const outsidePastes = (text: string): string =>
  text
    .split(PASTE)
    .map((part, index) => {
      const end = part.indexOf(PASTE_END);
      return index === 0 || end < 0 ? part : part.slice(part.indexOf(">", end) + 1);
    })
    .join("\n");

/** Each end, without the line (or, in one huge line, the word) that was cut through. */
const endsOf = (text: string): string => {
  if (text.length <= 2 * END) return text;
  const [head, tail] = [text.slice(0, END), text.slice(-END)];
  const last = Math.max(head.lastIndexOf("\n"), 0) || head.lastIndexOf(" ");
  const first = Math.max(tail.indexOf("\n"), 0) || tail.indexOf(" ");
  return `${head.slice(0, Math.max(last, 0))}\n${first < 0 ? "" : tail.slice(first + 1)}`;
};

/** Drops what a machine wrote: log lines, stack frames, and lines that repeat but for their numbers. */
const withoutOutput = (lines: readonly string[]): string[] => {
  const shapes = lines.map((line) =>
    line
      .slice(0, 60)
      .replace(/\w*\d\w*/g, "0")
      .slice(0, 24),
  );
  const counts = new Map<string, number>();
  for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  const isOutput = lines.map(
    (line, i) => LOG_LINE.test(line) || (shapes[i]!.length >= 12 && counts.get(shapes[i]!)! >= 8),
  );
  // A few such lines are part of the question.
  return isOutput.filter(Boolean).length < 8 ? [...lines] : lines.filter((_, i) => !isOutput[i]);
};

const squeezed = (text: string): string => {
  if (text.length <= 2 * KEPT) return text;
  const [head, tail] = [text.slice(0, KEPT), text.slice(-KEPT)];
  const first = head.split("\n\n")[0]!;
  return `${wellFormed(first)}\n…\n${wellFormed(tail.split("\n\n").at(-1)!)}`;
};

/** What is logged and ranked of a prompt: redacted, and without the bulk of a long paste. `cut` is what was left out. */
export const requestOf = (raw: string): { text: string; cut: number } => {
  if (raw.length <= SHORT) return { text: redact(raw).trim(), cut: 0 };
  const ends = endsOf(outsidePastes(raw).trim() || raw);
  const whole = redact(ends).trim();
  // No word is this long.
  const lines = whole.split("\n").map((line) => line.replace(/(?<![!-~])[!-~]{300,}/g, "…"));
  const spoken = withoutOutput(lines);
  let text = spoken.join("\n").trim() || squeezed(lines.join("\n"));
  if (text.length > MAX_REQUEST || raw.length > 2 * END) {
    text = squeezed(
      text
        .split("\n")
        .filter((line) => !CODE_LINE.test(line))
        .join("\n")
        .trim() || text,
    );
  }
  return { text, cut: Math.max(0, raw.trim().length - ends.length + whole.length - text.length) };
};
