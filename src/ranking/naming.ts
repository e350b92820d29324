import type { Alias } from "../projections/feedback.ts";
import { remembering } from "../projections/remember.ts";
import { words } from "../projections/terms.ts";
import type { Corpus } from "./corpus.ts";
import { mentionKey, namesOf } from "./fields.ts";

const MARKS = ["skill", "agent", "subagent", "context", "command"];
/** Each costs a read of the index. */
const MAX_KEYS = 128;

/** Hyphens, colons and spaces are alike in a name. The length stays, so positions carry over. */
const flat = (text: string): string => text.replace(/[-_:\s]/g, " ");

const PART_BEFORE = /(?:[a-z0-9]|[a-z0-9][-_./]|[-_.])$/;
const PART_AFTER = /^(?:[a-z0-9_(]|[-./][a-z0-9])/;
/** "I just ran /setup" mentions a context without asking for it. */
const IN_PASSING = /\b(?:finished|completed|ran|instead of|rather than|without|not|never) (?:the )?["'`/$]{0,2}$/;
const REFUSED = /\b(?:not|don['’]?t|never) (?:use|run|load|call) (?:the )?["'`/$]{0,2}$/;

/** Where a lower-case text holds a name whole: not inside a longer name or path and, if it is one word, marked. */
const spanOf = (text: string, name: string): [number, number] | "refused" | undefined => {
  const [haystack, needle] = [flat(text), flat(name.toLowerCase())];
  const several = words(needle).length > 1;
  for (let at = haystack.indexOf(needle); at >= 0 && needle; at = haystack.indexOf(needle, at + 1)) {
    const end = at + needle.length;
    const before = text.slice(Math.max(0, at - 8), at);
    const after = text.slice(end, end + 12);
    const called = /(?:^|\s)(?:[/$]|@agent-)$/.test(before);
    const unspaced = needle.charCodeAt(0) > 0x2e7f;
    if (!unspaced && (PART_AFTER.test(after) || (PART_BEFORE.test(before) && !called))) continue;
    const lead = text.slice(Math.max(0, at - 24), at);
    const isName = several || called || MARKS.includes(/^["'`]? (\w+)/.exec(after)?.[1] ?? "");
    if (isName && !IN_PASSING.test(lead)) return REFUSED.test(lead) ? "refused" : [at, end];
  }
  return undefined;
};

/** A request in lower case, and the keys of the names that it may hold. */
const mentionsIn = remembering(1, (request) => {
  const text = request.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
  const all = words(text);
  const keys = new Set([
    ...all.filter((_, index) => MARKS.includes(all[index + 1] ?? "")).map((word) => mentionKey(word)),
    ...[...text.matchAll(/(?:[/$]|@agent-)(\w+)/g)].map(([, word]) => mentionKey(word!)),
    ...all.slice(1).map((word, index) => mentionKey(all[index]!, word)),
  ]);
  return { text, keys: [...keys].slice(0, MAX_KEYS) };
});

/** The entries that a request plainly names, and those that it says not to use. A name inside a longer one that is also named does not count. */
export const namedIn = (corpus: Corpus, aliases: readonly Alias[], request: string) => {
  const { text, keys } = mentionsIn(request);
  const spans: [entry: number, start: number, end: number][] = [];
  const refused = new Set<number>();
  const check = (name: string, entry: () => number | undefined) => {
    const span = spanOf(text, name);
    const found = span && entry();
    if (!span || found === undefined) return;
    if (span === "refused") refused.add(found);
    else spans.push([found, ...span]);
  };
  for (const key of keys) {
    for (const entry of corpus.entriesWith(key))
      for (const name of namesOf(corpus.card(entry))) check(name, () => entry);
  }
  for (const { context, phrase } of aliases) check(phrase, () => corpus.entryNamed(context));

  const inside = ([, start, end]: (typeof spans)[number]) =>
    spans.some(([, from, to]) => from <= start && to >= end && to - from > end - start);
  return { named: new Set(spans.filter((span) => !inside(span)).map(([entry]) => entry)), refused };
};
