import * as fs from "node:fs";
import { dirname } from "node:path";

export const PRIVATE_FILE = 0o600;

/** No system opens a longer path. */
export const MAX_PATH = 4096;

export const makePrivateFolder = (path: string): void => void fs.mkdirSync(path, { recursive: true, mode: 0o700 });

/** The result of `read`, or undefined if the path is not there. */
export const unlessMissing = <A>(read: () => A): A | undefined => {
  try {
    return read();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    throw error;
  }
};

/** A whole file or pipe, refused as soon as it is known to be past the limit. */
export const readBytes = (path: string, maxMegabytes = 16): Buffer =>
  withFile(path, "r", (fd) => {
    const { size } = fs.fstatSync(fd);
    const limit = maxMegabytes * 2 ** 20;
    if (size > 0 && size <= limit) return readAt(fd, 0, size);
    // A pipe has no size.
    const [chunks, buffer] = [[] as Buffer[], Buffer.allocUnsafe(1 << 16)];
    for (let total = size; total <= limit; total += chunks.at(-1)!.length) {
      const count = fs.readSync(fd, buffer);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(buffer.subarray(0, count)));
    }
    throw new Error(`it is larger than ${maxMegabytes} MB`);
  });

/** A UTF-8 text file, without its byte-order mark. */
export const readText = (path: string, maxMegabytes?: number): string =>
  new TextDecoder().decode(readBytes(path, maxMegabytes));

/** Refuses binary files and UTF-16, which Windows PowerShell writes by default. */
export const asUtf8 = (text: string): string => {
  if (text.includes("\0")) throw new Error("it is not UTF-8 text");
  return text;
};

/** Up to `length` bytes from `start`. */
export const readAt = (fd: number, start: number, length: number): Buffer => {
  const buffer = Buffer.allocUnsafeSlow(length);
  return buffer.subarray(0, fs.readSync(fd, buffer, 0, length, start));
};

export const withFile = <A>(path: string, flags: string, use: (fd: number) => A): A => {
  const fd = fs.openSync(path, flags, PRIVATE_FILE);
  try {
    return use(fd);
  } finally {
    fs.closeSync(fd);
  }
};

/** Writes a private file beside `path` and renames it into place, so that a reader or a kill meets all or nothing. */
export const replaceFile = (path: string, content: string | Uint8Array | ((fd: number) => void)): void => {
  const draft = `${path}.${process.pid}.tmp`;
  makePrivateFolder(dirname(path));
  try {
    withFile(draft, "w", typeof content === "function" ? content : (fd) => fs.writeFileSync(fd, content));
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
};

export const filesIn = (folder: string): string[] => unlessMissing(() => fs.readdirSync(folder)) ?? [];

/** Whether `replaceFile` is still writing it, or was killed while it did. */
export const isDraft = (name: string): boolean => name.endsWith(".tmp");

export const finishedIn = (folder: string): string[] => filesIn(folder).filter((name) => !isDraft(name));
