import type { Settings } from "../events/settings.ts";
import { RAREST } from "./background.ts";
import type { Corpus } from "./corpus.ts";
import { BODY, DESCRIPTION, FIELDS, HEADINGS, NAME } from "./fields.ts";
import model from "./gate.json";
import type { Scores } from "./score.ts";
import type { Match } from "./search.ts";
import { countsOf, presenceOf, saturated } from "./weigher.ts";

/** The description lengths that the gate was fitted on. A missing description is no reason to speak. */
const clamp = (length: number): number => Math.min(100, Math.max(5, length));

/**
 * What the gate knows of one match. No raw score carries from one catalog to another, so words are weighed here by
 * their rarity among skills at large. The scores of the match's rivals were measured to add nothing.
 */
export const evidenceOf = (corpus: Corpus, settings: Settings, scores: Scores, { entry }: Match) => {
  const sum = { rarity: 0, unknown: 0, spread: 0, score: 0, covered: 0 };
  const count = { terms: 0, summary: 0, phrases: 0, name: 0 };
  for (const term of scores.terms) {
    const counts = countsOf(term, entry);
    if (term.phrase) {
      if (counts) count.phrases += counts[NAME] || counts[DESCRIPTION] ? 1 : 0.5;
      continue;
    }
    // Pasted code counts for little here too, but opening the prompt is no further proof.
    const stress = Math.min(1, term.emphasis);
    const rarity = term.background * stress;
    count.terms += stress;
    sum.rarity += rarity;
    sum.spread += (rarity * term.entries) / corpus.size;
    if (term.entries === 0) sum.unknown += rarity;

    const weighted = (field: number) => (counts?.[field] ? counts[field] * scores.weigher.unit(entry, field) : 0);
    const summary = weighted(NAME) + weighted(DESCRIPTION);
    const taught = term.taught.get(entry) ?? 0;
    const all = summary + taught + weighted(HEADINGS) + weighted(BODY);
    sum.score += rarity * saturated(all, settings["words.k1"]);
    sum.covered += rarity * presenceOf(all);
    // Every pick also teaches its prompt's everyday words, and those must not open the gate.
    const described = summary + taught * (term.background / RAREST) ** 2;
    count.summary += stress * Math.min(1, 2 * described);
    if (counts?.[NAME]) count.name++;
  }
  const log = Math.log1p;
  const lengthOf = (field: number) => corpus.lengths[entry * FIELDS.length + field]!;
  // Past the sizes that the gate was fitted on, it must not guess.
  const catalogSize = log(Math.min(corpus.size, model.largestCatalog));
  const promptTerms = log(count.terms);
  return {
    score: log(sum.score),
    summaryTerms: log(count.summary),
    nameCovered: count.name / (lengthOf(NAME) || 1),
    phrases: log(count.phrases),
    covered: sum.covered / (sum.rarity || 1),
    spread: sum.spread / (sum.rarity || 1),
    unknown: log(sum.unknown),
    promptRarity: log(sum.rarity),
    promptTerms,
    catalogSize,
    ownDescription: log(clamp(lengthOf(DESCRIPTION))),
    meanDescription: log(clamp(corpus.meanLengths[DESCRIPTION]!)),
    // More words against more entries meet more often by chance.
    sizeByTerms: catalogSize * promptTerms,
    scoreByTerms: log(sum.score) * promptTerms,
  };
};

export type Evidence = ReturnType<typeof evidenceOf>;

/** Logistic coefficients: a bias, and a weight for each piece of evidence. */
export type Coefficients = Readonly<Record<string, number>>;

export const SHIPPED: Coefficients = model.coefficients;

/** The chance that speaking is right. */
export const confidenceOf = (evidence: Evidence, coefficients: Coefficients): number => {
  let sum = coefficients.bias!;
  for (const name in evidence) sum += evidence[name as keyof Evidence] * (coefficients[name] ?? 0);
  return 1 / (1 + Math.exp(-sum));
};
