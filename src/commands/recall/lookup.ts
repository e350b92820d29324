import { isAbsolute, resolve } from "node:path";
import * as Effect from "effect/Effect";
import { loadSettings } from "../../adapters/config.ts";
import { InputError, UsageError } from "../../adapters/errors.ts";
import { Machine } from "../../adapters/machine.ts";
import { lookAfresh, pathIn, type Repository, repositoryOf } from "../../adapters/recall/repository.ts";
import { anchorOf } from "../../adapters/recall/selected.ts";
import { currentMemory } from "../../adapters/recall/view.ts";
import { describeBriefly, describeWhole, type Recalled } from "../../adapters/terminal/recalled.ts";
import { requestOf } from "../../events/request.ts";
import type { Exchange } from "../../projections/exchange-numbers.ts";
import { filesOf, type Memory } from "../../projections/exchanges.ts";
import { lookUp, queryTerms, symbolOf } from "../../ranking/anchor.ts";
import { Matches } from "../../ranking/matches.ts";
import { isInScope, Recollection, type Scope } from "../../ranking/recollect.ts";

export interface Query {
  readonly symbol?: string | undefined;
  readonly file?: string | undefined;
  /** `FILE:LINE` or `FILE:LINE-LINE`. */
  readonly at?: string | undefined;
  readonly words?: string | undefined;
  /** An exchange's id. */
  readonly show?: string | undefined;
  readonly limit?: number | undefined;
  readonly asOf?: number | undefined;
  /** The folder to look from, if not the current one. */
  readonly project?: string | undefined;
}

export const DEFAULT_LIMIT = 5;

const faultOf = ({ symbol, file, at, words, show }: Query): string | undefined => {
  if (show && (symbol || file || at || words)) return "--show takes an id and nothing else to look for";
  if (at && (symbol || file)) return "--at finds the symbol and the file by itself; leave out --symbol and --file";
  if (!(symbol || file || at || words?.trim() || show)) {
    return "say what to recall: --symbol NAME, --at FILE:LINE[-LINE], --file FILE, --show ID or some words";
  }
  return undefined;
};

const linesOf = (at: string) => {
  const [, file, first, last = first] = /^(.+?):(\d{1,9})(?:-(\d{1,9})|:\d+)?$/s.exec(at.trim()) ?? [];
  const [start, end] = [Number(first), Number(last)];
  return file && start >= 1 && end >= start
    ? Effect.succeed({ file, start, end })
    : Effect.fail(new UsageError({ message: `--at takes FILE:LINE or FILE:LINE-LINE, counted from 1, not "${at}"` }));
};

const resultOf = (exchange: Exchange): Recalled => {
  const { id, at, session = null, prompt, answer } = exchange;
  const symbols = [...new Set(exchange.symbols.map(({ name }) => name))];
  return { id, at, session, prompt, answer, symbols, files: filesOf(exchange) };
};

const shown = (memory: Memory, id: string, scope: Scope) => {
  const exchange = memory.exchanges.get(memory.ids.get(id) ?? "");
  return exchange && isInScope(scope, Date.parse(exchange.at))
    ? Effect.succeed([resultOf(exchange)])
    : Effect.fail(
        new InputError({ message: `there is no exchange "${id}"; \`cuelog recall WORDS\` prints their ids` }),
      );
};

/** By the file at that path if the log knows it, and otherwise by any whose path ends so. */
const byFileOrEnding = (repository: Repository, folder: string, typed: string, recollection: Recollection) => {
  const path = pathIn(repository, resolve(folder, typed));
  const isKnown = isAbsolute(typed) || recollection.byFile(path).size > 0;
  const ending = `/${typed.replaceAll("\\", "/").replace(/^\.\//, "")}`;
  return { path, isFile: (file: string) => (isKnown ? file === path : `/${file}`.endsWith(ending)) };
};

/** The exchanges that a query asks for, best first: the result of `recall --json`. */
export const recallExchanges = Effect.fnUntraced(function* (query: Query) {
  const fault = faultOf(query);
  if (fault) return yield* new UsageError({ message: fault });
  const lines = query.at ? yield* linesOf(query.at) : undefined;
  const { cwd, env, now } = yield* Machine;
  const folder = resolve(cwd, query.project ?? ".");
  lookAfresh();
  const repository = repositoryOf(
    query.project === undefined && env.CLAUDE_PROJECT_DIR ? env.CLAUDE_PROJECT_DIR : folder,
  );
  const days = (yield* loadSettings)["windows.recallDays"];
  const scope = { place: repository.place, now: query.asOf ?? (yield* now), days, until: query.asOf };
  const memory = yield* currentMemory;
  if (query.show) return yield* shown(memory, query.show.trim(), scope);

  const recollection = new Recollection(memory, scope);
  const words = requestOf(query.words ?? "").text;
  const terms = queryTerms(words);
  const matches = (): Matches => {
    if (lines) {
      const anchor = anchorOf(repository, { ...lines, file: resolve(folder, lines.file), text: "" });
      // With no words to fall back on, the file is the best that is left.
      const last = () => (terms.length === 0 && !symbolOf(anchor) ? recollection.byFile(anchor.path) : new Matches());
      return lookUp(recollection, anchor, words)?.matches ?? last();
    }
    if (!query.symbol && !query.file) return recollection.byTerms(terms);
    const { path = "", isFile } = query.file ? byFileOrEnding(repository, folder, query.file, recollection) : {};
    const found = query.symbol ? recollection.bySymbol(query.symbol, isFile) : recollection.byFile(path, isFile);
    return found.size > 0 ? recollection.favouring(found, terms) : recollection.byTerms(terms);
  };
  return recollection.best(matches(), query.limit ?? DEFAULT_LIMIT).map(resultOf);
});

/** Results for a person. */
export const describerOf =
  ({ show }: Query) =>
  (results: readonly Recalled[]) =>
    show ? describeWhole(results[0]!) : describeBriefly(results);
