// The hosts' own files that are neither Markdown nor strict JSON.
import * as Schema from "effect/Schema";
import { messageOf } from "../errors.ts";
import { type Disk, readCatalogFile } from "./disk.ts";
import { MISSING, stampOf } from "./stamp.ts";

/** A watched file of the given shape. One that is missing is nothing; one that fails is a problem. */
export const configAt = <S extends Schema.Top & Schema.ConstraintDecoder<unknown>>(
  disk: Disk,
  path: string,
  parse: (text: string) => unknown,
  schema: S,
): S["Type"] | undefined => {
  const stamp = disk.watched.get(path) ?? stampOf(path);
  disk.watched.set(path, stamp);
  if (stamp === MISSING) return undefined;
  try {
    return Schema.decodeUnknownSync(schema)(parse(readCatalogFile(path)) ?? {});
  } catch (error) {
    // Only the first line: the rest quotes the file, which may hold a key.
    disk.report(path, `cannot be read: ${messageOf(error).split("\n")[0]}`, "correct the file or its permissions");
    return undefined;
  }
};
