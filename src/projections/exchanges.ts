// What recall is answered from: the exchanges, by id, symbol and file, and what each session has had of them.
import type { How } from "../events/memory.ts";
import { indexed, olderTerms, terms } from "./exchange-index.ts";
import { type Exchange, keyIn, ledgers, ofExchanges, type Posting, postingOf, turns } from "./exchange-numbers.ts";
import type { Projection, StateOf, Table } from "./projection.ts";

export const STRENGTHS: Record<How, number> = { edited: 3, selected: 2, named: 1 };

/** Only this much of a name is indexed. */
const MAX_NAME = 500;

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
