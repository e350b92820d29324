import { writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import * as Command from "effect/cli/Command";
import * as Flag from "effect/cli/Flag";
import * as Effect from "effect/Effect";
import { onDisk, UsageError } from "../adapters/errors.ts";
import { makePrivateFolder, PRIVATE_FILE } from "../adapters/files.ts";
import { reportFile } from "../adapters/folders.ts";
import { Machine } from "../adapters/machine.ts";
import { gatherReport } from "../adapters/report/gather.ts";
import { pageOf } from "../adapters/report/html.ts";
import { note, report } from "../adapters/terminal/output.ts";
import { inert, plural } from "../adapters/terminal/text.ts";
import { json, option } from "./flags.ts";
import { host } from "./scope.ts";

const MAX_DAYS = 366;

export const reportCommand = Command.make(
  "report",
  {
    out: option("out", "FILE", "Where to write the page (default: report.html in the data folder)"),
    days: Flag.Int("days").pipe(
      Flag.withDescription("How many days of prompts to cover (default: 30)"),
      Flag.filter(
        (days) => days >= 1 && days <= MAX_DAYS,
        () => `a number from 1 to ${MAX_DAYS}`,
      ),
      Flag.withDefault(30),
    ),
    host,
    json,
  },
  Effect.fnUntraced(function* ({ out, days, host, json }) {
    if (out === "") return yield* new UsageError({ message: "--out needs a file's name" });
    const { cwd, data, dist } = yield* Machine;
    const path = out === undefined ? reportFile(data) : resolve(cwd, out);
    const content = yield* gatherReport(host, days);
    yield* onDisk("write", path, () => {
      makePrivateFolder(dirname(path));
      // Written in place, not renamed over it, because the path may be a link or a device.
      writeFileSync(path, pageOf(content, dist), { mode: PRIVATE_FILE });
    });
    const { contexts, prompts } = content.figures;
    if (!json) {
      const care = prompts > 0 ? " It quotes them, so read it before you share it." : "";
      yield* note(`Wrote a report on ${plural(contexts, "context")} and ${plural(prompts, "prompt")}.${care}`);
    }
    yield* report(json, { path, ...content.figures }, () => inert(path));
  }),
).pipe(
  Command.withDescription("Write grades, charts and every recent decision as one HTML page that works offline"),
  Command.withExamples([{ command: "cuelog report" }, { command: "cuelog report --days 7 --out week.html" }]),
);
