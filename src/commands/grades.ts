import * as Argument from "effect/cli/Argument";
import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { gatherGrades } from "../adapters/grades/gather.ts";
import { explained } from "../adapters/terminal/diagnosis.ts";
import { describeEvidence } from "../adapters/terminal/evidence.ts";
import { gradesText } from "../adapters/terminal/grades.ts";
import { print, report } from "../adapters/terminal/output.ts";
import { aliasFor } from "../projections/feedback.ts";
import { argument, json } from "./flags.ts";
import { cardNamed, host } from "./scope.ts";
import { asOf, timeOf } from "./when.ts";

export const grades = Command.make(
  "grades",
  {
    name: argument("name", "Show the evidence for this context").pipe(Argument.withDefault(undefined)),
    host,
    asOf,
    json,
  },
  Effect.fnUntraced(function* ({ name, host, asOf, json }) {
    const { grades, corpus, state, settings } = yield* gatherGrades(host, yield* timeOf(asOf));
    if (name === undefined) return yield* print(gradesText(grades, json));

    // A context whose file is gone has a grade, but no card.
    const meant = grades.some((one) => one.name === name)
      ? name
      : (corpus.find(name) ?? (yield* cardNamed(corpus, aliasFor(state.aliases, name)?.context ?? name))).name;
    yield* report(json, grades.filter((one) => one.name === meant).map(explained), (found) =>
      found.map((one) => describeEvidence(one, settings["hitRate.days"], settings["hitRate.minShowings"])).join("\n\n"),
    );
  }),
).pipe(
  Command.withDescription("Grade every context from A to F, with a diagnosis and its cost in tokens"),
  Command.withExamples([{ command: "cuelog grades" }, { command: "cuelog grades sql-review --as-of 7d" }]),
);
