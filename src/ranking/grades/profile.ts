// What a grade takes from the catalog alone, and so needs working out only when the catalog changes.
import type { Card } from "../../events/catalog.ts";
import { termOf, words } from "../../projections/terms.ts";
import { type Corpus, compareCards } from "../corpus.ts";
import { BODY, DESCRIPTION, FIELDS, HEADINGS } from "../fields.ts";
import { listingCost } from "./listing.ts";
import { twinsOf } from "./twins.ts";

/** Counted in words that carry a topic. "Writes unit tests" will do; "Helper" will not. */
const [SHORTEST_DESCRIPTION, SHORTEST_BODY] = [3, 10];

type Test = (flaws: NonNullable<Card["flaws"]>, lengths: Uint32Array) => boolean;

const TESTS = {
  "front matter": (flaws) => !flaws.includes("no-front-matter") && !flaws.includes("invalid-yaml"),
  name: (flaws) => !flaws.includes("no-name"),
  description: (flaws, lengths) => !flaws.includes("no-description") && lengths[DESCRIPTION]! >= SHORTEST_DESCRIPTION,
  headings: (_, lengths) => lengths[HEADINGS]! > 0,
  body: (_, lengths) => lengths[BODY]! >= SHORTEST_BODY,
} satisfies Record<string, Test>;

export type Check = keyof typeof TESTS;
export const CHECKS = Object.keys(TESTS) as Check[];

export interface Profile extends Pick<Card, "name" | "kind" | "path" | "origin" | "access"> {
  readonly failed: readonly Check[];
  /** See `listingCost`. */
  readonly full: number;
  readonly least: number;
  readonly twins: readonly (readonly [name: string, similarity: number])[];
  /** Why its file is not in the catalog. */
  readonly fault?: { readonly missing: true } | { readonly missing: false; readonly why: string; readonly fix: string };
}

/** The terms of a context's name, description, aliases and examples. */
export const summaryOf = ({ name, description, aliases = [], examples = [] }: Card): Set<string> =>
  new Set(words([name, description, ...aliases, ...examples].join("\n")).flatMap((word) => termOf(word) ?? []));

export const profilesOf = (corpus: Corpus, host: string): Profile[] => {
  const entries = [...corpus.live.keys()]
    .filter((entry) => corpus.live[entry])
    .map((entry) => ({
      card: corpus.card(entry),
      lengths: corpus.lengths.subarray(entry * FIELDS.length, (entry + 1) * FIELDS.length),
    }))
    .sort((a, b) => compareCards(a.card, b.card));

  const twins = twinsOf(entries.map(({ card }) => summaryOf(card)));

  return entries.map(({ card, lengths }, index) => ({
    name: card.name,
    kind: card.kind,
    path: card.path,
    origin: card.origin,
    access: card.access,
    failed: CHECKS.filter((check) => !TESTS[check](card.flaws ?? [], lengths)),
    ...listingCost(host, card),
    twins: twins[index]!.map(([other, similarity]) => [entries[other]!.card.name, similarity] as const).filter(
      ([name]) => name !== card.name,
    ),
  }));
};

/** The profile of a context whose file is gone, or cannot be read. */
export const lostProfile = (card: Pick<Card, "name" | "kind" | "path">, fault: Profile["fault"]): Profile => ({
  ...card,
  origin: "unknown",
  access: "file",
  failed: CHECKS,
  full: 0,
  least: 0,
  twins: [],
  fault,
});
