import { claudeCode } from "./claude-code.ts";
import { codex } from "./codex.ts";
import { gemini } from "./gemini.ts";
import type { Host } from "./host.ts";
import { other } from "./other.ts";

/** Every host that the hook can serve. The first is the default. */
export const HOSTS: readonly [Host, ...Host[]] = [claudeCode, codex, gemini, other];
