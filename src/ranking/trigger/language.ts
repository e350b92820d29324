/** A pattern with the name under which `why` reports it. */
export type Cue = readonly [name: string, pattern: RegExp];

/** How one language asks for things. Every pattern is tried on one clause, in lower case, with code masked as `§`. */
export interface Language {
  /** Where one clause of a sentence ends and the next begins. */
  readonly joint: RegExp;
  /** Greetings, fillers and politeness at the start of a clause, and a trailing "as we did before". */
  readonly filler: RegExp;
  /** It asks, or asks to be told. */
  readonly question: RegExp;
  /** It states something, such as a faint memory. That is as good as asking, if the request orders no change. */
  readonly musing: RegExp;
  /** It asks even though it follows an edit, whose details it might otherwise be. */
  readonly aside: RegExp;
  /** It says that something is not wanted or already known. */
  readonly denial: RegExp;
  /** It orders a change. What it goes on to say, such as the text of a comment, is not a question. */
  readonly edit: RegExp;
  /** It orders the code removed, redesigned or reversed, or asks whether it may be. */
  readonly rework: readonly Cue[];
  /** What is reworked is trivial, or the words describe what the program is to do. */
  readonly local: RegExp;
  /** These ask about the past in any clause that is not an edit. */
  readonly past: readonly Cue[];
  /** These do so in a question. */
  readonly pastIfAsked: readonly Cue[];
  /** It is about a fault, or about what to do now. */
  readonly present: RegExp;
}

/** A pattern of alternatives, given one or more a line, in which a space is a space. */
export const anyOf = (strings: TemplateStringsArray, ...parts: string[]): RegExp =>
  new RegExp(
    String.raw(strings, ...parts)
      .trim()
      .split(/\s*\n\s*/)
      .join("|"),
  );

/** Words, separated by white space, as a group of alternatives. `_` is a space. */
export const oneOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", "\\x20")})`;

const compiled = new WeakSet<RegExp>();
const LONG_TEXT = "\n".repeat(1000);

/** V8 first compiles a pattern to bytecode, which takes up to 70 ms for these. For a long text it skips that step. */
export const ready = (pattern: RegExp): RegExp => {
  if (pattern.source.length > 500 && !compiled.has(pattern)) {
    compiled.add(pattern);
    pattern.test(LONG_TEXT);
  }
  return pattern;
};
