import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { onDisk } from "../../adapters/errors.ts";
import { type EventLog, newId } from "../../adapters/log/event-log.ts";
import { Machine } from "../../adapters/machine.ts";
import { asCall, serve } from "../../adapters/mcp/server.ts";
import { describeExplanation } from "../../adapters/terminal/explanation.ts";
import { connectContext } from "../connect.ts";
import { declineContext } from "../decline.ts";
import { getContext } from "../get.ts";
import { recallExchanges } from "../recall/lookup.ts";
import { callerOf } from "../scope.ts";
import { searchCatalog } from "../search.ts";
import { explain } from "../why.ts";
import { mcpHelp } from "./help.ts";

const MATCHES = 5;

const serveTools = Effect.fnUntraced(function* (host: string, ownSession: string) {
  const services = yield* Effect.context<Machine | EventLog>();
  const call = <A, E>(work: Effect.Effect<A, E, Machine | EventLog | Scope>) => Effect.provide(asCall(work), services);
  const caller = (session: string | undefined) =>
    Effect.map(callerOf({ host, session: session || ownSession }), (who) => ({ ...who, by: "model" }) as const);

  yield* serve({
    search: ({ query, limit = MATCHES }) =>
      call(Effect.map(searchCatalog(host, query, limit), (results) => ({ results }))),
    get: ({ name, session }) => call(Effect.flatMap(caller(session), (who) => getContext(who, name))),
    connect: ({ name, session }) => call(Effect.flatMap(caller(session), (who) => connectContext(who, name))),
    decline: ({ name, session }) => call(Effect.flatMap(caller(session), (who) => declineContext(who, name))),
    recall: ({ query, ...rest }) =>
      call(Effect.map(recallExchanges({ ...rest, words: query }), (results) => ({ results }))),
    why: ({ id, not, session }) =>
      call(
        Effect.map(explain({ id: id || undefined, session: session || undefined }, not || undefined), (found) => ({
          ...found,
          text: stripVTControlCharacters(describeExplanation(found)),
        })),
      ),
  });
});

export const mcp = Command.withHandler(
  mcpHelp,
  Effect.fnUntraced(function* ({ host, project, session }) {
    const machine = yield* Machine;
    const folder = resolve(machine.cwd, project ?? ".");
    const cwd = yield* onDisk("open", folder, () => realpathSync(folder));
    const env = project === undefined ? machine.env : { ...machine.env, CLAUDE_PROJECT_DIR: cwd };
    yield* Effect.provideService(serveTools(host, session || `${newId()}-mcp`), Machine, { ...machine, cwd, env });
  }),
);

export type Mcp = typeof mcp;
