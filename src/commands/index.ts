import { doctor } from "./doctor.ts";
import { init } from "./init.ts";
import { refresh } from "./refresh.ts";
import { uninstall } from "./uninstall.ts";

/** Every command, in the order of `cuelog --help`. */
export const COMMANDS = [init, doctor, refresh, uninstall] as const;
