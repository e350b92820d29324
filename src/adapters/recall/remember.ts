import { resolve } from "node:path";
import type { Draft, EventOf } from "../../events/event.ts";
import { exchangeKey, promptKey, selectionKey } from "../../events/keys.ts";
import { redact } from "../../events/redact.ts";
import { excerpt, requestOf } from "../../events/request.ts";
import type { Exchange } from "../../projections/exchange-numbers.ts";
import type { Anchor } from "../../ranking/anchor.ts";
import type { Turn } from "../transcripts/turn.ts";
import { symbolsEdited } from "./edited.ts";
import { mentionsIn } from "./mentions.ts";
import { pathIn, type Repository, repositoryOf } from "./repository.ts";
import { anchorOf } from "./selected.ts";
import { leftToAgent, selectionDraft } from "./selection-event.ts";

const MAX_PROMPT = 1000;
const MAX_ANSWER = 2400;
const MAX_FILES = 50;
const MAX_SYMBOLS = 100;
const MAX_NAMED = 20;
/** Later edits of a turn count for their file only. */
const MAX_PARSED_EDITS = 100;

type Memo = Draft<EventOf<"selection" | "exchange">>;
type Symbols = Exchange["symbols"];

/** One of each, and a mention only of what the turn did not deal with. */
const distinct = (symbols: Symbols): Symbols => {
  const kept = new Map<string, Symbols[number]>();
  for (const symbol of symbols) {
    const { name, file } = symbol;
    if (kept.size === MAX_SYMBOLS) break;
    const isKnown = file
      ? kept.has(`${name}\n${file}`)
      : [...kept.values()].some((other) => `.${other.name}`.endsWith(`.${name}`));
    if (!isKnown) kept.set(`${name}\n${file}`, symbol);
  }
  return [...kept.values()];
};

const subjectsOf = (repository: Repository, turn: Turn, anchor: Anchor | undefined, text: string) => {
  const edits = turn.edits.map((edit) => ({ edit, file: pathIn(repository, edit.file) }));
  const named = mentionsIn(text);
  const edited = edits
    .slice(0, MAX_PARSED_EDITS)
    .flatMap(({ edit, file }) =>
      symbolsEdited(edit).map((name) => ({ name: redact(name), file, how: "edited" as const })),
    );
  const symbols = distinct([
    ...edited,
    ...(anchor?.within ?? []).map((name) => ({ name, file: anchor?.path, how: "selected" as const })),
    ...(anchor?.named ? [{ name: anchor.named, how: "selected" as const }] : []),
    ...named.symbols.slice(0, MAX_NAMED).map((name) => ({ name, how: "named" as const })),
  ]);
  const touched = [...edits.map(({ file }) => file), ...(anchor ? [anchor.path] : [])];
  const spoken = named.files
    .slice(0, MAX_NAMED)
    .filter((file) => !touched.some((path) => path.endsWith(`/${file}`)))
    .map((file) => pathIn(repository, resolve(turn.project, file)));
  return { files: [...new Set([...touched, ...spoken])].slice(0, MAX_FILES), symbols };
};

/** The same as `memoryOf`, for a turn whose selection the prompt hook has resolved and logged. */
export const memoryWith = (turn: Turn, logged: Anchor | undefined): Memo[] => {
  const { host, session, at, id, selection } = turn;
  const repository = repositoryOf(turn.project);
  const request = requestOf(turn.text).text;
  const origin = { host, session, at, asked: promptKey(id, request) };
  const drafts: Memo[] = [];

  let anchor = logged;
  if (selection && !anchor) {
    const then = turn.edits.find(({ file }) => file === selection.file)?.original;
    anchor = anchorOf(repository, selection, then);
    const draft = selectionDraft(repository, selection, anchor, request);
    drafts.push({ ...draft, ...origin, key: selectionKey(id, selection.file), ...leftToAgent(turn) });
  }
  const [prompt, answer] = [excerpt(request, MAX_PROMPT), excerpt(turn.answer, MAX_ANSWER)];
  if (answer === "" && turn.edits.length === 0) return drafts;
  const subjects = subjectsOf(repository, turn, anchor, `${request}\n${answer}`);
  const { place } = repository;
  return [
    ...drafts,
    { type: "exchange", ...origin, key: exchangeKey(id, request), place, prompt, answer, ...subjects },
  ];
};

/** The selection and exchange events of a finished turn, each with its key. */
export const memoryOf = (turn: Turn): Draft[] => memoryWith(turn, undefined);
