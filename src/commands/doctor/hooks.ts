import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import * as Effect from "effect/Effect";
import type { Place } from "../../adapters/catalog/stamp.ts";
import { readText, unlessMissing } from "../../adapters/files.ts";
import { commandsOf } from "../../adapters/hosts/shell-line.ts";
import { settingsOf } from "../../adapters/install/change.ts";
import { stalePath, wordsOf } from "../../adapters/install/entries.ts";
import { installedIn } from "../../adapters/install/hooks-setting.ts";
import { INSTALLERS } from "../../adapters/install/index.ts";
import type { Finding, Handler, Installer } from "../../adapters/install/installer.ts";
import { settingsIn } from "../../adapters/install/settings-file.ts";
import { onPath } from "../../adapters/shell.ts";

/** The first path that is gone, among those that a handler names or that its script does. */
const staleIn = (handler: Handler): string | undefined => {
  const words = wordsOf(handler);
  const script = words.find((word) => basename(word) === "cuelog-hook");
  const text = script && unlessMissing(() => readText(script));
  return stalePath([...words, ...(commandsOf(text ?? "").find(([first]) => first === "exec") ?? [])]);
};

/** Runs the installed command as the host would, with a bare PATH and a data folder of its own. Returns its fault. */
const faultOf = (handler: Handler, home: string, path = "/usr/bin:/bin"): string | undefined => {
  const { command, args } = handler;
  const stale = staleIn(handler);
  if (stale) return `names ${stale}, which no longer exists`;
  const data = mkdtempSync(join(tmpdir(), "cuelog-doctor-"));
  try {
    const { stdout, stderr, error } = spawnSync(command, args ?? [], {
      shell: !args,
      input: JSON.stringify({ hook_event_name: "CuelogProbe" }),
      env: { HOME: home, PATH: path, CUELOG_HOME: data, CUELOG_PROBE: "1" },
      encoding: "utf8",
      timeout: 10_000,
    });
    return stdout?.includes('"cuelog":"ok"')
      ? undefined
      : `does not answer: ${error?.message ?? (stderr.trim() || "no output")}`;
  } finally {
    rmSync(data, { recursive: true, force: true });
  }
};

/** The plugin's hook starts whichever Node is on the PATH, and without a bundle of its own the cuelog there too. */
const checkPlugin = (topic: string, folder: string, { env, home }: Place): Finding => {
  const node = onPath("node", env.PATH);
  if (!node) return { level: "error", topic, message: "the plugin finds no node on the PATH", fix: "cuelog init" };
  const args = [join(folder, "cuelog.cjs"), "hook"];
  const fault = faultOf({ type: "command", command: node, args, timeout: 10 }, home, env.PATH);
  const isUnbuilt = existsSync(args[0]!) && !existsSync(join(folder, "dist"));
  if (fault && isUnbuilt) {
    const fix = "run `npm install` in the marketplace's clone, or install the cuelog package globally";
    return {
      level: "error",
      topic,
      message: `the plugin in ${folder} is not built, and no cuelog is on the PATH`,
      fix,
    };
  }
  return fault
    ? { level: "error", topic, message: `the plugin ${fault}`, fix: "install the plugin again" }
    : { level: "ok", topic, message: `the plugin in ${folder} runs` };
};

const checkHost = Effect.fnUntraced(function* (installer: Installer) {
  const { title: topic, host, events } = installer;
  const { place, path, before = "" } = yield* settingsOf(installer);
  const installed = installedIn(before);
  const settings = settingsIn(before);
  if (installed.length === 0) {
    const plugin = installer.plugin?.(settings, place);
    return plugin ? [checkPlugin(topic, plugin, place), ...installer.obstacles(settings, place)] : [];
  }
  const fix = `cuelog init --host ${host}`;
  const handlers = new Map(installed.map(({ handler }) => [JSON.stringify([handler.command, handler.args]), handler]));
  const missing = Object.keys(events).filter((event) => !installed.some((entry) => entry.event === event));
  const findings = [
    ...[...handlers.values()]
      .flatMap((handler) => faultOf(handler, place.home) ?? [])
      .map((fault) => `the hook ${fault}`),
    ...(missing.length > 0 ? [`the hook is missing from ${missing.join(", ")}`] : []),
  ].map((message): Finding => ({ level: "error", topic, message, fix }));
  findings.push(...installer.obstacles(settings, place));
  return findings.length > 0
    ? findings
    : [{ level: "ok", topic, message: `the hook in ${path} runs` } satisfies Finding];
});

export const checkHooks = Effect.gen(function* () {
  const findings = yield* Effect.forEach(INSTALLERS, (installer) =>
    Effect.catch(checkHost(installer), ({ message }) =>
      Effect.succeed<Finding[]>([{ level: "error", topic: installer.title, message, fix: "correct that file" }]),
    ),
  );
  const none: Finding = { level: "error", topic: "hook", message: "not installed in any agent", fix: "cuelog init" };
  return findings.flat().length > 0 ? findings.flat() : [none];
});
