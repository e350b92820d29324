import type { Explanation } from "../../ranking/explanation.ts";
import { oneLine, paint, plural } from "./text.ts";

type Selection = NonNullable<Explanation["selection"]>;

const UNPARSED = {
  language: "its language has no parser",
  parser: "the parser could not be loaded",
  missing: "the file could not be read",
  huge: "the file is too large to parse",
  binary: "the file is not text",
};

const INTENTS = {
  past: "the request asks about the past",
  rework: "the request reworks the code",
  neither: "the request neither asks about the past nor reworks the code",
};

const LOOKUPS = { symbol: "by the symbol", file: "by the file", words: "by the request's words" };

const subjectOf = ({ symbol, within, unparsed }: Selection): string =>
  symbol ?? (within.join(", ") || (unparsed ? `no symbol: ${UNPARSED[unparsed]}` : "no symbol"));

const outcomeOf = ({ recalled, intent, cue, reason, by = "words", exchanges }: Selection): string => {
  const because = !intent
    ? ""
    : cue === "edit"
      ? "the request is a plain edit"
      : INTENTS[intent] + (cue ? ` (${cue})` : "");
  switch (reason) {
    case "found":
      return `fired, as ${because}; ${plural(exchanges.length, "exchange")} found ${LOOKUPS[by]}: ${exchanges.join(", ")}`;
    case "already-shown":
      return `fired, as ${because}; the session already has what was found ${LOOKUPS[by]}`;
    case "nothing-found":
      return `fired, as ${because}; nothing was found`;
    case "degraded":
      return `fired, as ${because}; the lookup failed, and \`cuelog doctor\` says why`;
    case "not-asked":
      return `did not fire, as ${because}`;
    case "unseen":
      return `left to the agent, which did not run it; ${because}`;
    case "by-agent":
      return `left to the agent, which ran it; ${because}`;
    default:
      return recalled ? "fired" : "did not fire";
  }
};

/** What was selected, and whether and why recall fired. */
export const selectionLines = (selection: Selection): string[] => {
  const { file, start, end = start } = selection;
  const lines = start === undefined ? "" : `:${start}-${end}`;
  return [
    `${paint.bold("Selection:")} ${oneLine(`${file}${lines} (${subjectOf(selection)})`)}`,
    `${paint.bold("Recall:")} ${oneLine(outcomeOf(selection))}`,
  ];
};
