// The flags that say for which host, project and session a command runs.

import * as Flag from "effect/cli/Flag";
import * as Effect from "effect/Effect";
import { closest } from "fastest-levenshtein";
import { InputError, UsageError } from "../adapters/errors.ts";
import { callingAgent, defaultHost } from "../adapters/hosts/calling.ts";
import { HOSTS } from "../adapters/hosts/index.ts";
import { Machine } from "../adapters/machine.ts";
import { currentOffer } from "../adapters/offer/current.ts";
import { placeHere } from "../adapters/offer/place.ts";
import { currentState } from "../adapters/state.ts";
import { aliasFor } from "../projections/feedback.ts";
import type { Corpus } from "../ranking/corpus.ts";
import { option } from "./flags.ts";

export const hostFlag = Flag.Literals(
  "host",
  HOSTS.map(({ name }) => name),
);

export const host = hostFlag.pipe(
  Flag.withDescription("The agent whose catalog to use (default: the calling agent, or claude-code)"),
  // Flags are read before any service is at hand.
  Flag.withDefault(defaultHost()),
);

export const project = option("project", "DIR", "The project whose skills count (default: this folder)");

export const session = option("session", "ID", "The session (default: that of the calling agent)");

/** Who is running a command, as an event records it. */
export interface Caller {
  readonly host: string;
  readonly session: string | undefined;
  readonly by: "model" | "user";
}

export const callingSession = Machine.useSync(({ env }) => callingAgent(env)?.session);

/** `cuelog log` prints eight characters of a session's id, and those will do. */
const wholeId = Effect.fnUntraced(function* (session: string) {
  if (session.length !== 8) return session;
  const { sessions } = (yield* currentState).state;
  return sessions.has(session) ? session : ([...sessions.keys()].find((id) => id.startsWith(session)) ?? session);
});

export const callerOf = Effect.fnUntraced(function* ({
  host,
  session,
}: {
  host: string;
  session?: string | undefined;
}) {
  if (session && session.length > 512)
    return yield* new UsageError({ message: "a session's id has at most 512 characters" });
  const calling = callingAgent((yield* Machine).env);
  const caller: Caller = {
    host,
    session: session ? yield* wholeId(session) : calling?.session,
    by: calling ? "model" : "user",
  };
  return caller;
});

/** For commands that mean nothing without a session. */
export const sessionOf = ({ session }: Caller) =>
  session === undefined
    ? Effect.fail(
        new UsageError({
          message: "outside Claude Code and Codex this needs --session ID; `cuelog why` shows the latest",
        }),
      )
    : Effect.succeed(session);

export const offerHere = (host: string) => Effect.flatMap(placeHere(host), currentOffer);

/** The context that a name or alias stands for, or an error that names the nearest. */
export const cardNamed = (corpus: Corpus, name: string) =>
  Effect.suspend(() => {
    const card = corpus.find(name);
    if (card) return Effect.succeed(card);
    const names = corpus.cards().map((known) => known.name);
    const hint = names.length > 0 ? `the nearest is ${closest(name.slice(0, 200), names)}` : "none is installed";
    return Effect.fail(new InputError({ message: `there is no context named "${name}"; ${hint}` }));
  });

/** The same among the contexts on offer here, and by the user's own aliases too. */
export const cardHere = Effect.fnUntraced(function* (host: string, name: string) {
  const { corpus } = yield* offerHere(host);
  return (
    corpus.find(name) ??
    (yield* cardNamed(corpus, aliasFor((yield* currentState).state.aliases, name)?.context ?? name))
  );
});
