import { join } from "node:path";
import { geminiFolder } from "../catalog/host-folders.ts";
import { isObject } from "./entries.ts";
import type { Installer } from "./installer.ts";
import { throughScript } from "./script.ts";

const NAME = "cuelog";

export const geminiInstaller: Installer = {
  host: "gemini",
  title: "Gemini CLI",
  program: "gemini",
  settingsPath: (place) => join(geminiFolder(place), "settings.json"),
  comments: true,
  events: { SessionStart: "", BeforeAgent: "", AfterTool: "activate_skill|invoke_agent", AfterAgent: "" },
  // Gemini counts in milliseconds.
  ...throughScript("gemini", geminiFolder, { name: NAME, timeout: 10_000 }),
  nextStep: "Start a new Gemini CLI session; it runs hooks only in folders that you trust.",
  obstacles({ hooksConfig }) {
    const { enabled, disabled } = isObject(hooksConfig) ? hooksConfig : ({} as Record<string, unknown>);
    const message =
      enabled === false
        ? "hooksConfig.enabled is false"
        : Array.isArray(disabled) && disabled.includes(NAME) && `hooksConfig.disabled names ${NAME}`;
    return message ? [{ level: "error", topic: "Gemini CLI", message, fix: "remove that from settings.json" }] : [];
  },
};
