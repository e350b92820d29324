// Bundles the command line and the hook into dist/, or into the folder given.
import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const outdir = process.argv[2] ?? join(root, "dist");

await build({
  absWorkingDir: root,
  entryPoints: { cuelog: "src/cli.ts", ...(existsSync(join(root, "src/hook.ts")) ? { hook: "src/hook.ts" } : {}) },
  outdir,
  outExtension: { ".js": ".cjs" },
  bundle: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  minify: true,
  banner: { js: "#!/usr/bin/env node" },
  logLevel: "warning",
});
chmodSync(join(outdir, "cuelog.cjs"), 0o755);
