import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { loadSettings } from "../adapters/config.ts";
import { changeSettings } from "../adapters/config-change.ts";
import { loadWhatIf } from "../adapters/past/what-if.ts";
import { describeComparison } from "../adapters/terminal/comparison.ts";
import { report } from "../adapters/terminal/output.ts";
import { withProgress } from "../adapters/terminal/progress.ts";
import { plural } from "../adapters/terminal/text.ts";
import { ENOUGH } from "../ranking/what-if/interval.ts";
import { tune as search } from "../ranking/what-if/tune.ts";
import { json, toggle } from "./flags.ts";
import { copiedLog, sourceOf } from "./simulate.ts";

export const tune = Command.make(
  "tune",
  { apply: toggle("apply", "Make the recommended change, if there is one"), log: copiedLog, json },
  Effect.fnUntraced(function* ({ apply, log, json }) {
    const settings = yield* loadSettings;
    const { history, baseline } = yield* loadWhatIf(yield* sourceOf(log));
    const result = withProgress("Tuning", 1, (advance) => search(history, { settings, corpusOf: baseline }, advance));
    const { recommended, changes, searched, picked, enoughData } = result;
    const applied = apply && recommended;
    if (applied) yield* changeSettings(changes);

    yield* report(json, { ...result, changes: recommended ? changes : [], tried: changes, applied }, () => {
      if (!enoughData) {
        return `No change is recommended: too little data. Judging one takes ${ENOUGH.prompts} later prompts with a pick, from ${ENOUGH.sessions} sessions; there are ${picked}.`;
      }
      if (changes.length === 0)
        return `No change is recommended: nothing beat your weights on ${plural(searched, "earlier prompt")}.`;
      const verdict = applied
        ? "Applied."
        : "Recommended: the gain in MRR is above zero. `cuelog tune --apply` makes the change.";
      return [
        `Best on ${plural(searched, "earlier prompt")}:`,
        ...changes.map(({ key, from, value }) => `  ${key}: ${from} → ${value}`),
        "",
        `Judged on the later ones. ${describeComparison({ ...result, gainedPrompts: [], lostPrompts: [] })}`,
        "",
        recommended ? verdict : "No change is recommended: on the later prompts, the gain could be zero.",
      ].join("\n");
    });
  }),
).pipe(
  Command.withDescription("Search for better weights on your own history, and recommend them only if they hold up"),
  Command.withExamples([{ command: "cuelog tune --apply" }]),
);
