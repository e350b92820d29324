import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { loadSettings } from "../adapters/config.ts";
import { EventLog, readLog } from "../adapters/log/event-log.ts";
import type { Located } from "../adapters/log/read.ts";
import { Machine } from "../adapters/machine.ts";
import { rebuild } from "../adapters/past/rebuild.ts";
import { verify as verifyLog } from "../adapters/past/verify.ts";
import { loadWhatIf } from "../adapters/past/what-if.ts";
import { currentState } from "../adapters/state.ts";
import { report } from "../adapters/terminal/output.ts";
import { withProgress } from "../adapters/terminal/progress.ts";
import { type Moved, movedLines, verifiedLines } from "../adapters/terminal/replay.ts";
import { plural } from "../adapters/terminal/text.ts";
import { settingsDigest } from "../events/settings.ts";
import { dayOf } from "../events/time.ts";
import { compare } from "../ranking/what-if/compare.ts";
import { boostsMoved, settingsChanged } from "../ranking/what-if/moved.ts";
import { simulate } from "../ranking/what-if/simulate.ts";
import { json, toggle } from "./flags.ts";
import { asOf, timeOf } from "./when.ts";

const LATEST_PROMPTS = 1000;

/** What the settings of today do differently from those of the last decision. */
const movedSince = Effect.fnUntraced(function* (lastSettings: string | undefined, until: number | undefined) {
  const after = yield* loadSettings;
  if (lastSettings === undefined || lastSettings === settingsDigest(after)) return undefined;
  const { state } = yield* currentState;
  const before = state.settings.get(lastSettings) ?? after;
  const settings = settingsChanged(before, after);
  if (settings.length === 0) return undefined;

  const { history, baseline: corpusOf } = yield* loadWhatIf({ folder: (yield* EventLog).folder, until });
  const latest = new Set([...history.cases.values()].slice(-LATEST_PROMPTS));
  const arms = [before, after].map((settings) => ({ settings, corpusOf }));
  const { prompts, changed, gained, lost } = compare(simulate(history, arms, { only: (one) => latest.has(one) }), 1);
  const boosts = boostsMoved(state, dayOf(yield* (yield* Machine).now), before, after);
  return { settings, boosts, prompts, changed, gained, lost } satisfies Moved;
});

export const replay = Command.make(
  "replay",
  { verify: toggle("verify", "Make every decision again as of its own moment; exit 1 if one differs"), asOf, json },
  Effect.fnUntraced(function* ({ verify, asOf, json }) {
    const until = yield* timeOf(asOf);
    const { lastSettings, ...counts } = yield* rebuild(until);
    const only = ({ event }: Located) => until === undefined || Date.parse(event.at) <= until;
    const checked = verify
      ? yield* readLog((segments) => withProgress("Verifying", 1, (advance) => verifyLog(segments, { only, advance })))
      : undefined;
    const moved = verify ? undefined : yield* movedSince(lastSettings, until);

    const result = { ...counts, verified: 0, unverifiable: 0, mismatches: 0, ...checked, moved: moved ?? null };
    yield* report(json, result, ({ events, decisions }) =>
      [
        `Rebuilt from ${plural(events, "event")}, with ${plural(decisions, "decision")}.`,
        ...(checked
          ? verifiedLines(checked)
          : moved
            ? movedLines(moved)
            : ["No setting has changed since the last decision."]),
      ].join("\n"),
    );
    if (result.mismatches > 0) process.exitCode = 1;
  }),
).pipe(
  Command.withDescription("Rebuild everything from the log alone, and say what a change of weights moved"),
  Command.withExamples([{ command: "cuelog replay --verify" }]),
);
