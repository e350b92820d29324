// The executable. It starts one of the bundles (the hook, `recall` or the command line) from V8's cached code when it can.
import { join } from "node:path";
import { loadBundle } from "./adapters/cache/code.ts";
import { cacheFolder, dataFolder } from "./adapters/folders.ts";

/** A bundle's entry. It resolves to the kind of run that this was, if the compiled code for it is worth keeping. */
export type Main = (args: readonly string[]) => Promise<string | undefined>;

const run = async (bundle: string, args: readonly string[]): ReturnType<Main> => {
  const { exports, keep } = loadBundle<{ main: Main }>(join(__dirname, `${bundle}.cjs`), cacheFolder(dataFolder()));
  const kind = await exports.main(args);
  if (kind) keep(kind);
  return kind;
};

const args = process.argv.slice(2);
if (args[0] === "hook" && !args.includes("--help")) {
  const leave = () => process.exit(0);
  process.on("uncaughtException", leave);
  run("hook", args.slice(1)).then(leave, leave);
} else if (args[0] === "recall") {
  void run("recall", args.slice(1)).then((answered) => answered ?? run("cli", args));
} else {
  void run("cli", args);
}
