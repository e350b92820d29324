// `cuelog grades` and `cuelog grades --json`, while the catalog is as it was.
import * as Effect from "effect/Effect";
import { quickGrades } from "../adapters/grades/kept.ts";
import { defaultHost } from "../adapters/hosts/calling.ts";
import { gradesText } from "../adapters/terminal/grades.ts";
import { shortcut } from "../commands/shortcut.ts";
import type { Main } from "../launch.ts";

export const main: Main = (args) => {
  const json = args.includes("--json");
  const answer = Effect.map(quickGrades(defaultHost()), (grades) => grades && gradesText(grades, json));
  return shortcut(answer, json ? "json" : "text");
};
