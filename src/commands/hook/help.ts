import * as Command from "effect/cli/Command";
import * as Flag from "effect/cli/Flag";
import { toggle } from "../flags.ts";
import { hostFlag } from "../scope.ts";

/** Only describes the hook: the launcher hands its calls to a bundle of their own. */
export const hookHelp = Command.make("hook", {
  host: hostFlag.pipe(
    Flag.withDescription("Whose payload it is (default: whose it plainly is, or claude-code)"),
    Flag.withDefault(undefined),
  ),
  plugin: toggle("plugin", "Do nothing if Claude Code's settings hold a working hook too"),
}).pipe(
  Command.withDescription("Answer one hook payload on stdin; always exits 0"),
  Command.withExamples([
    { command: "cuelog hook --host claude-code < payload.json" },
    { command: `echo '{"event":"prompt","session":"s1","prompt":"review this migration"}' | cuelog hook` },
  ]),
);
