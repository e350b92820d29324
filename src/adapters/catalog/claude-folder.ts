import { join, resolve } from "node:path";
import type { Place } from "./stamp.ts";

export const claudeFolder = ({ home, env }: Pick<Place, "home" | "env">): string =>
  resolve(env.CLAUDE_CONFIG_DIR || join(home, ".claude"));
