// Preloaded, it prints the process's peak memory in MB on exit. `maxRSS` would count the parent's from before the exec.
const { readFileSync, writeSync } = require("node:fs");

process.on("exit", () => {
  const [, kibibytes] = /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"));
  writeSync(2, `\n${Math.round((kibibytes * 1024) / 1e6)}`);
});
