// Makes a fresh clone ready: installs the pinned packages if they are missing, then builds.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { dependencies, devDependencies } = JSON.parse(readFileSync(`${root}package.json`, "utf8"));
const names = Object.keys({ ...dependencies, ...devDependencies });

if (!names.every((name) => existsSync(`${root}node_modules/${name}/package.json`))) {
  // During a global install from git, npm passes its own flags down, and would install these globally too.
  const flags = "--ignore-scripts --include=dev --no-audit --no-fund --global=false --dry-run=false --location=project";
  execSync(`npm ci ${flags} --prefix .`, { cwd: root, stdio: ["ignore", 2, 2] });
}
await import("./build.mjs");
await import("./plugin.mjs");
