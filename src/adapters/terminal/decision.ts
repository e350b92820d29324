import type { Factors, Working } from "../../ranking/working.ts";
import { bar, columns, oneLine, paint, percent, plural } from "./text.ts";

const names = (list: readonly string[], joint = ", "): string =>
  paint.bold(list.map((name) => oneLine(name)).join(joint));

const REASONS: Record<string, string> = {
  match: "the words match",
  named: "the request names it",
  "clear-leader": "it leads clearly",
  "near-tie": "they are nearly tied",
  "ask-mode": "the mode is ask",
  "incumbent-leads": "it is connected, and still leads",
  "follow-up": "no other context has evidence of its own",
  "already-asked": "this session has been asked that already",
  "already-shown": "this session has already been shown what fits",
  "below-gate": "no match is strong enough",
  "no-words": "no context shares a word with the prompt",
  "empty-catalog": "no contexts are installed",
  "manual-mode": "the mode is manual",
  "manual-only": "the best match may be started only by you",
  muted: "the best match is muted",
  refused: "the request says not to use the best match",
  declined: "the best match was declined in this session",
  degraded: "the hook could not decide in time, or failed (`cuelog doctor` has the cause)",
};

export const reasonText = (reason: string): string => REASONS[reason] ?? oneLine(reason);

const headline = ({ outcome, reason, suggested, asked, connected }: Working): string => {
  const what = {
    suggest: `Suggested ${names(suggested)}`,
    connect: `Connected ${names([connected ?? ""])}`,
    ask: `Asked about ${names(asked, " or ")}`,
    stay: `Stayed with ${names([connected ?? ""])}`,
    silent: paint.bold("Silent"),
  }[outcome];
  const also = outcome !== "suggest" && suggested.length > 0 ? ` Also suggested ${names(suggested)}.` : "";
  return `${what}: ${reasonText(reason)}.${also}`;
};

const HINT_NAMES: Record<string, string> = { hitRate: "hit rate" };

/** The lines under a candidate: its score's factors, and its words by field. */
export const factorLines = ({ bm25, nameScore, boost, hints, events, words, named }: Factors): string[] => {
  const active = Object.entries(hints).filter(([, factor]) => factor !== 1);
  const product = active.reduce((all, [, factor]) => all * factor, 1);
  const sum = `text ${bm25.toFixed(2)} + name ${nameScore.toFixed(2)}`;
  const factors = active.map(([hint, factor]) => ` × ${HINT_NAMES[hint] ?? hint} ${factor.toFixed(2)}`).join("");
  const capped = Math.abs(product - boost) > 0.005 ? `, capped at × ${boost.toFixed(2)}` : "";
  const fields = Object.entries(words).map(
    ([field, found]) => `${paint.dim(`${field}:`)} ${oneLine(found.slice(0, 8).join(", "))}`,
  );
  const links = Object.entries(events).map(([hint, ids]) => `${HINT_NAMES[hint] ?? hint} ${oneLine(ids.join(" "))}`);
  return [
    `${paint.dim("score:")} ${factors ? `(${sum})${factors}${capped}` : sum}${named ? ", and the request names it" : ""}`,
    fields.join("  "),
    links.length > 0 ? paint.dim(`events: ${links.join("; ")}`) : "",
  ].filter(Boolean);
};

const RAISED = ["suggested", "asked", "connected"];

const candidateLines = (candidates: readonly Factors[]): string[] => {
  const top = Math.max(...candidates.map(({ score }) => score)) || 1;
  const width = Math.max(...candidates.map(({ name }) => oneLine(name).length));
  return candidates.flatMap((candidate) => {
    const { name, score, standing } = candidate;
    const raised = RAISED.includes(standing);
    const verdict = raised ? paint.green(standing) : paint.dim(`not suggested: ${standing.replace("-", " ")}`);
    return [
      `${raised ? paint.green("●") : "○"} ${oneLine(name).padEnd(width)}  ${bar(score / top)} ${score.toFixed(2).padStart(6)}  ${verdict}`,
      ...factorLines(candidate).map((line) => `    ${line}`),
    ];
  });
};

export const describeDecision = (decision: Working & { prompt: string | null; cut: number }): string => {
  const { prompt, cut, confidence, gate, candidates } = decision;
  const quoted = prompt === null ? "(the prompt is no longer in the log)" : oneLine(prompt, 3 * columns());
  const weighed = confidence !== null && gate !== null && confidence > 0 && decision.reason !== "named";
  return [
    `${paint.cyan(">")} ${quoted}${cut ? paint.dim(` [${plural(cut, "character")} cut]`) : ""}`,
    "",
    headline(decision) + (weighed ? ` Confidence ${percent(confidence)}; the gate is at ${percent(gate)}.` : ""),
    ...(candidates.length > 0 ? ["", ...candidateLines(candidates)] : []),
  ].join("\n");
};
