import { statSync } from "node:fs";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { InputError, onDisk } from "./errors.ts";
import { readText } from "./files.ts";

const MAX_BYTES = 256 << 20;

/** The rows of an NDJSON file. Keys may be in any letter case; a malformed row is named by file and line. */
export const readRows = Effect.fnUntraced(function* <S extends Schema.Top & Schema.ConstraintDecoder<unknown>>(
  path: string,
  schema: S,
) {
  const text = yield* onDisk("read", path, () => {
    if (statSync(path).size > MAX_BYTES) throw new Error("it is larger than 256 MB");
    return readText(path);
  });
  if (text.includes("\0")) return yield* new InputError({ message: `${path} is not UTF-8 text; save it as UTF-8` });
  const decode = Schema.decodeUnknownResult(schema);
  const rows: { line: number; row: S["Type"] }[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (!line.trim()) continue;
    const row = Result.try({ try: (): unknown => JSON.parse(line.trim()), catch: () => "not valid JSON" }).pipe(
      Result.flatMap((value) =>
        typeof value === "object" && value !== null && !Array.isArray(value)
          ? Result.succeed(
              Object.fromEntries(Object.entries(value).map(([key, inner]) => [key.trim().toLowerCase(), inner])),
            )
          : Result.fail("not a JSON object"),
      ),
      Result.flatMap((value) =>
        Result.mapError(decode(value), ({ message }) => message.replace(/\s+/g, " ").slice(0, 200)),
      ),
    );
    if (Result.isFailure(row)) return yield* new InputError({ message: `${path}:${index + 1}: ${row.failure}` });
    rows.push({ line: index + 1, row: row.success });
  }
  return rows;
});
