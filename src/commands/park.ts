import * as Argument from "effect/cli/Argument";
import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { InputError, onDisk, UsageError } from "../adapters/errors.ts";
import { gatherGrades } from "../adapters/grades/gather.ts";
import { hookedHosts } from "../adapters/install/hooked.ts";
import { placeHere } from "../adapters/offer/place.ts";
import { parkAll } from "../adapters/parking/parking.ts";
import { planParking, type Step } from "../adapters/parking/plan.ts";
import { ask } from "../adapters/terminal/confirm.ts";
import { note, print } from "../adapters/terminal/output.ts";
import { describeParking, isDone, savingOf } from "../adapters/terminal/parking.ts";
import { plural } from "../adapters/terminal/text.ts";
import type { Card } from "../events/catalog.ts";
import { TRIAL_DAYS } from "../ranking/grades/diagnose.ts";
import { totalsOf } from "../ranking/grades/grades.ts";
import { argument, json, toggle, yes } from "./flags.ts";
import { refreshPlace } from "./refresh.ts";
import { cardHere, host } from "./scope.ts";

const keyOf = ({ kind, name }: Pick<Card, "kind" | "name">) => `${kind} ${name}`;

/** The plan for the contexts named or, without names, for the unused ones. */
const planFor = Effect.fnUntraced(function* (host: string, names: readonly string[]) {
  const place = yield* placeHere(host);
  const { grades, corpus } = yield* gatherGrades(host);
  const graded = new Map(grades.map((grade) => [keyOf(grade), grade]));
  const named = new Set((yield* Effect.forEach(names, (name) => cardHere(host, name))).map(({ name }) => name));
  const cards = corpus.cards().filter((card) => {
    const grade = graded.get(keyOf(card));
    return names.length > 0 ? named.has(card.name) : grade?.unused && !grade.parked && grade.tokens > 0;
  });
  const rowOf = (step: Step) => ({
    name: step.card.name,
    kind: step.card.kind,
    how: step.how,
    saving: (isDone(step) && graded.get(keyOf(step.card))?.saving) || 0,
    to: step.how === "move" ? step.move.parked : undefined,
    why: step.how === "refused" ? step.why : undefined,
  });
  const plan = yield* onDisk("plan the parking in", place.home, () => planParking(place, cards));
  return { place, plan, rowOf, tooNew: totalsOf(grades).tooNew };
});

export const park = Command.make(
  "park",
  {
    names: argument("name", "A skill's or a subagent's name; several may be given").pipe(Argument.atLeast(0)),
    unused: toggle("unused", "Every context that `cuelog grades` finds unused, after a preview"),
    dryRun: toggle("dry-run", "Show what would be parked, and change nothing"),
    yes,
    host,
    json,
  },
  Effect.fnUntraced(function* ({ names, unused, dryRun, yes, host, json }) {
    if (unused === names.length > 0)
      return yield* new UsageError({ message: "give either names or --unused\nSee: cuelog park --help" });
    const { place, plan, rowOf, tooNew } = yield* planFor(host, names);
    const hasWork = plan.some(isDone);
    if (unused && tooNew > 0)
      yield* note(`Left out: ${plural(tooNew, "context")} with under ${TRIAL_DAYS} days of history. Park one by name.`);
    if (hasWork && !(yield* hookedHosts).some((installer) => installer.host === host))
      yield* note(
        "The hook is not installed: history ends at the last `cuelog import`, and nothing suggests what is parked until `cuelog init`.",
      );

    const mustAsk = hasWork && unused && !yes && !dryRun;
    if (mustAsk) yield* (json ? note : print)(describeParking(plan.map(rowOf), "Would park"));
    const goAhead = hasWork && !dryRun && (!mustAsk || (yield* ask("Park them?")));
    const rows = (goAhead ? yield* parkAll(place, plan) : plan).map(rowOf);
    // So that the next prompt need not wait for the scan.
    if (goAhead) yield* refreshPlace(place);

    const refused = unused ? [] : rows.filter(({ how }) => how === "refused");
    const told = rows.filter((row) => !refused.includes(row));
    if (json)
      yield* print(JSON.stringify({ changed: goAhead && rows.some(isDone), saving: savingOf(rows), contexts: rows }));
    else if (mustAsk && !goAhead) yield* print("\nNothing was changed; answer y, or add --yes, to go ahead.");
    else if (told.length > 0) yield* print(describeParking(told, goAhead ? "Parked" : "Would park"));
    else if (unused) yield* print("No listed context is unused.");
    if (!json && goAhead && rows.some(isDone))
      yield* print("The router still suggests what is parked when it fits. `cuelog unpark NAME` puts one back.");
    if (refused.length > 0)
      yield* new InputError({ message: refused.map(({ name, why }) => `${name} cannot be parked: ${why}`).join("\n") });
  }),
).pipe(
  Command.withDescription("Take a context out of the agent's listing; the router still suggests it when it fits"),
  Command.withExamples([{ command: "cuelog park sql-review" }, { command: "cuelog park --unused" }]),
);
