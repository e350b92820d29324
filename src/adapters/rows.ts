import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { InputError, onDisk } from "./errors.ts";
import { asUtf8, readText } from "./files.ts";
import { parseJson, TooComplex } from "./json.ts";

export const MAX_INPUT_MB = 256;
const MAX_ROWS = 2_000_000;
const ROW = /\S[^\r\n]*/g;

const parsed = (text: string) =>
  Result.try({
    try: () => parseJson(text.trim()),
    catch: (error) =>
      error instanceof TooComplex ? error.message : text.includes("\0") ? "not UTF-8 text" : "not valid JSON",
  });

/**
 * The records of NDJSON or, as `jq` prints them, of one list or one object over several lines. `line` counts the items
 * of a list.
 */
export function* recordsIn(text: string): Generator<{ line: number; value: Result.Result<unknown, string> }> {
  // Counted first, so that the refusal does not wait for two million rows to be checked.
  const counter = new RegExp(ROW);
  for (let count = 1; counter.test(text); count++)
    if (count > MAX_ROWS) return yield { line: count, value: Result.fail("there are more than 2,000,000 rows") };

  let [line, end, rows] = [1, 0, 0];
  for (const { 0: row, index } of text.matchAll(ROW)) {
    for (; end < index; end++) if (text[end] === "\n" || (text[end] === "\r" && text[end + 1] !== "\n")) line++;
    end += row.length;
    const value = parsed(row);
    const isOpening = rows++ === 0 && (row[0] === "[" || Result.isFailure(value));
    const whole = isOpening ? parsed(text) : undefined;
    if (whole && Result.isSuccess(whole))
      return yield* [whole.success].flat().map((item, at) => ({ line: at + 1, value: Result.succeed(item) }));
    yield { line, value };
  }
}

/** The rows of a file of JSON objects. Keys may be in any letter case; a malformed row is named by file and line. */
export const readRows = Effect.fnUntraced(function* <S extends Schema.Top & Schema.ConstraintDecoder<unknown>>(
  path: string,
  schema: S,
) {
  const text = yield* onDisk("read", path, () => asUtf8(readText(path, MAX_INPUT_MB)));
  const decode = Schema.decodeUnknownResult(schema);
  const rows: { line: number; row: S["Type"] }[] = [];
  for (const { line, value } of recordsIn(text)) {
    const row = value.pipe(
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
    if (Result.isFailure(row)) return yield* new InputError({ message: `${path}:${line}: ${row.failure}` });
    rows.push({ line, row: row.success });
  }
  return rows;
});
