import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Script } from "node:vm";
import { replaceFile } from "../files.ts";

/**
 * The file is the kinds of run that it covers and V8's data, twice over. V8 would run garbled data unchecked, and
 * comparing two copies is native code, where a checksum would cost the hook several milliseconds.
 */
const CODE_AT = 256;

const readCache = (path: string) => {
  try {
    const file = readFileSync(path);
    const half = file.subarray(0, file.length >> 1);
    if (half.length <= CODE_AT || !half.equals(file.subarray(half.length))) return undefined;
    return { kinds: half.toString("latin1", 0, CODE_AT).trim().split(" "), code: half.subarray(CODE_AT) };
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
    const half = [Buffer.from([...kinds, kind].join(" ").padEnd(CODE_AT)), script.createCachedData()];
    try {
      replaceFile(cachePath, Buffer.concat([...half, ...half]));
    } catch {
      // Without it, the next start is only slower.
    }
  };
  return { exports: module.exports, keep };
};
