// Routes one prompt from any agent's hook, and prints the text to give its model, if there is any.
//   node neutral-hook.mjs SESSION "review this SQL migration for table locks"
import { spawnSync } from "node:child_process";

/** Sends one event. If cuelog is missing or has nothing to say, the answer is empty. */
function cuelog(event) {
  const { stdout } = spawnSync("cuelog", ["hook"], { input: JSON.stringify(event), encoding: "utf8", timeout: 10_000 });
  return stdout ? JSON.parse(stdout).context : "";
}

const [session, prompt] = process.argv.slice(2);
process.stdout.write(cuelog({ event: "prompt", session, cwd: process.cwd(), prompt }));
