// The hook for a prompt without a selection. Some hosts report a typed pick with it.
import { partialHook } from "../commands/hook/main.ts";
import { onPick } from "../commands/hook/on-pick.ts";
import { onPrompt } from "../commands/hook/on-prompt.ts";

export const main = partialHook({ prompt: onPrompt(), pick: onPick });
