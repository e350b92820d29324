import type { EventOf } from "../../events/event.ts";
import type { Decision } from "../../ranking/decide.ts";
import { cardsOf } from "../../ranking/record.ts";
import { HOSTS } from "../hosts/index.ts";
import { suggestionText } from "../hosts/message.ts";

const CHARACTERS_A_TOKEN = 4;
/** A question's frame and commands, and a middling profile: a log does not keep either text. */
const FIXED: Record<string, number> = { ask: 200, connect: 600 };

/** About how many tokens the hook would inject for a decision. */
export const tokensInjected = (decision: Decision, prompt: EventOf<"prompt">): number => {
  const host = HOSTS.find(({ name }) => name === prompt.host) ?? HOSTS[0];
  const text = suggestionText(host, cardsOf(decision, decision.suggested), "cuelog");
  return Math.ceil(text.length / CHARACTERS_A_TOKEN) + (FIXED[decision.outcome] ?? 0);
};
