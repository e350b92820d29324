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
for (const verb of "write writeFile appendFile rename rm rmdir chmod fchmod fsync symlink".split(" ")) {
  const real = fs[`${verb}Sync`];
  fs[`${verb}Sync`] = (...args) => {
    if (inside) return real(...args);
    inside = true;
    try {
      if (++changes !== killAt) return real(...args);
      const [file, data, offset, length, position] = args;
      if (position !== undefined) {
        // As the kernel does, cut an overwrite only between pages.
        real(file, data, offset, Math.max(0, ((position + length * share) & ~4095) - position), position);
      } else if (/write|append/.test(verb) && typeof offset !== "number") {
        real(file, Buffer.from(data).subarray(0, data.length * share), offset);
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
