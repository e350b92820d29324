// What Claude Code passes off as a prompt, in hook payloads and in transcripts alike.
import type { Selection } from "./host.ts";

/** A finished background task arrives as a prompt, and no field tells it apart. */
export const isNotification = (prompt: string): boolean =>
  /^\s*<task-notification>\s*</.test(prompt) ||
  (/^\s*<task-notification>/.test(prompt) && prompt.trimEnd().endsWith("</task-notification>"));

/** `/review x`, but not `/usr/bin/x fails` or `/tmp is full`. */
export const isSlashCommand = (prompt: string): boolean =>
  /^\s*\/(?!(?:tmp|var|etc|usr|opt|bin|home|root|mnt|proc)(?:[\s,]|$))[^\s/]+(?:\s|$)/.test(prompt);

const OPENING = /<(ide_selection|ide_opened_file)>(?=The user )/g;
/** An editor sends one or two. */
const MAX_BLOCKS = 100;
const LAST_WORDS = "This may or may not be related to the current task.";
const RANGE = /^The user selected the lines (\d{1,9}) to (\d{1,9}) from ([^\n]+):\r?\n/;

/** Separates the editor's blocks from the user's words. */
export const splitEditorBlocks = (prompt: string): { text: string; selection?: Selection } => {
  if (!prompt.includes("<ide_")) return { text: prompt };
  const openings: RegExpExecArray[] = [];
  for (const opening of prompt.matchAll(OPENING)) if (openings.push(opening) === MAX_BLOCKS) break;
  let selection: Selection | undefined;
  let text = prompt.slice(0, openings[0]?.index);
  for (const [index, { 0: opening, 1: tag, index: at }] of openings.entries()) {
    const rest = prompt.slice(at + opening.length, openings[index + 1]?.index);
    const closing = `</${tag}>`;
    // The selected code may itself hold the closing tag, so the editor's last words come first.
    const formal = rest.lastIndexOf(LAST_WORDS + closing);
    const end = formal >= 0 ? formal + LAST_WORDS.length : rest.lastIndexOf(closing);
    text += end < 0 ? rest : rest.slice(end + closing.length);
    const [head, start, last, file] = (end >= 0 && RANGE.exec(rest)) || [];
    if (head && file) {
      const code = rest.slice(head.length, formal >= 0 ? formal : end).trimEnd();
      selection ??= { file, start: Number(start), end: Number(last), text: code };
    }
  }
  return { text: text.trim(), selection };
};
