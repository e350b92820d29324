// The executable. Loading code is most of what a short run costs, so it starts the smallest bundle that may do.
import { join } from "node:path";
import { loadBundle } from "./adapters/cache/code.ts";
import { cacheFolder, dataFolder } from "./adapters/folders.ts";
import { waitingInput } from "./adapters/waiting-input.ts";

/**
 * A bundle's entry. `input` is what has been read of stdin. It resolves to the kind of run that this was, which is
 * empty if its compiled code is not worth keeping; or, before it has done anything, to undefined for "not mine".
 */
export type Main = (args: readonly string[], input: Buffer) => Promise<string | undefined>;

const args = process.argv.slice(2);

const runFirstOf = async (bundles: readonly string[], input: Buffer = Buffer.alloc(0)): Promise<void> => {
  for (const bundle of bundles) {
    const { exports, keep } = loadBundle<{ main: Main }>(join(__dirname, `${bundle}.cjs`), cacheFolder(dataFolder()));
    const kind = await exports.main(args, input);
    if (kind) keep(kind);
    if (kind !== undefined) return;
  }
};

/** Only a guess: a wrong one costs time, and nothing else. */
const hooksFor = (payload: string): string[] => {
  if (/"(?:PostToolUse|UserPromptExpansion|AfterTool|pick)"/.test(payload)) return ["hook-pick", "hook"];
  const isPrompt = /"(?:UserPromptSubmit|BeforeAgent|event": ?"prompt)"/.test(payload);
  return isPrompt && !payload.includes("<ide_selection>") ? ["hook-prompt", "hook"] : ["hook"];
};

if (args[0] === "hook" && !args.includes("--help")) {
  const leave = () => process.exit(0);
  process.on("uncaughtException", leave);
  const input = waitingInput();
  runFirstOf(hooksFor(input.toString("latin1")), input).then(leave, leave);
} else if (["grades", "grades --json"].includes(args.join(" "))) {
  void runFirstOf(["grades", "cli"]);
} else {
  void runFirstOf(args[0] === "recall" ? ["recall", "cli"] : [args.includes("mcp") ? "mcp" : "cli"]);
}
