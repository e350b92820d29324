import { CHECKS } from "../../ranking/grades/profile.ts";
import { BUSY_DAYS, WEIGHTS } from "../../ranking/grades/score.ts";
import { CHECK_FIXES, type Explained } from "./diagnosis.ts";
import { letter } from "./grades.ts";
import { table } from "./output.ts";
import { bar, oneLine, paint, percent, plural } from "./text.ts";

export const describeEvidence = (one: Explained, hitDays: number, minShowings: number): string => {
  const { picks, recentPicks, lastPicked, lastUsed, shown, hits, failedChecks } = one;
  const evidence = {
    usage:
      lastUsed === null
        ? "never used, so D at best"
        : `${plural(picks, "pick")}, ${recentPicks} in the last ${BUSY_DAYS} days; last ${lastUsed === lastPicked ? "picked" : "connected by the router"} on ${lastUsed}`,
    hitRate:
      `picked after ${hits} of ${plural(shown, "suggestion")} in ${plural(hitDays, "day")}` +
      (shown < minShowings ? "; too few to tell, so taken as half" : ` (${percent(one.hitRate)})`),
    structure: CHECKS.map((check) => `${failedChecks.includes(check) ? paint.red("✗") : "✓"} ${check}`).join("  "),
  };
  const parts = (["usage", "hitRate", "structure"] as const).map((part) => [
    part === "hitRate" ? "hit rate" : part,
    `${bar(one[part])} ${one[part].toFixed(2)}`,
    WEIGHTS[part].toFixed(2),
    evidence[part],
  ]);
  const lost = one.diagnosis === "missing" || one.diagnosis === "unreadable";
  const minor = failedChecks.filter((check) => !lost && (check === "headings" || check === "body"));
  const cost =
    one.tokens > 0 ? `Listing it costs about ${plural(one.tokens, "token")} in every session.` : "It is in no listing.";
  return [
    `${letter(one.grade)}  ${paint.bold(oneLine(one.name))}  ${one.kind}, score ${one.score.toFixed(2)}${one.muted ? ", muted" : ""}`,
    paint.dim(oneLine(one.path)),
    "",
    lost
      ? `Without a readable file it is F. It had ${plural(picks, "pick")}.`
      : table(["part", "value", "weight", "evidence"], parts),
    "",
    ...one.findings.flatMap(({ diagnosis, detail, remedy }) => [
      `${paint.bold(diagnosis[0]!.toUpperCase() + diagnosis.slice(1))}: ${oneLine(detail)}.`,
      ...(remedy ? [`  Remedy: ${oneLine(remedy)}`] : []),
    ]),
    ...(minor.length > 0 ? [`For a higher score: ${minor.map((check) => CHECK_FIXES[check]).join("; ")}.`] : []),
    one.parked ? `It is parked. ${cost}` : cost,
  ].join("\n");
};
