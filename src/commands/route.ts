import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { loadSettings } from "../adapters/config.ts";
import { Machine } from "../adapters/machine.ts";
import { currentState } from "../adapters/state.ts";
import { describeDecision } from "../adapters/terminal/decision.ts";
import { report } from "../adapters/terminal/output.ts";
import { requestOf } from "../events/request.ts";
import { decide } from "../ranking/decide.ts";
import { workingOf } from "../ranking/record.ts";
import { json, sentence } from "./flags.ts";
import { callerOf, host, offerHere, session } from "./scope.ts";

export const route = Command.make(
  "route",
  { prompt: sentence("prompt", "A prompt to try"), session, host, json },
  Effect.fnUntraced(function* ({ prompt, json, ...scope }) {
    const { session } = yield* callerOf(scope);
    const settings = yield* loadSettings;
    const { corpus } = yield* offerHere(scope.host);
    const { state } = yield* currentState;
    const now = yield* (yield* Machine).now;
    const { text, cut } = requestOf(prompt);
    const working = workingOf(decide({ corpus, state, settings, session, text, now }), settings);
    yield* report(json, { id: null, prompt: text, cut, ...working }, describeDecision);
  }),
).pipe(
  Command.withDescription("Show what the hook would decide for a prompt, recording nothing"),
  Command.withExamples([{ command: 'cuelog route "review this migration for locks"' }]),
);
