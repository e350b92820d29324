// The half of the trigger that reads the request. The other half is that something is selected.
import type { Intent } from "../../events/memory.ts";
import { CHINESE, simplified } from "./chinese.ts";
import { ENGLISH } from "./english.ts";
import { JAPANESE } from "./japanese.ts";
import type { Cue, Language } from "./language.ts";

/** Recorded with each selection. Change it when a change to the rules or to the lookup changes any result. */
export const RULES = "1";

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

const cueIn = (cues: readonly Cue[], clause: string) => cues.find(([, pattern]) => pattern.test(clause))?.[0];

/** Reads a request clause by clause. A question about the past outweighs a rework, and either outweighs an edit. */
export const intentOf = (request: string): Reading => {
  const text = masked(request);
  let rework: string | undefined;
  let edited = false;
  for (const sentence of sentencesOf(text)) {
    const language = languageOf(sentence, text);
    let details = false;
    for (const part of (language === CHINESE ? simplified(sentence) : sentence).split(language.joint)) {
      const whole = shortened(part.trim());
      const clause = whole.replace(language.filler, "");
      if (clause === "" || language.denial.test(clause)) continue;
      if (!details && !language.local.test(clause)) rework ??= cueIn(language.rework, clause);
      if (language.edit.test(clause)) {
        edited = details = true;
        continue;
      }
      if (edited && !language.aside.test(clause)) continue;
      const isAsked =
        (language.question.test(whole) || language.question.test(clause)) && !language.present.test(clause);
      const cue = cueIn(language.past, clause) ?? (isAsked ? cueIn(language.pastIfAsked, clause) : undefined);
      if (cue) return { intent: "past", cue };
    }
  }
  return rework ? { intent: "rework", cue: rework } : { intent: "neither", cue: edited ? "edit" : undefined };
};
