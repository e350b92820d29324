import type { Event } from "../events/event.ts";

/** A projection's state: JSON values by key. A `Map` is one; a snapshot on disk is another, read key by key. */
export interface Table<Value> {
  get(key: string): Value | undefined;
  has(key: string): boolean;
  set(key: string, value: Value): void;
  keys(): Iterable<string>;
}

/**
 * Applies one event to a table. A value may be changed in place, and must then be `set`.
 * Projections know no settings: windows and decay are applied when a table is read.
 * `others` holds the tables that this one consults; those listed after it do not have the event yet.
 */
export type Projection<Value, Others = unknown> = (table: Table<Value>, event: Event, others: Others) => void;

// biome-ignore lint/suspicious/noExplicitAny: each projection has its own value and its own neighbours
export type Projections = Record<string, Projection<any, any>>;

export type StateOf<Set extends Projections> = {
  readonly [Name in keyof Set]: Parameters<Set[Name]>[0];
};

export const stateOf = <Set extends Projections>(
  projections: Set,
  table: (name: string) => Table<unknown> = () => new Map(),
): StateOf<Set> => Object.fromEntries(Object.keys(projections).map((name) => [name, table(name)])) as StateOf<Set>;

/** Returns the function that applies an event to every table of `state`. */
export const folder = <Set extends Projections>(projections: Set, state: StateOf<Set>): ((event: Event) => void) => {
  const steps = Object.entries(projections).map(([name, apply]) => ({ apply, table: state[name]! }));
  return (event) => {
    for (const { apply, table } of steps) apply(table, event, state);
  };
};

/** A table that starts as `base` and keeps its changes to itself. `base.get` must return a value of its own. */
export class Overlay<Value> implements Table<Value> {
  readonly changed = new Map<string, Value>();
  private readonly read = new Map<string, Value | undefined>();

  constructor(private readonly base: Omit<Table<Value>, "set">) {}

  get(key: string): Value | undefined {
    if (this.changed.has(key)) return this.changed.get(key);
    let value = this.read.get(key);
    if (value === undefined && !this.read.has(key)) {
      value = this.base.get(key);
      this.read.set(key, value);
    }
    return value;
  }

  has(key: string): boolean {
    return this.changed.has(key) || this.base.has(key);
  }

  set(key: string, value: Value): void {
    this.changed.set(key, value);
  }

  keys(): Iterable<string> {
    return new Set([...this.base.keys(), ...this.changed.keys()]);
  }
}
