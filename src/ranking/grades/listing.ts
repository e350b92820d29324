import type { Card } from "../../events/catalog.ts";
import { PARKED } from "../../events/parking.ts";

/** No host's tokenizer is at hand, and English prose comes to about this. */
const CHARACTERS_A_TOKEN = 4;

/** Other scripts take about a token a character. */
export const tokensOf = (text: string): number => {
  const plain = text.replace(/[^\0-\u07ff]/g, "").length;
  return Math.ceil(plain / CHARACTERS_A_TOKEN) + text.length - plain;
};

const described = ({ name, description }: Card) => `- ${name}: ${description.slice(0, 1536)}\n`;

/** What each host tells its model about a skill, at the start of every session. */
const SKILL_LINES: Record<string, (card: Card) => string> = {
  "claude-code": (card) => (card.access === "tool" ? described(card) : ""),
  codex: ({ name, path }) => `- ${name}: (file: ${path})\n`,
  gemini: ({ name, description, path, access }) =>
    access === "tool"
      ? `<skill>\n<name>${name}</name>\n<description>${description}</description>\n<location>${path}</location>\n</skill>\n`
      : "",
};

/** Whether the host has a switch that lists this by name alone. It does not reach a plugin's skills. */
export const hasSwitch = (host: string, { kind }: Pick<Card, "kind">): boolean =>
  host === "claude-code" && kind === "skill";

/** The tokens that a context takes in a listing with room for it, and the part of them that parking leaves. */
export const listingCost = (host: string, card: Card): { full: number; least: number } => {
  if (card.kind === "knowledge" || card.access === "manual") return { full: 0, least: 0 };
  const line =
    card.kind === "skill" ? (SKILL_LINES[host] ?? described)(card) : card.access === "tool" && described(card);
  if (!line || (card.origin === PARKED && card.access !== "tool")) return { full: 0, least: 0 };
  const least = hasSwitch(host, card) ? tokensOf(`- ${card.name}\n`) : 0;
  return { full: card.origin === PARKED ? least : tokensOf(line), least };
};
