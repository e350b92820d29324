import type { Selection } from "../hosts/host.ts";
import type { Head } from "./format.ts";
import type { Edit, Turn, TurnPick } from "./turn.ts";

/** The skills that a host listed to its model. */
export interface Listing {
  readonly at: string;
  readonly session: string;
  readonly described: readonly string[];
  readonly bare: readonly string[];
}

type Start = Pick<Turn, "id" | "at" | "text" | "command"> &
  Partial<Pick<Turn, "session" | "project" | "selection" | "record" | "unprompted">>;

type Open = { -readonly [Field in keyof Turn]: Turn[Field] } & { picks: TurnPick[]; edits: Edit[] };

/** How many characters of edits one turn holds. Each edit may bring a copy of its whole file. */
const MAX_EDITED = 8 << 20;
const MAX_EDITS = 500;

/** Gathers what a reader finds into turns. */
export class TurnBuilder {
  /** Ended turns, for the caller to take. */
  readonly ended: Turn[] = [];
  /** The last full listing. */
  listing: Listing | undefined;
  private open: Open | undefined;
  private edited = 0;

  constructor(
    private readonly host: string,
    private readonly head: Head,
  ) {}

  begin({ session = this.head.session, project = this.head.project, ...start }: Start): Open {
    this.end();
    this.open = { host: this.host, session, project, ...start, picks: [], edits: [], answer: "", unfinished: true };
    return this.open;
  }

  /** Ends the open turn, because something else was typed or, with `last`, because the transcript ends. */
  end(last = false): void {
    if (this.open) this.ended.push({ ...this.open, unfinished: last && this.open.unfinished });
    this.open = undefined;
    this.edited = 0;
  }

  /** A line was lost. After an answer it may have been a prompt, so what follows is not this turn's. */
  gap(): void {
    if (!this.open?.unfinished) this.end();
  }

  pick(pick: TurnPick): void {
    const turn = this.open ?? this.begin({ id: "", at: pick.at, text: "", command: true, unprompted: true });
    turn.picks.push(pick);
  }

  select(selection: Selection): void {
    if (this.open) this.open.selection ??= selection;
  }

  recall(): void {
    if (this.open) this.open.recalled = true;
  }

  edit({ file, original, removed, added }: Edit): void {
    const size = added.length + (removed?.length ?? 0);
    if (!this.open || this.edited + size > MAX_EDITED || this.open.edits.length === MAX_EDITS) return;
    // Originals get half of the room, so that later edits still fit.
    const kept = this.edited + size + (original?.length ?? 0) <= MAX_EDITED / 2 ? original : undefined;
    this.edited += size + (kept?.length ?? 0);
    this.open.edits.push({ file, original: kept, removed, added });
  }

  /** The model spoke or, with `more`, went on working. */
  say(words: string, more: boolean): void {
    if (!this.open) return;
    if (words.trim()) this.open.answer = words;
    this.open.unfinished = more;
  }
}
