import type { Draft } from "../../events/event.ts";
import { promptKey, selectionKey } from "../../events/keys.ts";
import { redact } from "../../events/redact.ts";
import { requestOf } from "../../events/request.ts";
import type { Anchor } from "../../ranking/anchor.ts";
import type { Selection } from "../hosts/host.ts";
import { grammarOf } from "../recall/grammars.ts";
import { readSource, withUnixLines } from "../recall/outline.ts";
import { memoryOf, memoryWith } from "../recall/remember.ts";
import { pathIn, type Repository, repositoryOf } from "../recall/repository.ts";
import { leftToAgent, selectionDraft } from "../recall/selection-event.ts";
import type { Turn } from "../transcripts/turn.ts";
import { type Keyed, originOf } from "./drafts.ts";
import { symbolsOf, symbolsSketched } from "./sketch.ts";

/**
 * How many characters of source one import parses. The parser takes 0.5 s a megabyte, and 55 MB that it frees only
 * when the event loop turns; a month of edits would take minutes.
 */
const PARSE_BUDGET = 1 << 20;
const MAX_SYMBOLS = 100;
const MAX_SELECTED = 20;

const safe = (names: readonly string[], limit: number) => names.slice(0, limit).map((name) => redact(name.slice(-400)));

const sourceOf = (file: string, original?: string): string => {
  const source = original === undefined && grammarOf(file) ? readSource(file) : { text: original ?? "" };
  return "text" in source ? source.text : "";
};

const sketchAnchor = (repository: Repository, { file, text }: Selection, source: string): Anchor => {
  const [path, code] = [pathIn(repository, file), withUnixLines(text)];
  if (!grammarOf(file)) return { path, unparsed: "language" };
  const at = source.indexOf(code);
  const start = at > 0 ? source.lastIndexOf("\n", at - 1) + 1 : 0;
  const lines = (at < 0 ? code : source.slice(start, at + code.length)).split("\n");
  return { path, within: safe(symbolsOf(source.slice(0, start), lines), MAX_SELECTED) };
};

/** The same events as `memoryOf`, without the parser. */
const sketched = (turn: Turn, source: string): Draft[] => {
  const { selection, id } = turn;
  const repository = repositoryOf(turn.project);
  const anchor = selection && sketchAnchor(repository, selection, source);
  const edits = turn.edits.filter(({ file }) => grammarOf(file));
  const edited = new Map(
    edits.flatMap((edit) => {
      const file = pathIn(repository, edit.file);
      const names = safe(symbolsSketched(edit), MAX_SYMBOLS);
      return names.map((name) => [`${name}\n${file}`, { name, file, how: "edited" }] as const);
    }),
  );
  const filesOnly = turn.edits.map(({ file }) => ({ file, added: "" }));
  const drafts = memoryWith({ ...turn, edits: filesOnly }, anchor).map((draft): Draft => {
    if (draft.type !== "exchange") return draft;
    const others = draft.symbols.filter(({ name, file }) => !edited.has(`${name}\n${file}`));
    return { ...draft, symbols: [...edited.values(), ...others].slice(0, MAX_SYMBOLS) };
  });
  if (!selection || !anchor) return drafts;
  const request = requestOf(turn.text).text;
  const keys = { key: selectionKey(id, selection.file), asked: promptKey(id, request) };
  return [{ ...selectionDraft(repository, selection, anchor, request), ...keys, ...leftToAgent(turn) }, ...drafts];
};

/** Returns what gives the events that the end of each turn would have logged. */
export const memories = (budget = PARSE_BUDGET) => {
  let left = budget;
  return (turn: Turn): Keyed[] => {
    if (turn.unprompted) return [];
    const { selection, edits } = turn;
    const source = selection
      ? sourceOf(selection.file, edits.find(({ file }) => file === selection.file)?.original)
      : "";
    // An edit without its original is looked for in the file as it is now.
    const sizes = edits.map(({ file, original, added }) =>
      left > 0 && grammarOf(file) ? 2 * sourceOf(file, original).length + added.length : 0,
    );
    const size = sizes.reduce((sum, one) => sum + one, source.length + (selection?.text.length ?? 0));
    const fits = left > 0 && size <= left;
    left -= size;
    return (
      (fits ? memoryOf(turn) : sketched(turn, source))
        // An unfinished turn's exchange waits for its real answer.
        .filter((draft): draft is Keyed => draft.key !== undefined && !(turn.unfinished && draft.type === "exchange"))
        .map((draft) => ({ ...draft, ...originOf(turn) }))
    );
  };
};
