import * as Effect from "effect/Effect";
import { settingsOf } from "./change.ts";
import { installedIn } from "./hooks-setting.ts";
import { INSTALLERS } from "./index.ts";
import { settingsIn } from "./settings-file.ts";

/** The hosts whose settings hold our hook or plugin. Settings that cannot be read hold none; `doctor` names their fault. */
export const hookedHosts = Effect.filter(INSTALLERS, (installer) =>
  settingsOf(installer).pipe(
    Effect.map(
      ({ before = "", place }) => installedIn(before).length > 0 || !!installer.plugin?.(settingsIn(before), place),
    ),
    Effect.orElseSucceed(() => false),
  ),
);
