// The exchanges of each place, numbered in the log's order, and the indexes that lead to those numbers.

import { digest } from "../events/digest.ts";
import type { Event, EventOf } from "../events/event.ts";
import type { How } from "../events/memory.ts";
import { partsOf } from "./exchange-terms.ts";
import type { Projection, StateOf, Table } from "./projection.ts";
import { remembering } from "./remember.ts";
import { termsOfChunk } from "./terms.ts";

export type Exchange = EventOf<"exchange">;

/** For each number: when the exchange happened, and the size of its text. Every lookup parses it, so both are coarse. */
export interface Ledger {
  minutes: number[];
  sizes: number[];
}

export const minuteOf = (time: number): number => Math.floor(time / 60_000);
const SIZE_STEP = 64;

/** An exchange's number and a strength from 1 to 7, in one integer. */
export type Posting = number;
export const numberOf = (posting: Posting): number => posting >> 3;
export const strengthOf = (posting: Posting): number => posting & 7;
export const postingOf = (number: number, strength: number): Posting => (number << 3) | Math.min(strength, 7);

export const STRENGTHS: Record<How, number> = { edited: 3, selected: 2, named: 1 };

/** Only this much of a name is indexed. */
const MAX_NAME = 500;

const prefixOf = remembering(1000, (place) => `${digest(place)} `);

export const keyIn = (place: string, key: string | number): string => prefixOf(place) + key;

export const baseName = (file: string): string => file.slice(file.lastIndexOf("/") + 1).slice(0, MAX_NAME);

