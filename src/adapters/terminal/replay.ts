import type { boostsMoved, settingsChanged } from "../../ranking/what-if/moved.ts";
import type { verify } from "../past/verify.ts";
import { shortTime } from "./event-line.ts";
import { oneLine, paint, plural } from "./text.ts";

const SHOWN = 10;

export interface Moved {
  readonly settings: ReturnType<typeof settingsChanged>;
  readonly boosts: ReturnType<typeof boostsMoved>;
  readonly prompts: number;
  readonly changed: number;
  readonly gained: number;
  readonly lost: number;
}

const andMore = (count: number): string[] => (count > SHOWN ? [`  and ${count - SHOWN} more in --json`] : []);

export const movedLines = ({ settings, boosts, prompts, changed, gained, lost }: Moved): string[] => [
  `Changed since the last decision: ${settings.map(({ key, from, to }) => `${key} ${from} → ${to}`).join(", ")}.`,
  `That moves the suggestions for ${changed} of the latest ${plural(prompts, "prompt")} (${gained} gained, ${lost} lost), and the hints of ${plural(boosts.length, "context")}.`,
  ...boosts
    .slice(0, SHOWN)
    .map(({ name, from, to }) => `  ${oneLine(name)}: × ${from.toFixed(3)} → × ${to.toFixed(3)}`),
  ...andMore(boosts.length),
];

export const verifiedLines = ({
  verified,
  unverifiable,
  mismatches,
  selections,
  obstacles,
  differing,
}: ReturnType<typeof verify>): string[] => [
  `${(mismatches > 0 ? paint.red : paint.green)(`${verified} verified`)}, ${unverifiable} unverifiable, ${mismatches} mismatched.`,
  ...Object.entries(obstacles).map(([obstacle, count]) => `  ${count} unverifiable: ${obstacle}`),
  ...(selections.verified + selections.unverifiable > 0
    ? [`Selections: ${selections.verified} verified, ${selections.unverifiable} unverifiable.`]
    : []),
  ...differing
    .slice(0, SHOWN)
    .flatMap(({ id, type, at, differences }) => [
      `${paint.red("✗")} ${type} ${oneLine(id)} at ${shortTime(at)}`,
      ...differences.map(({ field, recorded, replayed }) =>
        oneLine(`${field}: recorded ${JSON.stringify(recorded)}, now ${JSON.stringify(replayed)}`, 400).replace(
          /^/,
          "    ",
        ),
      ),
    ]),
  ...andMore(differing.length),
];
