// The whole hook.
import { wholeHook } from "../commands/hook/main.ts";
import { onPick } from "../commands/hook/on-pick.ts";
import { onPrompt } from "../commands/hook/on-prompt.ts";
import { onSelection } from "../commands/hook/on-selection.ts";
import { onStart } from "../commands/hook/on-start.ts";
import { onStop } from "../commands/hook/on-stop.ts";

export const main = wholeHook({ start: onStart, prompt: onPrompt(onSelection), pick: onPick, stop: onStop });
