import * as Effect from "effect/Effect";
import { messageOf, UsageError } from "../../adapters/errors.ts";
import type { Signal } from "../../adapters/hosts/host.ts";
import { HOSTS } from "../../adapters/hosts/index.ts";
import { readPayload } from "../../adapters/hosts/payload.ts";
import { Machine } from "../../adapters/machine.ts";
import { placeHere } from "../../adapters/offer/place.ts";
import type { Call } from "./call.ts";
import { onPick } from "./on-pick.ts";
import { onPrompt } from "./on-prompt.ts";
import { onStart } from "./on-start.ts";
import { onStop } from "./on-stop.ts";

/** Each returns the text for the model, or an empty one. */
const HANDLERS = { start: onStart, prompt: onPrompt, pick: onPick, stop: onStop };

type Handler = (call: Call) => ReturnType<(typeof HANDLERS)[Signal["type"]]>;

/** Answers one hook call: returns what to print, and what kind of call it was. */
export const hook = Effect.fnUntraced(function* (args: readonly string[]) {
  const payload = yield* readPayload;
  const name = /^--host[= ](\S+)$/.exec(args.join(" "))?.[1];
  const host = args.length === 0 ? HOSTS[0] : HOSTS.find((known) => known.name === name);
  if (!host) return yield* new UsageError({ message: `the hook was called with unknown arguments: ${args.join(" ")}` });
  // `doctor` asks this, to see that the installed command runs.
  if ((payload as { hook_event_name?: unknown } | null)?.hook_event_name === "CuelogProbe") {
    return { output: JSON.stringify({ cuelog: "ok" }) };
  }

  const { env } = yield* Machine;
  const signal = yield* Effect.try({
    try: () => host.read(payload, env),
    catch: (error) =>
      new UsageError({ message: `the payload is not one that ${host.name} sends: ${messageOf(error)}` }),
  });
  if (!signal) return { output: "" };
  const place = yield* placeHere(host.name, signal.project);
  const text = yield* (HANDLERS[signal.type] as Handler)({ host, place, signal });
  return { output: text && host.reply(payload, text), kind: signal.type + (text && "+text") };
});
