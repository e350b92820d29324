import type { Card, Kind } from "../events/catalog.ts";
import { FIELDS, nameKey, ROW } from "./fields.ts";
import type { Pack } from "./pack.ts";

export interface Part {
  readonly pack: Pack;
  /** 0 for each entry of the pack that is not on offer. */
  readonly live?: Uint8Array | undefined;
}

/** Learned words can ask for hundreds of names. After this many, reading all names at once is the cheaper. */
const FEW_NAMES = 12;

/** Code-unit order, which no locale changes. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** Of a skill and an agent with one name, the skill comes first. */
export const compareCards = (a: Card, b: Card): number => compareText(a.name, b.name) || compareText(b.kind, a.kind);

/**
 * The entries on offer, numbered across their packs. Nothing that is computed from it may depend on those numbers:
 * a replay packs the same entries differently.
 */
export class Corpus {
  /** How many entries are on offer. */
  readonly size: number;
  /** One more than the highest number. */
  readonly span: number;
  readonly live: Uint8Array;
  readonly lengths: Uint32Array;
  readonly meanLengths: readonly number[];
  private readonly parts: readonly { readonly pack: Pack; readonly first: number }[];
  private readonly known = new Map<number, Card>();
  private readonly named = new Map<string, number | null>();

  constructor(parts: readonly Part[]) {
    this.span = parts.reduce((sum, { pack }) => sum + pack.size, 0);
    this.live = new Uint8Array(this.span).fill(1);
    this.lengths = new Uint32Array(this.span * FIELDS.length);
    let next = 0;
    this.parts = parts.map(({ pack, live }) => {
      const first = next;
      next += pack.size;
      if (live) this.live.set(live, first);
      this.lengths.set(pack.lengths, first * FIELDS.length);
      return { pack, first };
    });

    const { live, lengths } = this;
    let [size, name, description, headings, body] = [0, 0, 0, 0, 0];
    for (let entry = 0, at = 0; entry < live.length; entry++, at += FIELDS.length) {
      if (live[entry] === 0) continue;
      size++;
      name += lengths[at]!;
      description += lengths[at + 1]!;
      headings += lengths[at + 2]!;
      body += lengths[at + 3]!;
    }
    this.size = size;
    this.meanLengths = [name, description, headings, body].map((total) => total / (size || 1));
  }

  /** A term's rows in each pack that has it; add `first` to a row's entry, and skip those that are not live. */
  postings(term: string): { rows: Uint16Array; first: number }[] {
    const postings = [];
    for (const { pack, first } of this.parts) {
      const rows = pack.postings(term);
      if (rows) postings.push({ rows, first });
    }
    return postings;
  }

  entriesWith(term: string): number[] {
    const entries = [];
    for (const { rows, first } of this.postings(term)) {
      for (let at = 0; at < rows.length; at += ROW) if (this.live[first + rows[at]!]) entries.push(first + rows[at]!);
    }
    return entries;
  }

  card(entry: number): Card {
    if (!this.known.has(entry)) {
      const { pack, first } = this.parts.findLast((part) => part.first <= entry && part.pack.size > 0)!;
      this.known.set(entry, pack.card(entry - first));
    }
    return this.known.get(entry)!;
  }

  /** Every card, by name. */
  cards(): Card[] {
    return [...this.live.keys()].flatMap((entry) => (this.live[entry] ? this.card(entry) : [])).sort(compareCards);
  }

  /** The entry with this name or, failing that, this alias or letter case. */
  entryNamed(name: string): number | undefined {
    let entry = this.named.get(name);
    if (entry === undefined) {
      entry = (this.named.size < FEW_NAMES ? undefined : this.onlyEntryOf(name)) ?? this.lookUp(name) ?? null;
      this.named.set(name, entry);
    }
    return entry ?? undefined;
  }

  private onlyEntryOf(name: string): number | undefined {
    let only: number | undefined;
    for (const { pack, first } of this.parts) {
      const entry = pack.names()[name];
      if (typeof entry !== "number" || (entry >= 0 && this.live[first + entry] === 0)) continue;
      if (entry < 0 || only !== undefined) return undefined;
      only = first + entry;
    }
    return only;
  }

  private lookUp(name: string, kind?: Kind): number | undefined {
    const rank = (entry: number) => Number(this.card(entry).name !== name);
    const entries = this.entriesWith(nameKey(name));
    if (entries.length === 1 && !kind) return entries[0];
    return entries
      .filter((entry) => !kind || this.card(entry).kind === kind)
      .sort((a, b) => rank(a) - rank(b) || compareCards(this.card(a), this.card(b)))[0];
  }

  find(name: string, kind?: Kind): Card | undefined {
    const entry = this.lookUp(name, kind);
    return entry === undefined ? undefined : this.card(entry);
  }
}
