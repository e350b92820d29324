import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Script } from "node:vm";
import { replaceFile } from "../files.ts";
import { checksum } from "./checksum.ts";

/** The file is a checksum, the kinds of run that it covers, and V8's data. V8 would run garbled data unchecked. */
const KINDS_AT = 4;
const CODE_AT = 256;

const readCache = (path: string) => {
  try {
    const file = readFileSync(path);
    if (file.readUInt32LE(0) !== checksum(file.subarray(KINDS_AT))) return undefined;
    return { kinds: file.toString("latin1", KINDS_AT, CODE_AT).trim().split(" "), code: file.subarray(CODE_AT) };
  } catch {
    return undefined;
  }
};

/** Loads a bundle like `require`, but from cached bytecode. `keep` adds what a kind of run compiled to that cache. */
export const loadBundle = <Exports>(path: string, cache: string) => {
  const cachePath = join(cache, `${basename(path)}.${process.version}.v8`);
  const cached = readCache(cachePath);
  const source = `(function (module, require, __filename, __dirname) {${readFileSync(path, "utf8")}\n})`;
  const script = new Script(source, { filename: path, cachedData: cached?.code });
  const module = { exports: {} as Exports };
  script.runInThisContext()(module, require, path, dirname(path));

  const keep = (kind: string): void => {
    const kinds = cached && !script.cachedDataRejected ? cached.kinds : [];
    if (kinds.includes(kind) || !existsSync(cache)) return;
    const file = Buffer.concat([Buffer.alloc(CODE_AT, " "), script.createCachedData()]);
    file.write([...kinds, kind].join(" "), KINDS_AT, CODE_AT - KINDS_AT, "latin1");
    file.writeUInt32LE(checksum(file.subarray(KINDS_AT)));
    try {
      replaceFile(cachePath, file);
    } catch {
      // Without it, the next start is only slower.
    }
  };
  return { exports: module.exports, keep };
};
