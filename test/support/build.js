import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";

/** Builds the product once for a test run, in a folder of the run's own, from which `node_modules` can be found. */
export default function setup({ provide }) {
  const parent = resolve("node_modules/.cache");
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, "cuelog-"));
  execFileSync(process.execPath, ["scripts/build.mjs", join(folder, "dist")], { stdio: "inherit" });
  provide("dist", join(folder, "dist"));
  return () => rmSync(folder, { recursive: true, force: true });
}
