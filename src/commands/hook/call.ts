import type { Place } from "../../adapters/catalog/stamp.ts";
import type { Host, Signal } from "../../adapters/hosts/host.ts";

/** One call of the hook. */
export interface Call<Type extends Signal["type"] = Signal["type"]> {
  readonly host: Host;
  readonly place: Place;
  readonly signal: Signal & { readonly type: Type };
}

/** The envelope fields of every event that a call appends. */
export const originOf = ({ host, signal }: Call) => ({ session: signal.session, host: host.name });

/** What is left of a time limit that began when the process did. */
export const msLeftOf = (limitMs: number): number => Math.max(0, limitMs - process.uptime() * 1000);
