import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import * as Effect from "effect/Effect";
import { settingsOf } from "../../adapters/install/change.ts";
import { installedIn } from "../../adapters/install/hooks-setting.ts";
import { INSTALLERS } from "../../adapters/install/index.ts";
import type { Finding, Handler, Installer } from "../../adapters/install/installer.ts";
import { settingsIn } from "../../adapters/install/settings-file.ts";

/** Runs the installed command as the host would, with a bare PATH and a data folder of its own. Returns its fault. */
const faultOf = ({ command, args }: Handler, home: string): string | undefined => {
  const stale = args && [command, args[0] ?? ""].find((path) => isAbsolute(path) && !existsSync(path));
  if (stale) return `names ${stale}, which no longer exists`;
  const data = mkdtempSync(join(tmpdir(), "cuelog-doctor-"));
  try {
    const { stdout, stderr, error } = spawnSync(command, args ?? [], {
      shell: !args,
      input: JSON.stringify({ hook_event_name: "CuelogProbe" }),
      env: { HOME: home, PATH: "/usr/bin:/bin", CUELOG_HOME: data, CUELOG_PROBE: "1" },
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

const checkHost = Effect.fnUntraced(function* (installer: Installer) {
  const { title: topic, host, events } = installer;
  const { place, path, before = "" } = yield* settingsOf(installer);
  const installed = installedIn(before);
  if (installed.length === 0) return [];
  const fix = `cuelog init --host ${host}`;
  const handlers = new Map(installed.map(({ handler }) => [JSON.stringify([handler.command, handler.args]), handler]));
  const missing = Object.keys(events).filter((event) => !installed.some((entry) => entry.event === event));
  const findings = [
    ...[...handlers.values()]
      .flatMap((handler) => faultOf(handler, place.home) ?? [])
      .map((fault) => `the hook ${fault}`),
    ...(missing.length > 0 ? [`the hook is missing from ${missing.join(", ")}`] : []),
  ].map((message): Finding => ({ level: "error", topic, message, fix }));
  findings.push(...installer.obstacles(settingsIn(before), place));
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
