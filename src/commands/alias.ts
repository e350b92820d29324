import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { InputError, UsageError } from "../adapters/errors.ts";
import { append } from "../adapters/log/event-log.ts";
import { currentState } from "../adapters/state.ts";
import { report } from "../adapters/terminal/output.ts";
import { oneLine } from "../adapters/terminal/text.ts";
import { redact } from "../events/redact.ts";
import { aliasFor } from "../projections/feedback.ts";
import { words } from "../projections/terms.ts";
import { contextName, json, sentence, toggle } from "./flags.ts";
import { cardHere, host, offerHere } from "./scope.ts";

const MAX_PHRASE = 200;

export const alias = Command.make(
  "alias",
  {
    name: contextName,
    phrase: sentence("phrase", "What you call it"),
    undo: toggle("undo", "Remove the alias"),
    host,
    json,
  },
  Effect.fnUntraced(function* ({ name, undo, host, json, ...typed }) {
    const phrase = redact(oneLine(typed.phrase));
    if (words(phrase).length === 0 || phrase.length > MAX_PHRASE) {
      return yield* new UsageError({
        message: `an alias needs at least one word, and at most ${MAX_PHRASE} characters`,
      });
    }
    const known = aliasFor((yield* currentState).state.aliases, phrase);
    if (undo && !known) return yield* new InputError({ message: `"${phrase}" is not an alias` });
    const context = undo && known ? known.context : (yield* cardHere(host, name)).name;
    const owner = undo ? undefined : (yield* offerHere(host)).corpus.find(phrase)?.name;
    if (owner !== undefined && owner !== context)
      return yield* new InputError({ message: `"${phrase}" already names ${oneLine(owner)}` });
    yield* append({ type: "alias", context, phrase, undo: undo || undefined });
    yield* report(
      json,
      { name: context, phrase, undo },
      () => `"${phrase}" ${undo ? "no longer" : "now"} names ${oneLine(context)}.`,
    );
  }),
).pipe(
  Command.withDescription("Give a context another name"),
  Command.withExamples([{ command: 'cuelog alias payments "the money service"' }]),
);
