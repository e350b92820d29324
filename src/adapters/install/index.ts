import { claudeCodeInstaller } from "./claude-code.ts";
import type { Installer } from "./installer.ts";

/** Every host that `init` can set up. The first is the default. */
export const INSTALLERS: readonly [Installer, ...Installer[]] = [claudeCodeInstaller];
