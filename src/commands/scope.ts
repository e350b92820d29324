// The flags that say for which host, project and session a command runs.
import * as Flag from "effect/cli/Flag";
import * as Effect from "effect/Effect";
import { closest } from "fastest-levenshtein";
import { InputError } from "../adapters/errors.ts";
import { HOSTS } from "../adapters/hosts/index.ts";
import { Machine } from "../adapters/machine.ts";
import { currentOffer } from "../adapters/offer/current.ts";
import { placeHere } from "../adapters/offer/place.ts";
import type { Corpus } from "../ranking/corpus.ts";
import { option } from "./flags.ts";

export const host = Flag.Literals(
  "host",
  HOSTS.map(({ name }) => name),
).pipe(Flag.withDescription("The agent whose catalog to use"), Flag.withDefault(HOSTS[0].name));

export const project = option("project", "DIR", "The project whose skills count (default: this folder)");

export const session = option("session", "ID", "The session (default: that of the calling agent)");

/** Who is running a command, as an event records it. */
export interface Caller {
  readonly host: string;
  readonly session: string | undefined;
  readonly by: "model" | "user";
}

/** An agent that runs a command leaves its session in the environment. */
export const callerOf = ({ host, session }: { host: string; session: string | undefined }) =>
  Machine.useSync(({ env }): Caller => {
    const calling = env.CLAUDE_CODE_SESSION_ID || undefined;
    return { host, session: session || calling, by: calling ? "model" : "user" };
  });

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
