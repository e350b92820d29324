import type { Draft } from "../../events/event.ts";
import { type Daily, daysOf } from "../daily.ts";
import { frecency, type Uses } from "../frecency.ts";
import type { MakePass } from "./pass.ts";

const some = (days: Daily = []) => (days.length > 0 ? Object.fromEntries(daysOf(days)) : undefined);

/** Prompts, decisions and picks become daily totals, from which any half-life or window can still be worked out. */
export const routingPass: MakePass = () => {
  // Connections count as use too, but they stay in the log.
  const picks = new Map<string, Uses>();
  return {
    takes: ["prompt", "injection", "pick", "selection", "session", "totals", "listing"],
    see(event) {
      if (event.type !== "connection") frecency(picks, event, undefined);
    },
    keeps: (event, { listings }) => event.type === "listing" && listings.get(event.host ?? "")?.id === event.id,
    *adds({ hitRates }): Iterable<Draft> {
      for (const context of new Set([...picks.keys(), ...hitRates.keys()])) {
        const { shown, hits } = hitRates.get(context) ?? {};
        yield { type: "totals", context, picks: some(picks.get(context)?.days), shown: some(shown), hits: some(hits) };
      }
    },
  };
};
