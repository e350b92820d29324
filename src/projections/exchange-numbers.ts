// The exchanges of each place are numbered in the log's order. Every index leads to those numbers.
import { digest } from "../events/digest.ts";
import type { Event, EventOf } from "../events/event.ts";
import type { Projection, Table } from "./projection.ts";
import { remembering } from "./remember.ts";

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

export const prefixOf = remembering(1000, (place) => `${digest(place)} `);

export const keyIn = (place: string, key: string | number): string => prefixOf(place) + key;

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
export const ofExchanges =
  <Value, Others = unknown>(
    apply: (table: Table<Value>, exchange: Exchange, number: number, others: Others) => void,
  ): Projection<Value, Numbered & Others> =>
  (table, event: Event, others) => {
    if (event.type !== "exchange") return;
    const number = numberFor(event, others);
    if (number !== undefined) apply(table, event, number, others);
  };

export const ledgers = ofExchanges<Ledger>((table, { place, at, prompt, answer }) => {
  const ledger = table.get(keyIn(place, "")) ?? { minutes: [], sizes: [] };
  ledger.minutes.push(minuteOf(Date.parse(at)));
  ledger.sizes.push(Math.ceil((prompt.length + answer.length) / SIZE_STEP));
  table.set(keyIn(place, ""), ledger);
});

export const turns = ofExchanges<true>((table, exchange) => table.set(turnOf(exchange), true));
