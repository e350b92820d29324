import { join } from "node:path";
import { claudeFolder } from "../catalog/claude-folder.ts";
import { pluginFolder } from "./claude-plugin.ts";
import type { Installer } from "./installer.ts";

export const claudeCodeInstaller: Installer = {
  host: "claude-code",
  title: "Claude Code",
  program: "claude",
  settingsPath: (place) => join(claudeFolder(place), "settings.json"),
  comments: false,
  events: {
    SessionStart: "",
    UserPromptSubmit: "",
    UserPromptExpansion: "",
    PostToolUse: "Skill|Agent|Task",
    Stop: "",
  },
  // With `args` no shell is involved, so any path is safe; and a missing program or script blocks nothing.
  handler: ([node, script]) => ({
    type: "command",
    command: node,
    args: [script, "hook", "--host", "claude-code"],
    timeout: 10,
  }),
  plugin: pluginFolder,
  nextStep: "Start a new Claude Code session; `cuelog why` explains each decision.",
  obstacles: (settings) =>
    settings.disableAllHooks === true
      ? [
          {
            level: "error",
            topic: "Claude Code",
            message: "disableAllHooks is set",
            fix: "remove it from settings.json",
          },
        ]
      : [],
};
