import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import type { Finding } from "../../adapters/install/installer.ts";
import { report } from "../../adapters/terminal/output.ts";
import { oneLine, paint } from "../../adapters/terminal/text.ts";
import { json } from "../flags.ts";
import { checkCatalog } from "./catalog.ts";
import { checkFailures, checkFolder, checkLog, checkSettings } from "./data.ts";
import { checkHooks } from "./hooks.ts";

const CHECKS = [checkHooks, checkSettings, checkFolder, checkCatalog, checkLog, checkFailures];

type Check = Effect.Effect<readonly Finding[], { message: string }, Effect.Services<(typeof CHECKS)[number]>>;

const SIGNS = { ok: paint.green("✓"), note: paint.dim("·"), warning: paint.yellow("!"), error: paint.red("✗") };

const lineOf = ({ level, topic, message, fix }: Finding): string =>
  `${SIGNS[level]} ${topic}: ${oneLine(message)}${fix ? `\n    ${paint.dim("fix:")} ${oneLine(fix)}` : ""}`;

export const doctor = Command.make(
  "doctor",
  { json },
  Effect.fnUntraced(function* ({ json }) {
    const results = yield* Effect.forEach(CHECKS, (check: Check) =>
      Effect.catch(check, ({ message }) =>
        Effect.succeed<Finding[]>([{ level: "error", topic: "data", message, fix: "correct its permissions" }]),
      ),
    );
    const findings = results.flat();
    const ok = findings.every(({ level }) => level !== "error");
    yield* report(json, { ok, findings }, () => findings.map(lineOf).join("\n"));
    if (!ok) process.exitCode = 1;
  }),
).pipe(
  Command.withDescription("Check the hook, the catalog and the log, and say how to mend what is wrong"),
  Command.withExamples([{ command: "cuelog doctor" }]),
);
