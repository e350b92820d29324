import type { Settings } from "../events/settings.ts";
import type { Corpus } from "./corpus.ts";
import { BODY, DESCRIPTION, FIELDS, NAME } from "./fields.ts";
import model from "./gate.json";
import { countsOf, type Scores, saturated } from "./score.ts";
import type { Match } from "./search.ts";

/**
 * What the gate knows of one match. No raw score carries from one catalog to another, so most of these weigh words by
 * their rarity among skills at large. `field` holds the relevance of the best entries, best first.
 */
export const evidenceOf = (
  corpus: Corpus,
  settings: Settings,
  scores: Scores,
  match: Match,
  field: readonly number[],
) => {
  const { entry } = match;
  const sum = { rarity: 0, all: 0, summary: 0, covered: 0, summaryCovered: 0, known: 0, name: 0, best: 0, own: 0 };
  const count = { terms: 0, summary: 0, phrases: 0, name: 0 };
  for (const term of scores.terms) {
    const counts = countsOf(term, entry);
    const { background } = term;
    if (term.phrase) {
      if (counts) count.phrases += counts[NAME] || counts[DESCRIPTION] ? 1 : 0.5;
      continue;
    }
    count.terms++;
    sum.rarity += background;
    if (term.entries > 0) sum.known += background;
    const weighted = FIELDS.map((_, index) => (counts?.[index] ? counts[index] * scores.unit(entry, index) : 0));
    const summary = weighted[NAME]! + weighted[DESCRIPTION]! + (term.taught.get(entry) ?? 0);
    const all = summary + weighted.slice(DESCRIPTION + 1).reduce((total, part) => total + part);
    if (all === 0) continue;
    sum.all += background * saturated(all, settings["words.k1"]);
    sum.covered += background;
    if (summary === 0) continue;
    const strength = background * saturated(summary, settings["words.k1"]);
    const presence = Math.min(1, 2 * summary);
    sum.summary += strength;
    sum.summaryCovered += background * presence;
    sum.best = Math.max(sum.best, strength);
    sum.own += presence / term.entries;
    count.summary += presence;
    if (counts?.[NAME]) {
      sum.name += background;
      count.name++;
    }
  }
  const log = Math.log1p;
  const rivals = field.filter((relevance) => relevance <= match.relevance).slice(1);
  return {
    relevance: log(match.relevance),
    background: log(sum.all),
    summary: log(sum.summary),
    bestWord: log(sum.best),
    nameWords: log(sum.name),
    nameCovered: count.name / (corpus.lengths[entry * FIELDS.length + NAME] || 1),
    summaryTerms: log(count.summary),
    ownTerms: log(sum.own),
    phrases: log(count.phrases),
    promptRarity: log(sum.rarity),
    promptTerms: log(count.terms),
    covered: sum.covered / (sum.rarity || 1),
    summaryCovered: sum.summaryCovered / (sum.rarity || 1),
    inCatalog: sum.known / (sum.rarity || 1),
    second: (rivals[0] ?? 0) / (match.relevance || 1),
    fifth: (rivals[3] ?? 0) / (match.relevance || 1),
    // Past the sizes that the gate was fitted on, it must not guess.
    catalogSize: log(Math.min(corpus.size, model.largestCatalog)),
    bodyLength: log(Math.min(corpus.meanLengths[BODY]!, 2000)),
    descriptionLength: log(Math.min(corpus.meanLengths[DESCRIPTION]!, 100)),
  };
};

export type Evidence = ReturnType<typeof evidenceOf>;

/** Logistic coefficients: a bias, and a weight for each piece of evidence. */
export type Coefficients = Readonly<Record<string, number>>;

export const SHIPPED: Coefficients = model.coefficients;

/** The chance that speaking is right. */
export const confidenceOf = (evidence: Evidence, coefficients: Coefficients): number => {
  let sum = coefficients.bias!;
  for (const [name, value] of Object.entries(evidence)) sum += value * (coefficients[name] ?? 0);
  return 1 / (1 + Math.exp(-sum));
};