/** `Cart::total`, `Cart#total` and `Cart.total()` are all `Cart.total`. */
export const dotted = (name: string): string =>
  name
    .slice(0, MAX_NAME)
    .trim()
    .replace(/\(.*$/s, "")
    .replace(/::|->|\.prototype\.|(?<=\w)#/g, ".");

const inside = (place: string, file: string): string =>
  file.startsWith(`${place}/`) ? file.slice(place.length + 1) : file;

export const filesOf = ({ place, files, symbols }: Exchange): string[] => [
  ...new Set([...files, ...symbols.flatMap(({ file }) => file ?? [])].map((file) => inside(place, file))),
];

interface Numbered {
  readonly turns: Table<true>;
  readonly ledgers: Table<Ledger>;
}

/** A host without ids for turns gives the same words the same key, so the answer is part of it. */
const turnOf = ({ asked, id, answer }: Exchange): string => (asked === undefined ? id : digest(asked + answer));

/** Each projection asks about the same exchange in turn. */
let latest: { exchange: Exchange; turns: Table<true>; number: number | undefined } | undefined;

/** The number that an exchange gets, unless its turn is known. */
const numberFor = (exchange: Exchange, { turns, ledgers }: Numbered): number | undefined => {
  if (latest?.exchange !== exchange || latest.turns !== turns) {
    const next = ledgers.get(prefixOf(exchange.place))?.minutes.length ?? 0;
    latest = { exchange, turns, number: turns.has(turnOf(exchange)) ? undefined : next };
  }
  return latest.number;
};

/** A projection of exchanges, each with its number. A turn that is in the log twice counts once. */
const ofExchanges =
  <Value, Others = unknown>(
    apply: (table: Table<Value>, exchange: Exchange, number: number, others: Others) => void,
  ): Projection<Value, Numbered & Others> =>
  (table, event: Event, others) => {
    if (event.type !== "exchange") return;
    const number = numberFor(event, others);
    if (number !== undefined) apply(table, event, number, others);
  };

const post = (table: Table<Record<string, Posting[]>>, key: string, label: string, posting: Posting): void => {
  const labels = table.get(key) ?? {};
  labels[label] ??= [];
  labels[label].push(posting);
  table.set(key, labels);
};

const exchanges = ofExchanges<Exchange>((table, exchange, number) =>
  table.set(keyIn(exchange.place, number), exchange),
);

/** From an exchange's id to its key in `exchanges`. */
const ids = ofExchanges<string>((table, { id, place }, number) => table.set(id, keyIn(place, number)));

/** By each part of a name in lower case, then by `name\nfile`. A symbol that was only named has no file. */
const symbols = ofExchanges<Record<string, Posting[]>>((table, { place, symbols }, number) => {
  for (const { name, file = "", how = "edited" } of symbols) {
    const label = `${dotted(name)}\n${inside(place, file)}`;
    for (const part of new Set(dotted(name).toLowerCase().split("."))) {
      post(table, keyIn(place, part), label, postingOf(number, STRENGTHS[how]));
    }
  }
});

/** By a file's name, then by `/path`. */
const files = ofExchanges<Record<string, Posting[]>>((table, exchange, number) => {
  for (const file of filesOf(exchange)) {
    post(table, keyIn(exchange.place, baseName(file)), `/${file}`, postingOf(number, STRENGTHS.edited));
  }
});

/** From a place and a chunk of text to its terms' postings in a table: indexing a word is then one lookup. */
const shortcuts = new WeakMap<Table<Posting[]>, (place: string) => (chunk: string) => Posting[][]>();

const shortcutsIn = (table: Table<Posting[]>) => {
  const postingsAt = (key: string) => {
    const postings = table.get(key) ?? [];
    table.set(key, postings);
    return postings;
  };
  const inPlace = (place: string) =>
    remembering(200_000, (chunk) => termsOfChunk(chunk).map((term) => postingsAt(keyIn(place, term))));
  // More than the places in use: with 16 for 20 of them, an index took 100 MB more and nearly twice as long.
  if (!shortcuts.has(table)) shortcuts.set(table, remembering(256, inPlace));
  return shortcuts.get(table)!;
};

/** After each so many of a place's exchanges, their postings leave `terms`, so that a fold holds only a few in memory. */
export const BLOCK = 1 << 15;

/** By term and block, from 1. */
const olderTerms = ofExchanges<Posting[], { terms: Table<Posting[]> }>((table, { place }, number, { terms }) => {
  if (number === 0 || number % BLOCK !== 0) return;
  for (const key of terms.keys()) {
    const postings = key.startsWith(prefixOf(place)) ? terms.get(key)! : [];
    if (postings.length === 0) continue;
    table.set(`${key} ${number / BLOCK}`, postings.splice(0));
    terms.set(key, postings);
  }
});

/** By term. */
const terms = ofExchanges<Posting[]>((table, exchange, number) => {
  const postingsOf = shortcutsIn(table)(exchange.place);
  for (const { chunks, weight } of partsOf(exchange)) {
    for (const chunk of chunks) {
      for (const postings of postingsOf(chunk)) {
        const last = postings.length - 1;
        if (last < 0 || numberOf(postings[last]!) !== number) postings.push(postingOf(number, weight));
        else postings[last] = postingOf(number, strengthOf(postings[last]!) + weight);
      }
    }
  }
});

/** How many of a place's exchanges are in `terms`. */
const indexed = ofExchanges<number>((table, { place }, number) => table.set(keyIn(place, ""), number + 1));

const ledgers = ofExchanges<Ledger>((table, { place, at, prompt, answer }) => {
  const ledger = table.get(keyIn(place, "")) ?? { minutes: [], sizes: [] };
  ledger.minutes.push(minuteOf(Date.parse(at)));
  ledger.sizes.push(Math.ceil((prompt.length + answer.length) / SIZE_STEP));
  table.set(keyIn(place, ""), ledger);
});

const turns = ofExchanges<true>((table, exchange) => table.set(turnOf(exchange), true));

/** What a session has had since its host last compacted it: the ids of its `own` exchanges, and of those `shown`. */
export interface Told {
  own: string[];
  shown: string[];
}

const told: Projection<Told> = (table, event) => {
  const { session } = event;
  if (session === undefined || event.imported) return;
  const add = (list: keyof Told, ids: readonly string[]) => {
    const known = table.get(session) ?? { own: [], shown: [] };
    for (const id of ids) known[list].push(id);
    table.set(session, known);
  };
  if (event.type === "exchange") add("own", [event.id]);
  else if (event.type === "selection" && event.exchanges?.length) add("shown", event.exchanges);
  else if (event.type === "session" && ["compact", "clear"].includes(event.source) && table.has(session)) {
    table.set(session, { own: [], shown: [] });
  }
};

/** `ledgers` and `turns` are last, so that the others see them as they were before an event. */
export const MEMORY = { exchanges, ids, symbols, files, olderTerms, terms, indexed, told, ledgers, turns };

/**
 * For a reader on top of a snapshot. One exchange would make it load the postings of a hundred terms, so it leaves
 * `terms` as it is, and a search reads the few exchanges past `indexed` instead.
 */
export const MEMORY_TO_READ: typeof MEMORY = { ...MEMORY, olderTerms: () => {}, terms: () => {}, indexed: () => {} };

export type Memory = StateOf<typeof MEMORY>;

/** A term's postings among the exchanges that are `indexed`, oldest first. */
export const postingsIn = ({ olderTerms, terms, indexed }: Memory, place: string, term: string): Posting[] => {
  const blocks = Math.floor(Math.max(0, (indexed.get(prefixOf(place)) ?? 0) - 1) / BLOCK);
  const older = Array.from(
    { length: blocks },
    (_, block) => olderTerms.get(`${keyIn(place, term)} ${block + 1}`) ?? [],
  );
  return ([] as Posting[]).concat(...older, terms.get(keyIn(place, term)) ?? []);
};
