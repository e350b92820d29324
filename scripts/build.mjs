// Bundles the launcher, each file of src/bundles and the report's page into dist/, or into the folder given.
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const outdir = resolve(process.argv[2] ?? join(root, "dist"));
const PLACEHOLDER = "build-digest";

const bundle = (entryPoints, alias) =>
  build({
    absWorkingDir: root,
    entryPoints,
    entryNames: "[name]",
    outdir,
    outExtension: { ".js": ".cjs" },
    bundle: true,
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    minify: true,
    alias,
    // Native, and loaded only when a file has to be parsed.
    external: ["@ast-grep/*"],
    // The launcher runs the bundles as scripts, which have `require` but no `import()`.
    supported: { "dynamic-import": false },
    define: { "process.env.CUELOG_BUILD": JSON.stringify(PLACEHOLDER) },
    write: false,
    logLevel: "warning",
    logOverride: { "import-is-undefined": "error" },
  });

const bundles = (...names) => names.map((name) => `src/bundles/${name}.ts`);
const built = await Promise.all([
  bundle([{ in: "src/launch.ts", out: "cuelog" }, ...bundles("cli", "mcp")]),
  bundle(bundles("hook", "hook-prompt", "hook-pick", "recall", "grades"), {
    "effect/Schema": "./src/events/plain-schema.ts",
  }),
]);
const outputFiles = built.flatMap((one) => one.outputFiles);

await build({
  absWorkingDir: root,
  entryPoints: ["main.ts", "style.css"].map((file) => ({ in: `src/adapters/report/page/${file}`, out: "report" })),
  outdir,
  bundle: true,
  target: "es2022",
  minify: true,
  logLevel: "warning",
});

// The cache folder is named after the code that writes it.
const hash = createHash("sha256");
for (const { contents } of outputFiles) hash.update(contents);
const digest = hash.digest("hex").slice(0, PLACEHOLDER.length);

mkdirSync(outdir, { recursive: true });
for (const { path, text } of outputFiles) {
  const executable = path.endsWith("cuelog.cjs");
  const code = (executable ? "#!/usr/bin/env node\n" : "") + text.replaceAll(PLACEHOLDER, digest);
  writeFileSync(path, code, { mode: executable ? 0o755 : 0o644 });
}
