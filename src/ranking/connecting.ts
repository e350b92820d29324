import { questionKey } from "../projections/sessions.ts";
import type { Candidate } from "./candidates.ts";
import { boostOf, type Moment } from "./hints.ts";

export type Move =
  | { readonly outcome: "connect"; readonly reason: "named" | "clear-leader"; readonly to: string }
  | { readonly outcome: "ask"; readonly reason: "near-tie" | "ask-mode"; readonly asked: readonly string[] }
  | { readonly outcome: "stay"; readonly reason: "incumbent-leads" | "already-asked" };

/** What to do about the connection, given the knowledge contexts that the words support, best first. */
export const moveFor = (supported: readonly Candidate[], { session, settings }: Moment): Move | undefined => {
  const incumbent = session?.connection?.name;
  // "Switch from A to B" names both, and means the one that is not connected.
  const [leader, ...rest] =
    supported.length > 1 && supported[0]!.named ? supported.filter(({ name }) => name !== incumbent) : supported;
  if (!leader) return undefined;
  if (leader.name === incumbent) return { outcome: "stay", reason: "incumbent-leads" };

  // Frecency orders a question, but never settles it.
  const merit = ({ relevance, hints: { frecency: _, ...others } }: Candidate) => relevance * boostOf(others, settings);
  const rival = rest.find((other) => other.named || merit(other) > settings["nearTie.ratio"] * merit(leader));
  if (!rival && settings.mode === "auto") {
    return { outcome: "connect", reason: leader.named ? "named" : "clear-leader", to: leader.name };
  }
  const asked = rival ? [leader.name, rival.name] : [leader.name];
  if (session?.asked?.includes(questionKey(asked))) return { outcome: "stay", reason: "already-asked" };
  return { outcome: "ask", reason: rival ? "near-tie" : "ask-mode", asked };
};
