import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { FileError } from "../errors.ts";
import { replaceFile, unlessMissing } from "../files.ts";
import { cacheFolder } from "../folders.ts";

const Digests = Schema.Array(Schema.Tuple([Schema.String, Schema.String]));

const Stored = Schema.Struct({
  /** How many keys the log held. With fewer it is another log, and these say nothing about it. */
  total: Schema.Natural,
  /** The stamp of each session that was read to its end. */
  sessions: Digests,
  /** The keys of records that the hooks logged, which the log cannot tell by their ids. */
  records: Digests,
});

/** What spares the next import work. It holds digests only, and is saved after the events that it speaks of. */
export const openBookmarks = (data: string, total: number) => {
  const path = join(cacheFolder(data), "import.json");
  const stored = Option.getOrUndefined(
    Schema.decodeUnknownOption(Schema.fromJsonString(Stored))(unlessMissing(() => readFileSync(path, "utf8"))),
  );
  const valid = stored && stored.total <= total ? stored : undefined;
  const [sessions, records] = [new Map(valid?.sessions), new Map(valid?.records)];
  const save = (total: number): void => {
    try {
      replaceFile(path, JSON.stringify({ total, sessions: [...sessions], records: [...records] }));
    } catch (cause) {
      throw new FileError({ action: "write", path, cause });
    }
  };
  return { sessions, records, save };
};

export type Bookmarks = ReturnType<typeof openBookmarks>;
