import type { Card } from "../../events/catalog.ts";
import { shellWord } from "../shell.ts";
import { oneLine } from "../terminal/inert.ts";
import type { Host } from "./host.ts";

/** An injection stays in the conversation, and is paid for again on every later turn. */
const BUDGET = 600;
const SHORTEST_DESCRIPTION = 40;
const LONGEST_DESCRIPTION = 220;

/** Hosts wrap our text in tags, which a description must not be able to close. */
export const quoted = (text: string, width?: number): string => oneLine(text, width).replace(/<(?=[/a-z])/gi, "‹");

/** Worded as facts, because a host may take commands from a hook for an attack. */
export const suggestionText = (host: Host, cards: readonly Card[], cuelog: string): string => {
  if (cards.length === 0) return "";
  const heading = `cuelog: ${cards.length === 1 ? "this installed context fits" : "these installed contexts fit"} the request.`;
  const line = (card: Card, description: string) =>
    `- ${quoted(card.name)} (${quoted(host.howToLoad(card, `${cuelog} get ${shellWord(card.name)}`))}): ${description}`;
  const fixed = cards.reduce((sum, card) => sum + line(card, "").length + 1, heading.length);
  const room = Math.floor((BUDGET - fixed) / cards.length);
  const width = Math.min(LONGEST_DESCRIPTION, Math.max(SHORTEST_DESCRIPTION, room));
  return [heading, ...cards.map((card) => line(card, quoted(card.description, width)))].join("\n");
};
