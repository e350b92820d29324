import type { Report } from "../gather.ts";
import { count, el, percent, plural } from "./dom.ts";

const figure = (label: string, value: string, detail: string) =>
  el("div", {}, el("dt", {}, label), el("dd", { class: "value" }, value), el("dd", { class: "muted" }, detail));

export const headline = ({ figures: all, hitDays }: Report) =>
  el(
    "dl",
    { id: "figures" },
    figure("Contexts", count(all.contexts), `${count(all.unused)} unused, ${count(all.parked)} parked`),
    figure("Listing tokens a session", count(all.tokens), `${count(all.unusedTokens)} for unused contexts`),
    figure("Prompts", count(all.prompts), all.prompts > 0 ? `silent on ${percent(all.silences, all.prompts)}` : ""),
    figure("Picks", count(all.picks), `in ${plural(all.days, "day")}`),
    (all.shown > 0 || all.simulated === 0) &&
      figure(
        `Hit rate, ${plural(hitDays, "day")}`,
        percent(all.hits, all.shown),
        `${count(all.hits)} of ${plural(all.shown, "suggestion")}`,
      ),
    all.simulated > 0 &&
      figure(
        "Would have caught",
        percent(all.caught, all.simulatedPicks),
        `${count(all.caught)} of ${plural(all.simulatedPicks, "imported prompt")} with a pick`,
      ),
  );
