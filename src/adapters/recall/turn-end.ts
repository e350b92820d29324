import type { Draft } from "../../events/event.ts";
import { exchangeKey, pickKey, promptKey } from "../../events/keys.ts";
import { requestOf } from "../../events/request.ts";
import type { Turn } from "../transcripts/turn.ts";
import { memoryWith } from "./remember.ts";
import type { OpenPrompt, Unrecorded } from "./unrecorded.ts";

/** What the hook itself knows when a turn ends. */
export interface Ending {
  readonly host: string;
  readonly session: string;
  readonly project: string;
  /** The host's id of the turn, if it says. */
  readonly turn?: string | undefined;
  readonly answer?: string | undefined;
}

const keyOf = ({ id, text }: Turn) => promptKey(id, requestOf(text).text);

const isTurnOf = ({ prompt }: OpenPrompt, turn: Turn): boolean =>
  prompt.key === undefined ? prompt.text === requestOf(turn.text).text : prompt.key === keyOf(turn);

/** A turn that the transcript does not have yet. Without its id, only `asked` tells that an import has it again. */
const standIn = ({ prompt }: OpenPrompt, { host, session, project, turn }: Ending): Turn => {
  const id = [turn, session].find((id) => id !== undefined && promptKey(id, prompt.text) === prompt.key) ?? prompt.id;
  return {
    host,
    session,
    project,
    id,
    at: prompt.at,
    text: prompt.text,
    command: false,
    picks: [],
    edits: [],
    answer: "",
  };
};

const draftsFor = ({ prompt, selection, since }: OpenPrompt, turn: Turn): Draft[] => {
  if (since.has(exchangeKey(turn.id, prompt.text))) return [];
  const { path, named, within } = selection ?? {};
  const asked = prompt.key ?? prompt.id;
  return memoryWith(turn, path === undefined ? undefined : { path, named, within })
    .filter(({ key }) => !since.has(key!))
    .map((draft) => ({ ...draft, asked, at: prompt.at, ...(draft.type === "selection" && { prompt: prompt.id }) }));
};

/**
 * The events that the end of a turn adds. A turn is remembered if its prompt is in the log with no exchange after it,
 * which covers one that was interrupted and leaves out one that was erased. The transcript may lag or be missing.
 */
export const endOfTurn = (
  ending: Ending,
  { open, keys, erased, horizon }: Unrecorded,
  turns: readonly Turn[],
): Draft[] => {
  const { session, project, answer } = ending;
  const final = turns.at(-1);
  const ended = (turn: Turn, isLast: boolean) => ({
    ...turn,
    session,
    project,
    answer: (isLast && answer) || turn.answer,
  });

  const unmatched = [...turns];
  const drafts = open.toReversed().map((each) => {
    const index = unmatched.findLastIndex((turn) => isTurnOf(each, turn));
    const [turn] = index < 0 ? [] : unmatched.splice(index);
    if (!turn) return each.isLast ? draftsFor(each, ended(standIn(each, ending), true)) : [];
    return draftsFor(each, ended(turn, turn === final && each.isLast));
  });

  // A slash command logs no prompt, and on some set-ups the prompt hook does not run at all.
  if (final && unmatched.includes(final) && !open.at(-1)?.isLast && Date.parse(final.at) >= horizon) {
    const own = memoryWith(ended(final, true), undefined);
    const typed = final.command ? pickKey(final.id) : keyOf(final);
    const isNew = !own.some(({ key }) => keys.has(key!)) && !erased.has(typed);
    if (isNew) drafts.unshift(own);
  }
  return drafts.reverse().flat();
};
