import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { messageOf, UsageError } from "../../adapters/errors.ts";
import { MAX_PATH } from "../../adapters/files.ts";
import type { Signal } from "../../adapters/hosts/host.ts";
import { HOSTS } from "../../adapters/hosts/index.ts";
import { settingsHookRuns } from "../../adapters/install/claude-plugin.ts";
import { isObject } from "../../adapters/install/entries.ts";
import type { EventLog } from "../../adapters/log/event-log.ts";
import { Machine } from "../../adapters/machine.ts";
import { placeHere } from "../../adapters/offer/place.ts";
import type { Call } from "./call.ts";
import { confirmed } from "./confirm.ts";

/** It returns the text for the model, or an empty one. */
type Handler<Type extends Signal["type"]> = (
  call: Call<Type>,
) => Effect.Effect<string, unknown, Machine | EventLog | Scope>;

export type Handlers = { readonly [Type in Signal["type"]]?: Handler<Type> };

const hostOf = (args: readonly string[], payload: Readonly<Record<string, unknown>>) => {
  if (args.length === 0) return HOSTS.find(({ sent }) => sent?.(payload)) ?? HOSTS[0];
  const name = /^--host[= ](\S+)$/.exec(args.join(" "))?.[1];
  return HOSTS.find((known) => known.name === name);
};

/** Answers one hook call: returns what to print, and what kind of call it was; or nothing, unless it `takes` each signal. */
export const hook = Effect.fnUntraced(function* (
  args: readonly string[],
  payload: unknown,
  handlers: Handlers,
  takes: (signal: Signal) => boolean,
) {
  const fields = isObject(payload) ? payload : {};
  const host = hostOf(
    args.filter((arg) => arg !== "--plugin"),
    fields,
  );
  if (!host) return yield* new UsageError({ message: `the hook was called with unknown arguments: ${args.join(" ")}` });
  // `doctor` asks this, to see that the installed command runs.
  if (fields.hook_event_name === "CuelogProbe") return { output: JSON.stringify({ cuelog: "ok" }) };

  const { env } = yield* Machine;
  const signals = yield* Effect.try({
    try: () => host.read(payload, env),
    catch: (error) =>
      new UsageError({ message: `the payload does not fit the host "${host.name}": ${messageOf(error)}` }),
  });
  if (!signals[0]) return { output: "" };
  if (!signals.every(takes)) return undefined;
  if (signals[0].project.length > MAX_PATH)
    return yield* new UsageError({ message: `the payload's folder is longer than ${MAX_PATH} characters` });
  const place = yield* placeHere(host.name, signals[0].project);
  if (args.includes("--plugin") && settingsHookRuns(fields.hook_event_name, place)) return { output: "" };

  // Only the last signal of a payload can have an answer.
  let [text, kind] = ["", ""];
  for (const signal of yield* confirmed(place, signals)) {
    text = yield* (handlers[signal.type] as Handler<Signal["type"]>)({ host, place, signal });
    kind = signal.type + (text && "+text");
  }
  return { output: text && host.reply(payload, text), kind };
});
