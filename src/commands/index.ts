import { doctor } from "./doctor.ts";
import { init } from "./init.ts";
import { uninstall } from "./uninstall.ts";

/** Every command, in the order of `cuelog --help`. */
export const COMMANDS = [init, doctor, uninstall] as const;
