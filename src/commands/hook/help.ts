import * as Command from "effect/cli/Command";
import { host } from "../scope.ts";

/** Only describes the hook: the launcher hands its calls to a bundle of their own. */
export const hookHelp = Command.make("hook", { host }).pipe(
  Command.withDescription("Answer one hook payload on stdin; always exits 0"),
  Command.withExamples([{ command: "cuelog hook --host claude-code < payload.json" }]),
);
