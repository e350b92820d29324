import { claudeCodeInstaller } from "./claude-code.ts";
import { codexInstaller } from "./codex.ts";
import { geminiInstaller } from "./gemini.ts";
import type { Installer } from "./installer.ts";

/** Every host that `init` can set up. The first is the default. */
export const INSTALLERS: readonly [Installer, ...Installer[]] = [claudeCodeInstaller, codexInstaller, geminiInstaller];
