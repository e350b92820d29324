import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { isNotification, isSlashCommand, splitEditorBlocks } from "../adapters/hosts/claude-prompt.ts";
import { standpoint } from "../adapters/past/standpoint.ts";
import { describeDecision } from "../adapters/terminal/decision.ts";
import { note, report } from "../adapters/terminal/output.ts";
import { requestOf } from "../events/request.ts";
import { decide } from "../ranking/decide.ts";
import { workingOf } from "../ranking/working.ts";
import { json, sentence } from "./flags.ts";
import { callerOf, host, session } from "./scope.ts";
import { asOf, timeOf } from "./when.ts";

export const route = Command.make(
  "route",
  { prompt: sentence("prompt", "A prompt to try"), session, host, asOf, json },
  Effect.fnUntraced(function* ({ prompt, asOf, json, ...scope }) {
    const { session } = yield* callerOf(scope);
    const { corpus, state, settings, now } = yield* standpoint(scope.host, yield* timeOf(asOf));
    const { text, cut } = requestOf(splitEditorBlocks(prompt).text);
    if (isNotification(text) || isSlashCommand(text))
      yield* note("The hook does not route slash commands or task notifications. As plain words:");
    const working = workingOf(decide({ corpus, state, settings, session, text, now }));
    yield* report(json, { id: null, prompt: text, cut, ...working }, describeDecision);
  }),
).pipe(
  Command.withDescription("Show what the hook would decide for a prompt, recording nothing"),
  Command.withExamples([{ command: 'cuelog route "review this migration for locks"' }]),
);
