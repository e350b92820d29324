import { join, resolve } from "node:path";
import type { Place } from "./stamp.ts";

type Where = Pick<Place, "home" | "env">;

export const codexFolder = ({ home, env }: Where): string => resolve(env.CODEX_HOME || join(home, ".codex"));

export const geminiHome = ({ home, env }: Where): string => resolve(env.GEMINI_CLI_HOME || home);

export const geminiFolder = (where: Where): string => join(geminiHome(where), ".gemini");
