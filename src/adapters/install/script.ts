// Codex and Gemini take a hook as one shell line. It names only a script beside their settings, so that it stays the
// same when cuelog or Node moves: Codex asks for approval again whenever the line changes.
import { join } from "node:path";
import type { Place } from "../catalog/stamp.ts";
import { replaceFile } from "../files.ts";
import { shellWord } from "../shell.ts";
import type { Handler, Installer } from "./installer.ts";

export const throughScript = (
  host: string,
  folderOf: (place: Place) => string,
  fields: Pick<Handler, "name" | "timeout">,
): Pick<Installer, "handler" | "script" | "prepare"> => {
  const pathOf = (place: Place) => join(folderOf(place), "cuelog-hook");
  const script: Installer["script"] = (launcher, place) => ({
    path: pathOf(place),
    text: `# Written by cuelog init, and removed by cuelog uninstall.\nexec ${launcher.map(shellWord).join(" ")} hook --host ${host}\n`,
  });
  return {
    script,
    prepare(launcher, place) {
      const { path, text } = script(launcher, place);
      replaceFile(path, text);
    },
    handler(_, place) {
      // Gemini fills in `$NAME` anywhere in its settings, even inside quotes.
      const path = shellWord(pathOf(place)).replaceAll("$", () => "$''");
      // A missing script exits 2 and a missing Node 127, and either would block the prompt.
      return { type: "command", command: `/bin/sh ${path} 2>/dev/null || true`, ...fields };
    },
  };
};
