/** Every command, in the order of `cuelog --help`. */
export const COMMANDS = [] as const;
