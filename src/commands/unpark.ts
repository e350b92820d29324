import * as Argument from "effect/cli/Argument";
import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { InputError, UsageError } from "../adapters/errors.ts";
import { placeHere } from "../adapters/offer/place.ts";
import { parkedIn, type Restored, unparkAll } from "../adapters/parking/parking.ts";
import { report } from "../adapters/terminal/output.ts";
import { describeRestored } from "../adapters/terminal/parking.ts";
import { oneLine } from "../adapters/terminal/text.ts";
import { PARKED } from "../events/parking.ts";
import { argument, json, toggle } from "./flags.ts";
import { refreshPlace } from "./refresh.ts";
import { cardHere, host } from "./scope.ts";

/** Fails if anything had to stay parked. */
export const allRestored = (results: readonly Restored[]) => {
  const stuck = results.flatMap(({ name, why }) => (why ? `${name} stays parked: ${why}` : []));
  return stuck.length > 0 ? Effect.fail(new InputError({ message: stuck.join("\n") })) : Effect.void;
};

export const unpark = Command.make(
  "unpark",
  {
    names: argument("name", "A parked context's name; several may be given").pipe(Argument.atLeast(0)),
    all: toggle("all", "Everything that cuelog has parked"),
    host,
    json,
  },
  Effect.fnUntraced(function* ({ names, all, host, json }) {
    if (all === names.length > 0)
      return yield* new UsageError({ message: "give either names or --all\nSee: cuelog unpark --help" });
    const place = yield* placeHere(host);
    const parked = new Set((yield* parkedIn(place)).parked.map(({ name }) => name));
    const wanted = new Set<string>();
    for (const name of names) {
      // What is parked may have been deleted since, or belong to another project.
      const card = parked.has(name) ? undefined : yield* cardHere(host, name);
      if (card?.origin === PARKED && !parked.has(card.name))
        return yield* new InputError({
          message: `cuelog did not park ${card.name}; remove its entry from skillOverrides in your settings`,
        });
      wanted.add(card?.name ?? name);
    }

    const results = yield* unparkAll(place, (name) => all || wanted.has(name));
    if (results.length > 0) yield* refreshPlace(place);
    const idle = [...wanted].flatMap((name) => (parked.has(name) ? [] : `${oneLine(name)} is not parked.`));
    yield* report(json, results, () => [...describeRestored(results), ...idle].join("\n") || "Nothing was unparked.");
    yield* allRestored(results);
  }),
).pipe(
  Command.withDescription("Put a parked context back as it was"),
  Command.withExamples([{ command: "cuelog unpark sql-review" }, { command: "cuelog unpark --all" }]),
);
