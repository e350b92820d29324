import type { Entry } from "../events/catalog.ts";
import { words } from "../projections/terms.ts";

export const FIELDS = ["name", "description", "headings", "body"] as const;
export const [NAME, DESCRIPTION, HEADINGS, BODY] = [0, 1, 2, 3];

/** The numbers in a row of postings: the entry, then a count for each field. */
export const ROW = 1 + FIELDS.length;

/** From "do not use for" to the end of its sentence: these words name what a context is not about. */
const EXCLUSION =
  /\b(?:do not|don't|never|not|should not be) (?:to be )?(?:use|used|trigger|invoke|activate|for|intended)\b(?:[^.]|\.(?=\S))*/gi;

/** What an entry's description says that it is not for. */
export const exclusionsOf = ({ description }: Entry): string => (description.match(EXCLUSION) ?? []).join("\n");

/** A text's prose at the even places, and its fenced code at the odd ones. A fence that never closes starts none. */
export const splitCode = (text: string): string[] => {
  const parts = text.split("```");
  return parts.length % 2 ? parts : [...parts.slice(0, -2), parts.slice(-2).join("\n")];
};

const proseOf = (text: string): string =>
  splitCode(text)
    .filter((_, index) => index % 2 === 0)
    .join("\n");

/** An entry's text, field by field. */
export const fieldsOf = ({ name, aliases = [], description, examples = [], body }: Entry): string[] => [
  name,
  [description.replace(EXCLUSION, "\n"), ...aliases, ...examples].join("\n"),
  (proseOf(body).match(/^#{1,4} .*/gm) ?? []).join("\n"),
  body,
];

// Keys that share the postings with ordinary terms, which never hold these signs.

/** Two terms in a row. */
export const phraseKey = (first: string, second: string): string => `${first} ${second}`;

/** The start of a long name token, so that `crypto` meets `cryptocurrency`. */
export const fragmentKey = (term: string): string | undefined =>
  term.length >= 5 ? `~${term.slice(0, 5)}` : undefined;

/** A word of a description's "do not use for" clause. */
export const exclusionKey = (term: string): string => `!${term}`;

/** A whole name or alias. */
export const nameKey = (name: string): string => `=${name.toLowerCase()}`;

/** The first two words of a name, by which a request that holds it is found. */
export const mentionKey = (first = "", second?: string): string => (second ? `@${first} ${second}` : `@${first}`);

/** The ways in which a request may name an entry: `acme:db-lint` is also called `db-lint`. */
export const namesOf = ({ name, aliases = [] }: Pick<Entry, "name" | "aliases">): string[] => {
  const short = name.slice(name.indexOf(":") + 1);
  return [...new Set([name, ...aliases, short])];
};

export const keysOf = (entry: Entry): string[] => [
  ...[entry.name, ...(entry.aliases ?? [])].map(nameKey),
  ...namesOf(entry).map((name) => mentionKey(...words(name.toLowerCase()))),
];
