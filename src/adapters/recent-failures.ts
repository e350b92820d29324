import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { DAY, isoOf } from "../events/time.ts";
import { onDisk } from "./errors.ts";
import { failuresPath } from "./failures.ts";
import { readText, unlessMissing } from "./files.ts";
import { Machine } from "./machine.ts";

/** The hook's failures of the last week, oldest first. */
export const recentFailures = Effect.gen(function* () {
  const { data, now } = yield* Machine;
  const path = failuresPath(data);
  const since = isoOf((yield* now) - 7 * DAY);
  const decode = Schema.decodeUnknownOption(
    Schema.fromJsonString(Schema.Struct({ at: Schema.String, message: Schema.String })),
  );
  const text = yield* onDisk("read", path, () => unlessMissing(() => readText(path)) ?? "");
  return text.split("\n").flatMap((line) => {
    const failure = decode(line);
    return failure._tag === "Some" && failure.value.at >= since ? [failure.value] : [];
  });
});
