// Preloaded into every cuelog process of a stress run, workers included. It notes the workers that a process starts
// and what it used. With STRESS_KILL="N SHARE", the process kills itself at its Nth change to the disk, after
// writing that share of the bytes.
const childProcess = require("node:child_process");
const fs = require("node:fs");

const notes = fs.openSync(process.env.STRESS_NOTES, "a");
const { writeSync } = fs;
const note = (fields) => writeSync(notes, `${JSON.stringify(fields)}\n`);

const { spawn } = childProcess;
childProcess.spawn = (...args) => {
  const child = spawn(...args);
  note({ worker: child.pid });
  return child;
};

const [killAt, share] = (process.env.STRESS_KILL ?? "").split(" ").map(Number);
let [changes, inside] = [0, false];
for (const verb of "write writeFile appendFile rename rm rmdir chmod fsync symlink".split(" ")) {
  const real = fs[`${verb}Sync`];
  fs[`${verb}Sync`] = (...args) => {
    if (inside) return real(...args);
    inside = true;
    try {
      if (++changes !== killAt) return real(...args);
      if (/write|append/.test(verb)) {
        const part = Buffer.from(args[1]).subarray(0, args[1].length * share);
        real(args[0], part, ...(verb === "write" ? [0, part.length, args[4]] : [args[2]]));
      }
      process.kill(process.pid, "SIGKILL");
    } finally {
      inside = false;
    }
  };
}

process.on("exit", () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  note({ pid: process.pid, changes, megabytes: maxRSS / 1024, seconds: (userCPUTime + systemCPUTime) / 1e6 });
});
