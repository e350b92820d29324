import { claudeCode } from "./claude-code.ts";
import type { Host } from "./host.ts";

/** Every host that the hook can serve. The first is the default. */
export const HOSTS: readonly [Host, ...Host[]] = [claudeCode];
