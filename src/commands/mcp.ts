import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import * as Command from "effect/cli/Command";
import * as Flag from "effect/cli/Flag";
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { onDisk } from "../adapters/errors.ts";
import { type EventLog, newId } from "../adapters/log/event-log.ts";
import { Machine } from "../adapters/machine.ts";
import { describeExplanation } from "../adapters/terminal/explanation.ts";
import { connectContext } from "./connect.ts";
import { declineContext } from "./decline.ts";
import { option } from "./flags.ts";
import { getContext } from "./get.ts";
import { recallExchanges } from "./recall/lookup.ts";
import { callerOf, hostFlag, project } from "./scope.ts";
import { searchCatalog } from "./search.ts";
import { explain } from "./why.ts";

const MATCHES = 5;

const serveTools = Effect.fnUntraced(function* (host: string, ownSession: string) {
  // Loaded here, so that no other command pays for building the protocol's schemas.
  const { asCall, serve } = yield* Effect.promise(() => import("../adapters/mcp/server.ts"));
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

export const mcp = Command.make(
  "mcp",
  {
    host: hostFlag.pipe(
      Flag.withDescription("The agent whose catalog to use (default: other, which has those of all)"),
      Flag.withDefault("other"),
    ),
    project,
    session: option("session", "ID", "The session to log calls under (default: a new one)"),
  },
  Effect.fnUntraced(function* ({ host, project, session }) {
    const machine = yield* Machine;
    const folder = resolve(machine.cwd, project ?? ".");
    const cwd = yield* onDisk("open", folder, () => realpathSync(folder));
    const env = project === undefined ? machine.env : { ...machine.env, CLAUDE_PROJECT_DIR: cwd };
    yield* Effect.provideService(serveTools(host, session || `${newId()}-mcp`), Machine, { ...machine, cwd, env });
  }),
).pipe(
  Command.withDescription("Serve search, get, connect, decline, recall and why to an MCP client, on stdio"),
  Command.withExamples([
    { command: "claude mcp add cuelog -- cuelog mcp" },
    { command: "cuelog mcp --project ~/shop" },
  ]),
);
