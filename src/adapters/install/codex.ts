import { join } from "node:path";
import { codexFolder } from "../catalog/host-folders.ts";
import { approvalFindings } from "./codex-approval.ts";
import type { Installer } from "./installer.ts";
import { throughScript } from "./script.ts";

export const codexInstaller: Installer = {
  host: "codex",
  title: "Codex CLI",
  program: "codex",
  settingsPath: (place) => join(codexFolder(place), "hooks.json"),
  comments: false,
  events: { SessionStart: "", UserPromptSubmit: "", PostToolUse: "Bash", SubagentStart: "", Stop: "" },
  ...throughScript("codex", codexFolder, { timeout: 10 }),
  nextStep: "Codex runs no hook until you approve it: start `codex`, and trust the hooks when it asks.",
  obstacles: (settings, place) => approvalFindings(settings, codexFolder(place)),
};
