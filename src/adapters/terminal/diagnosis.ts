import type { Finding } from "../../ranking/grades/diagnose.ts";
import { TRIAL_DAYS } from "../../ranking/grades/diagnose.ts";
import type { Grade } from "../../ranking/grades/grades.ts";
import type { Check } from "../../ranking/grades/profile.ts";
import { shellWord } from "../shell.ts";
import { percent, plural } from "./text.ts";

export const CHECK_FIXES: Record<Check, string> = {
  "front matter": "start the file with valid YAML between two lines of ---",
  name: "add name: to its front matter",
  description: "give it a description: that says when to use it",
  headings: "divide its body with headings",
  body: "write its instructions below the front matter",
};

const isParkable = ({ kind, origin }: Grade) => kind !== "knowledge" && origin !== "plugin";

/** What to do with a context that is not pulling its weight. */
const retire = (grade: Grade): string => {
  if (grade.parked) return "none; it is parked";
  if (grade.origin === "plugin") return "disable its plugin, if you need no other part of it";
  if (grade.tokens === 0 || !isParkable(grade)) return "none needed, as it is in no listing; or delete it";
  if (grade.kind === "agent" && grade.origin === "project") return "remove it from the project, if nobody else uses it";
  return `cuelog park ${shellWord(grade.name)}`;
};

const wordsFor = (grade: Grade, finding: Finding): [detail: string, remedy: string | null] => {
  const { name, path, picks, shown, hits, lastUsed } = grade;
  switch (finding.diagnosis) {
    case "healthy":
      return [`picked ${plural(picks, "time")}, and last used on ${lastUsed}`, null];
    case "missing":
      return [`${path} is gone`, "restore the file, or let it drop out of the grades with its history"];
    case "unreadable":
      return [`${path} ${finding.why}`, finding.fix];
    case "badly formed":
      return [
        `fails the ${finding.checks.length > 1 ? "checks" : "check"} of its ${finding.checks.join(" and ")}`,
        finding.checks.map((check) => CHECK_FIXES[check]).join("; "),
      ];
    case "shadowed by a near-duplicate":
      return [
        `${finding.twin} is ${percent(finding.similarity)} alike, and was picked ${plural(finding.twinPicks, "time")} of late`,
        `merge the two, or say in each description what sets it apart; or cuelog mute ${shellWord(name)}`,
      ];
    case "suggested but ignored":
      return [
        `suggested ${plural(shown, "time")}, and then picked ${plural(hits, "time")}`,
        `narrow its description, or cuelog mute ${shellWord(name)}`,
      ];
    case "used but never suggested":
      return [
        `its description lacks: ${finding.words.join(", ")} (${finding.missed} of ${plural(finding.requests, "request")} missed it)`,
        `add those words in a copy of its file, and try that: cuelog simulate --edit ${shellWord(`${name}=COPY`)}`,
      ];
    case "description cut from the listing":
      return [
        `on ${finding.listed} the host's listing was over its budget, and gave the name alone`,
        "make room with cuelog park --unused; cuelog's suggestions carry the description meanwhile",
      ];
    case "too new to judge":
      return [`history covers ${finding.days} of the ${TRIAL_DAYS} days that it takes`, null];
    case "never needed":
      return [`not picked in ${plural(finding.days, "day")} of history`, retire(grade)];
    case "no longer needed":
      return [`last used ${plural(finding.days, "day")} ago`, retire(grade)];
  }
};

/** A grade with each finding put into words. They hold users' text as it is. */
export const explained = (grade: Grade) => {
  const findings = grade.findings.map((finding) => {
    const [detail, remedy] = wordsFor(grade, finding);
    return { ...finding, detail, remedy };
  });
  return { ...grade, findings, detail: findings[0]!.detail, remedy: findings[0]!.remedy };
};

export type Explained = ReturnType<typeof explained>;
