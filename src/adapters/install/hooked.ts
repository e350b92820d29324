import * as Effect from "effect/Effect";
import { settingsOf } from "./change.ts";
import { installedIn } from "./hooks-setting.ts";
import { INSTALLERS } from "./index.ts";

/** The hosts in whose settings our hook stands. Settings that cannot be read hold none; `doctor` names their fault. */
export const hookedHosts = Effect.filter(INSTALLERS, (installer) =>
  settingsOf(installer).pipe(
    Effect.map(({ before = "" }) => installedIn(before).length > 0),
    Effect.orElseSucceed(() => false),
  ),
);
