// The hook for a pick.
import { partialHook } from "../commands/hook/main.ts";
import { onPick } from "../commands/hook/on-pick.ts";

export const main = partialHook({ pick: onPick });
