// What the model is told about knowledge contexts. Like suggestions, it is worded as facts.
import * as Effect from "effect/Effect";
import type { Card } from "../../events/catalog.ts";
import { readText } from "../files.ts";
import { ownCommand, shellWord } from "../shell.ts";
import { inert } from "../terminal/inert.ts";
import { quoted } from "./message.ts";

/** Hosts cut a hook's text at 10,000 characters or, in Codex, at about as many bytes. */
const MAX_BYTES = 9600;

const FRONT_MATTER = /^---[ \t]*\n(?:.*?\n)??---[ \t]*(?:\n|$)/s;

/** Commands that act on this session from any shell. */
const commandsFor = (session: string) =>
  Effect.map(ownCommand, (cuelog) => (verb: string, name: string) => {
    const word = shellWord(name);
    const flag = `--session ${shellWord(session)}`;
    return `\`${cuelog} ${verb} ${name.startsWith("-") ? `${flag} -- ${word}` : `${word} ${flag}`}\``;
  });

const profileOf = ({ path }: Card): string => {
  try {
    return inert(readText(path, 4).slice(0, 1 << 16))
      .trimStart()
      .replace(FRONT_MATTER, "")
      .trim();
  } catch {
    return "(The profile could not be read.)";
  }
};

/** A connected context's profile, cut to fit `beside` another text, and where its documents are. */
export const briefing = Effect.fnUntraced(function* (card: Card, session: string, beside = "") {
  const command = yield* commandsFor(session);
  const head = [
    `cuelog: this session is connected to the user's knowledge context "${quoted(card.name)}".`,
    card.documents && `Its documents are in ${inert(card.documents)}.`,
    `If the user says that it is the wrong one, ${command("decline", card.name)} records that. Its profile:`,
  ]
    .filter(Boolean)
    .join(" ");
  const profile = Buffer.from(profileOf(card));
  const rest = `\n[The rest of the profile is in ${inert(card.path)}]`;
  const room = MAX_BYTES - Buffer.byteLength(head + beside);
  if (profile.length <= room) return `${head}\n\n${profile}`;
  const start = profile.toString("utf8", 0, Math.max(0, room - Buffer.byteLength(rest))).replace(/\ufffd$/, "");
  return `${head}\n\n${start}${rest}`;
});

/** Names the contexts that the user has to choose between, and how to record the answer. */
export const question = Effect.fnUntraced(function* (cards: readonly Card[], session: string) {
  const command = yield* commandsFor(session);
  return [
    cards.length > 1
      ? "cuelog: two of the user's knowledge contexts fit this request about equally, and only the user can say which is meant."
      : "cuelog: one of the user's knowledge contexts fits this request, and the user prefers to be asked before it is connected.",
    ...cards.map(
      ({ name, description }) =>
        `- ${quoted(name)}: ${quoted(description, 160)} (if chosen: ${command("connect", name)})`,
    ),
    `That command records the answer and prints the profile. If the user wants ${cards.length > 1 ? "neither" : "none"}, the same command with decline in place of connect records that.`,
  ].join("\n");
});
