// `cuelog grades` and `cuelog grades --json`.
import * as Effect from "effect/Effect";
import { gatherGrades } from "../adapters/grades/gather.ts";
import { defaultHost } from "../adapters/hosts/calling.ts";
import { gradesText } from "../adapters/terminal/grades.ts";
import { shortcut } from "../commands/shortcut.ts";
import type { Main } from "../launch.ts";

export const main: Main = (args) => {
  const json = args.includes("--json");
  const answer = Effect.map(gatherGrades(defaultHost()), ({ grades }) => gradesText(grades, json));
  return shortcut(answer, json ? "json" : "text");
};
