// Codex keeps each approval in config.toml, under the hook's file, event and position, with a hash of the hook.
import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { messageOf } from "../errors.ts";
import { readText, unlessMissing } from "../files.ts";
import { type Installed, ourEntries } from "./entries.ts";
import type { Finding } from "./installer.ts";

interface Config {
  readonly features?: { readonly hooks?: unknown; readonly codex_hooks?: unknown };
  readonly hooks?: { readonly state?: Record<string, { readonly trusted_hash?: unknown; readonly enabled?: unknown }> };
}

const labelOf = (event: string): string => event.replace(/\B[A-Z]/g, "_$&").toLowerCase();

/** Of the hook as JSON with its keys in order. */
const hashOf = ({ event, matcher, handler: { command, timeout, type } }: Installed): string => {
  const identity = { event_name: labelOf(event), hooks: [{ async: false, command, timeout, type }], matcher };
  return `sha256:${createHash("sha256").update(JSON.stringify(identity)).digest("hex")}`;
};

export const approvalFindings = (settings: Readonly<Record<string, unknown>>, folder: string): Finding[] => {
  const [topic, path] = ["Codex CLI", join(folder, "config.toml")];
  let config: Config;
  try {
    config = parse(unlessMissing(() => readText(path)) ?? "") as Config;
  } catch (error) {
    const message = `${path} cannot be read: ${messageOf(error).split("\n")[0]}`;
    return [{ level: "error", topic, message, fix: "correct that file" }];
  }
  if ((config.features?.hooks ?? config.features?.codex_hooks) === false) {
    return [{ level: "error", topic, message: "hooks are switched off", fix: `set features.hooks = true in ${path}` }];
  }

  const files = [folder, realpathSync(folder)].map((one) => join(one, "hooks.json"));
  const standingOf = (entry: Installed) => {
    const key = `${labelOf(entry.event)}:${entry.group}:${entry.index}`;
    const state = files.map((file) => config.hooks?.state?.[`${file}:${key}`]).find(Boolean);
    if (state?.enabled === false) return "off";
    if (!state?.trusted_hash) return "unapproved";
    return state.trusted_hash === hashOf(entry) ? "approved" : "changed";
  };
  const trust = "start `codex`, and trust the hooks when it asks";
  const faults = [
    ["unapproved", "error", "is not approved, so Codex skips it", trust],
    ["off", "error", "is switched off", "switch it on with /hooks in `codex`"],
    // Only a warning, since another version of Codex may hash differently.
    ["changed", "warning", "seems to have changed since it was approved", trust],
  ] as const;
  return faults.flatMap(([standing, level, fault, fix]) => {
    const events = ourEntries(settings).flatMap((entry) => (standingOf(entry) === standing ? entry.event : []));
    return events.length > 0 ? { level, topic, message: `the hook ${fault} (${events.join(", ")})`, fix } : [];
  });
};
