import type { Draft, Event, EventType } from "../../events/event.ts";
import type { State } from "../routing.ts";
import type { Horizon } from "./horizon.ts";

/** One window, applied to the sealed start of the log. An event of a type that no pass takes is kept as it is. */
export interface Pass {
  /** The types that it drops, unless `keeps` says otherwise. */
  readonly takes: readonly EventType[];
  /** Meets every sealed event in order, with the state before it. */
  readonly see?: (event: Event, before: State) => void;
  /** Asked once all have been seen. */
  readonly keeps?: (event: Event, end: State) => boolean;
  /** What stands in for the dropped events. It follows the kept ones. */
  readonly adds?: (end: State) => Iterable<Draft>;
}

export type MakePass = (horizon: Horizon) => Pass;
