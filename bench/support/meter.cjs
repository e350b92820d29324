// Preloaded, it notes the process's peak memory in MB on exit. `maxRSS` would count the parent's from before the exec.
const { appendFileSync, existsSync, readFileSync } = require("node:fs");

process.on("exit", () => {
  const [, kibibytes] = /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"));
  if (existsSync(process.env.METER)) appendFileSync(process.env.METER, `${Math.round((kibibytes * 1024) / 1e6)}\n`);
});
