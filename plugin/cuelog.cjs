// The plugin's entry. Git holds no bundles, so a plugin that came from a clone runs the cuelog on the PATH.
const { existsSync, readFileSync, realpathSync } = require("node:fs");
const { delimiter, isAbsolute, join } = require("node:path");

const MISSING =
  "cuelog: the plugin is not built, and there is no cuelog on the PATH. " +
  "Run `npm install` in the clone that the marketplace was added from, or install the cuelog package globally.";

const installed = () =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .filter(isAbsolute)
    .map((folder) => join(folder, "cuelog"))
    .filter(existsSync)
    .map((path) => realpathSync(path))
    .find((path) => path.endsWith("cuelog.cjs"));

const own = join(__dirname, "dist", "cuelog.cjs");
const program = existsSync(own) ? own : installed();

if (program) {
  require(program);
} else if (process.argv[2] !== "hook") {
  console.error(MISSING);
  process.exitCode = 1;
} else if (/"hook_event_name":\s*"SessionStart"/.test(readFileSync(0, "utf8"))) {
  // Shown to the user and not to the model, once a session.
  console.log(JSON.stringify({ systemMessage: MISSING }));
}
