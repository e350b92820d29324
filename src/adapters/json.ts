// JSON from outside. Its size alone does not bound its cost: 30 MB of `{},` takes a gigabyte to parse, and a few
// thousand brackets overflow the stack of whatever walks the value.

const MAX_DEPTH = 500;
const MAX_VALUES = 1_000_000;

/** The text is past a limit. The message never quotes it. */
export class TooComplex extends Error {}

/** Nearly every text is cleared by this, at a small part of the cost of parsing it. */
const isPlainlySmall = (text: string): boolean => {
  if (text.length <= 2 * MAX_DEPTH) return true;
  let left = text.length < 2 * MAX_VALUES ? MAX_DEPTH : -1;
  for (const bracket of ["{", "["])
    for (let at = text.indexOf(bracket); at >= 0 && left >= 0; at = text.indexOf(bracket, at + 1)) left--;
  return left >= 0;
};

const [QUOTE, BACKSLASH, COMMA, OPEN, CLOSE, BRACE_BIT] = [34, 92, 44, 91, 93, 32];

const endOfString = (text: string, start: number): number => {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((end - before) % 2 === 1) return end;
  }
  return text.length;
};

/** Returns the text, unless it is too deep or too crowded to be parsed. */
export const withinLimits = (text: string): string => {
  if (isPlainlySmall(text)) return text;
  for (let at = 0, depth = 0, values = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const bracket = code & ~BRACE_BIT;
    if (code === QUOTE) at = endOfString(text, at);
    else if (bracket === CLOSE) depth--;
    else if (bracket === OPEN && ++depth > MAX_DEPTH) throw new TooComplex(`it is nested more than ${MAX_DEPTH} deep`);
    else if ((bracket === OPEN || code === COMMA) && ++values > MAX_VALUES)
      throw new TooComplex("it holds more than 1,000,000 values");
  }
  return text;
};

export const parseJson = (text: string): unknown => JSON.parse(withinLimits(text));
