// The half of the trigger that reads the request. The other half is that something is selected.
import type { Intent } from "../../events/memory.ts";
import { CHINESE, simplified } from "./chinese.ts";
import { ENGLISH } from "./english.ts";
import { JAPANESE } from "./japanese.ts";
import { type Cue, type Language, ready } from "./language.ts";

/** Recorded with each selection. Change it when a change to the rules or to the lookup changes any result. */
export const RULES = "2";

export interface Reading {
  readonly intent: Intent;
  /** The rule that decided. */
  readonly cue?: string;
}

/** Only this much of each end of a clause is read, which bounds the time of any pattern. */
const MAX_CLAUSE = 300;

/** Code and quotations are what a request is about, never the request: `undoStack`, "why did this fail?". */
const QUOTED = /```.*?(?:```|$)|`[^`\n]*`|"[^"\n]*"|“[^”\n]*”|「[^」\n]*」|『[^』\n]*』|(?<!\w)'[^'\n]*'(?!\w)/gs;
const CODE =
  /(?<![\w$])(?:[A-Za-z$]?[a-z\d]+[A-Z]\w*|[A-Za-z\d]*_\w+|\w+(?=\(\)))(?:\(\))?|(?:^|(?<=\s))(?:\/\/|# ).*/gm;

const masked = (request: string): string => {
  const text = request.normalize("NFKC").trim();
  // A request that is all in quotes is still a request.
  return (/^["“「][^"“「」”]*["”」]$/.test(text) ? text.slice(1, -1) : text)
    .replace(/\bwe[’']re\b/gi, "we are")
    .replace(/(?<=\w)[’'](?=\w)/g, "")
    .replace(QUOTED, "§")
    .replace(CODE, "§")
    .toLowerCase()
    .replace(/[^\S\n]+/g, " ");
};

const sentencesOf = (text: string): string[] =>
  text
    .replace(/[!?]*\?[!?]*/g, "?\n")
    .split(/[\n!;。]|\.+(?=\s|$)/)
    .map((sentence) => sentence.replace(/^[\s*>•-]+/, "").trim());

/** A request in English may quote other scripts, and the others are full of English names. */
const languageOf = (sentence: string, request: string): Language => {
  if (/[\u3041-\u30ff]/.test(sentence)) return JAPANESE;
  if (!/[\u4e00-\u9fff]/.test(sentence)) return ENGLISH;
  return /[\u3041-\u3096]/.test(request) ? JAPANESE : CHINESE;
};

const shortened = (clause: string): string =>
  clause.length <= 2 * MAX_CLAUSE ? clause : `${clause.slice(0, MAX_CLAUSE)} ${clause.slice(-MAX_CLAUSE)}`;

const has = (pattern: RegExp, clause: string): boolean => ready(pattern).test(clause);

const cueIn = (cues: readonly Cue[], clause: string) => cues.find(([, pattern]) => has(pattern, clause))?.[0];

/** These cues are just as much at home in a question about a fault: "why did this crash?". */
const AMBIGUOUS = ["why", "reason", "tense"];

const askedCueIn = (language: Language, clause: string): string | undefined =>
  language.pastIfAsked.find(
    ([cue, pattern]) => has(pattern, clause) && !(AMBIGUOUS.includes(cue) && has(language.present, clause)),
  )?.[0];

/** Reads a request clause by clause. A question about the past outweighs a rework, and either outweighs an edit. */
export const intentOf = (request: string): Reading => {
  const text = masked(request);
  const orders: [Language, clause: string][] = [];
  let [edited, faulty] = [false, false];
  let mused: string | undefined;
  for (const sentence of sentencesOf(text)) {
    const language = languageOf(sentence, text);
    let details = false;
    for (const part of (language === CHINESE ? simplified(sentence) : sentence).split(language.joint)) {
      const whole = shortened(part.trim());
      const clause = whole.replace(ready(language.filler), "");
      if (clause === "" || has(language.denial, clause)) continue;
      if (!details) orders.push([language, clause]);
      if (has(language.edit, clause)) edited = details = true;
      else if (!edited || has(language.aside, clause)) {
        const isAsked = () => has(language.question, whole) || has(language.question, clause);
        const cue = cueIn(language.past, clause) ?? (isAsked() ? askedCueIn(language, clause) : undefined);
        if (cue) return { intent: "past", cue };
        faulty ||= has(language.present, clause);
        if (has(language.musing, clause)) mused ??= askedCueIn(language, clause);
      }
    }
  }
  for (const [language, clause] of orders) {
    const cue = cueIn(language.rework, clause);
    if (cue && !has(language.local, clause)) return { intent: "rework", cue };
  }
  if (mused && !edited && !faulty) return { intent: "past", cue: mused };
  return { intent: "neither", cue: edited ? "edit" : undefined };
};
