// Packs and installs cuelog, then runs each file in scenarios/ (or those named) in a sandbox of its own, offline.
// It needs Linux, unshare, ip, git and tmux.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { commitCheckout } from "../package/repository.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const clients = join(here, "clients");
const scratch = mkdtempSync(join(tmpdir(), "cuelog-hosts-"));
const npm = (cwd, ...args) =>
  execFileSync("npm", [...args, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"], {
    cwd,
    encoding: "utf8",
  });

const wanted = process.argv.slice(2);
const scenarios = readdirSync(join(here, "scenarios")).filter(
  (file) => wanted.length === 0 || wanted.some((name) => file.startsWith(name)),
);
let failed = 0;
try {
  if (!existsSync(join(clients, "node_modules"))) npm(clients, "ci");
  const product = join(scratch, "product");
  mkdirSync(product);
  const tarball = npm(join(here, "../.."), "pack", "--pack-destination", scratch).trim().split("\n").at(-1);
  npm(product, "install", "--prefix", product, join(scratch, tarball));
  commitCheckout(join(product, "cuelog.git"));

  for (const file of scenarios) {
    const command = [join(here, "rig/sandbox.sh"), join(scratch, file), "node", `/home/rig/scenarios/${file}`];
    const env = {
      PATH: process.env.PATH,
      PKGS: dirname(realpathSync(join(clients, "node_modules"))),
      PRODUCT: product,
    };
    const { status } = spawnSync("bash", command, { env, stdio: ["ignore", "inherit", "inherit"] });
    console.log(`${status === 0 ? "ok" : "FAILED"}  ${file}`);
    if (status !== 0) failed++;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
console.log(`${scenarios.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || scenarios.length === 0 ? 1 : 0;
