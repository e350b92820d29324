// Gives the Claude Code plugin its own copy of the bundles: the host copies that folder, and nothing outside it.
import { cpSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

const [from, to] = ["../dist", "../plugin/dist"].map((path) => fileURLToPath(new URL(path, import.meta.url)));
rmSync(to, { recursive: true, force: true });
cpSync(from, to, { recursive: true });
