import { lstatSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import * as Schema from "effect/Schema";
import { messageOf } from "../errors.ts";
import { asUtf8, readText } from "../files.ts";
import { parseJson } from "../json.ts";
import { type Head, readDocument } from "./document.ts";
import { MISSING, stampOf } from "./stamp.ts";

const MAX_DEPTH = 16;

export const MAX_FILE_MB = 4;

/** Opening a named pipe would wait for ever. */
export const readCatalogFile = (path: string): string => {
  if (!statSync(path).isFile()) throw new Error("it is not a regular file");
  return asUtf8(readText(path, MAX_FILE_MB));
};

/** What was read before, by path. */
export type Memo = Record<string, readonly [stamp: string, head: Head]>;

export interface Problem {
  readonly path: string;
  readonly fault: string;
  readonly fix: string;
  /** It is in the catalog all the same. */
  readonly loaded: boolean;
}

export interface Document extends Head {
  readonly path: string;
  readonly realPath: string;
  readonly body: () => string;
}

/** The sources' only way to the disk. It notes all that they look at, so that `stat` alone can tell of a change. */
export class Disk {
  readonly watched = new Map<string, string>();
  readonly problems: Problem[] = [];
  readonly memo: Memo = {};

  constructor(private readonly earlier: Memo) {}

  /** The visible entries of a folder, in order. */
  list(folder: string): string[] {
    const names = this.attempt(folder, () => (statSync(folder).isDirectory() ? readdirSync(folder) : []));
    return (names ?? []).filter((name) => !name.startsWith(".")).sort();
  }

  /** A JSON file of the given shape. */
  json<S extends Schema.Top & Schema.ConstraintDecoder<unknown>>(path: string, schema: S): S["Type"] | undefined {
    return this.attempt(path, () => Schema.decodeUnknownSync(schema)(parseJson(readCatalogFile(path).trim() || "{}")));
  }

  document(path: string): Document | undefined {
    return this.attempt(path, (stamp) => {
      const known = this.earlier[path];
      let fresh = known?.[0] === stamp ? undefined : readDocument(readCatalogFile(path));
      const head = fresh?.head ?? known![1];
      this.memo[path] = [stamp, head];
      const body = () => {
        fresh ??= readDocument(stampOf(path) === MISSING ? "" : readCatalogFile(path));
        return fresh.body;
      };
      return { ...head, path, realPath: realpathSync.native(path), body };
    });
  }

  /** The document called `file` (in any letter case) in a folder. */
  documentIn(folder: string, file: string): Document | undefined {
    const exact = join(folder, file);
    if (stampOf(exact) !== MISSING) return this.document(exact);
    const other = this.list(folder).find((name) => name.toLowerCase() === file.toLowerCase());
    return other === undefined ? undefined : this.document(join(folder, other));
  }

  /** Every Markdown file at or below a path, with the names that lead to it. */
  *walk(path: string, trail: readonly string[] = [], seen = new Set<string>()): Generator<[string[], Document]> {
    const stats = this.attempt(path, (): Stats => statSync(path));
    if (stats?.isDirectory()) {
      const real = realpathSync.native(path);
      if (seen.has(real)) return;
      if (trail.length > MAX_DEPTH) return this.report(path, `is over ${MAX_DEPTH} folders deep`, "move it up");
      seen.add(real);
      for (const name of this.list(path)) yield* this.walk(join(path, name), [...trail, name], seen);
    } else if (stats && /\.md$/i.test(path)) {
      const document = this.document(path);
      if (document) yield [[...trail], document];
    }
  }

  report(path: string, fault: string, fix: string, loaded = false): void {
    this.problems.push({ path, fault, fix, loaded });
  }

  /** Watches a path, then reads it. A path that is missing is nothing; one that fails is a problem. */
  private attempt<A>(path: string, read: (stamp: string) => A): A | undefined {
    const stamp = this.watched.get(path) ?? stampOf(path);
    this.watched.set(path, stamp);
    try {
      if (stamp !== MISSING) return read(stamp);
      if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
        this.report(path, "is a link that leads nowhere, or in a loop", "remove the link or point it at its target");
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOTDIR") return undefined;
      this.report(path, `cannot be read: ${messageOf(error).split("\n")[0]}`, "correct the file or its permissions");
    }
    return undefined;
  }
}
