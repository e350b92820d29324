import { closeSync, openSync, readSync } from "node:fs";

export interface Line {
  /** Empty if the line is longer than the limit. */
  readonly text: string;
  readonly tooLong: boolean;
  /** Its first byte, and the byte after its newline. */
  readonly start: number;
  readonly end: number;
}

const CHUNK = 1 << 20;
const NEWLINE = 10;

/** The whole lines of a file between two offsets, in bounded memory. Bytes after the last newline are left unread. */
export function* readLines(path: string, from: number, to: number, maxBytes: number): Generator<Line> {
  if (from >= to) return;
  const fd = openSync(path, "r");
  try {
    let buffer = Buffer.allocUnsafe(Math.min(CHUNK, to - from));
    let held = 0;
    let start = from;
    for (let offset = from; offset < to; ) {
      if (held === buffer.length) buffer = Buffer.concat([buffer], held * 2);
      const count = readSync(fd, buffer, held, Math.min(buffer.length - held, to - offset), offset);
      if (count === 0) return;
      const chunk = buffer.subarray(0, held + count);
      const base = offset - held;
      offset += count;

      let first = 0;
      for (let stop = chunk.indexOf(NEWLINE, held); stop >= 0; stop = chunk.indexOf(NEWLINE, first)) {
        const end = base + stop + 1;
        const tooLong = end - start > maxBytes;
        yield { text: tooLong ? "" : chunk.toString("utf8", first, stop), tooLong, start, end };
        first = stop + 1;
        start = end;
      }
      held = offset - start > maxBytes ? 0 : chunk.copy(buffer, 0, first);
    }
  } finally {
    closeSync(fd);
  }
}
