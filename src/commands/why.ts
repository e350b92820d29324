import * as Argument from "effect/cli/Argument";
import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { InputError } from "../adapters/errors.ts";
import { readLog } from "../adapters/log/event-log.ts";
import { decideAgain } from "../adapters/past/again.ts";
import { findDecision, promptOfSelection, type Sought } from "../adapters/past/find.ts";
import { describeExplanation } from "../adapters/terminal/explanation.ts";
import { report } from "../adapters/terminal/output.ts";
import { wordingOf } from "../adapters/terminal/why-not.ts";
import { explanationOf } from "../ranking/explanation.ts";
import { whyNot } from "../ranking/why-not.ts";
import { argument, json, option } from "./flags.ts";
import { callingSession, session } from "./scope.ts";
import { asOf, timeOf } from "./when.ts";

export const explain = Effect.fnUntraced(function* (sought: Sought, notName?: string) {
  const found = yield* readLog((segments) => {
    const direct = findDecision(segments, sought);
    const id = direct || sought.id === undefined ? undefined : promptOfSelection(segments, sought.id);
    return id === undefined ? direct : findDecision(segments, { ...sought, id });
  });
  if (!found) {
    const which = sought.id === undefined ? "no decision" : `no decision "${sought.id}"`;
    const where = sought.session === undefined ? "" : ` in session ${sought.session}`;
    return yield* new InputError({
      message: `the log holds ${which}${where}; \`cuelog log --type injection\` lists them, less those compacted or erased`,
    });
  }
  const { decision, corpus, obstacle } = yield* decideAgain(found.injection, found.prompt);
  const explanation = explanationOf(found, obstacle === undefined ? decision : undefined);
  if (notName === undefined) return { ...explanation, obstacle };
  if (!decision) return yield* new InputError({ message: `that decision cannot be made again: ${obstacle}` });
  const not = whyNot(decision, corpus, notName);
  return { ...explanation, obstacle, not: { ...not, ...wordingOf(not) } };
});

export const why = Command.make(
  "why",
  {
    id: argument("id", "The id of a decision, its prompt or its selection (default: the latest)").pipe(
      Argument.withDefault(undefined),
    ),
    not: option("not", "NAME", "Say what kept this context out"),
    session,
    asOf,
    json,
  },
  Effect.fnUntraced(function* ({ id, not, json, ...flags }) {
    const session = flags.session ?? (id === undefined ? yield* callingSession : undefined);
    yield* report(json, yield* explain({ id, session, until: yield* timeOf(flags.asOf) }, not), describeExplanation);
  }),
).pipe(
  Command.withDescription("Explain a decision, silence included"),
  Command.withExamples([{ command: "cuelog why" }, { command: "cuelog why --not sql-review --as-of 2h" }]),
);
