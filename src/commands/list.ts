import * as Command from "effect/cli/Command";
import * as Flag from "effect/cli/Flag";
import * as Effect from "effect/Effect";
import { standpoint } from "../adapters/past/standpoint.ts";
import { report, table } from "../adapters/terminal/output.ts";
import { columns, oneLine } from "../adapters/terminal/text.ts";
import { type Card, Kind } from "../events/catalog.ts";
import { json } from "./flags.ts";
import { host } from "./scope.ts";
import { asOf, timeOf } from "./when.ts";

const kind = Flag.Literals("kind", Kind.literals).pipe(
  Flag.withDescription("Only this kind"),
  Flag.withDefault(undefined),
);

export const list = Command.make(
  "list",
  { kind, host, asOf, json },
  Effect.fnUntraced(function* ({ kind, host, asOf, json }) {
    const { corpus } = yield* standpoint(host, yield* timeOf(asOf));
    const cards = corpus.cards().filter((card) => kind === undefined || card.kind === kind);
    yield* report(json, cards, describe);
  }),
).pipe(
  Command.withDescription("List the contexts on offer here"),
  Command.withExamples([{ command: "cuelog list --kind agent" }]),
);

const describe = (cards: readonly Card[]): string => {
  if (cards.length === 0) return "No contexts found. `cuelog doctor` names any file that could not be read.";
  const width = Math.max(30, columns() - 25 - Math.min(50, Math.max(...cards.map(({ name }) => name.length))));
  return table(
    ["name", "kind", "from", "description"],
    cards.map(({ name, kind, origin, access, description }) => [
      oneLine(name),
      kind,
      origin,
      oneLine(`${access === "manual" ? "(manual only) " : ""}${description}`, width),
    ]),
  );
};
