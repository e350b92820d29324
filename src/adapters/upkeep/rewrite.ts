import type { Horizon } from "../../projections/compaction/horizon.ts";
import { compaction } from "../../projections/compaction/index.ts";
import { readAt, withFile } from "../files.ts";
import { stamp } from "../log/event-log.ts";
import { decodeLine, eventsIn, linesOf } from "../log/read.ts";
import { isCompacted, type Segment } from "../log/segments.ts";

const CHUNK = 1 << 20;

/** Writes what replaces the sealed segments. Lines that are not events of ours are copied byte for byte. */
export const rewrite = (
  sealed: readonly Segment[],
  horizon: Horizon,
  at: number,
  write: (bytes: Uint8Array) => void,
) => {
  const { keeps, adds } = compaction(eventsIn(sealed), horizon);
  const change = new Map<string, number>();
  const count = (type: string, by: number) => change.set(type, (change.get(type) ?? 0) + by);
  let [bytes, pending] = [0, ""];
  const flush = (more?: Uint8Array) => {
    for (const chunk of [Buffer.from(pending), more ?? new Uint8Array()]) {
      write(chunk);
      bytes += chunk.length;
    }
    pending = "";
  };
  const put = (line: string) => {
    pending += `${line}\n`;
    if (pending.length > CHUNK) flush();
  };
  const copy = ({ path }: Segment, from: number, to: number) =>
    withFile(path, "r", (fd) => {
      for (let start = from; start < to; start += CHUNK) flush(readAt(fd, start, Math.min(CHUNK, to - start)));
    });

  const ends: Record<string, number> = {};
  for (const segment of sealed) {
    let end = 0;
    for (const line of linesOf(segment)) {
      const event = decodeLine(line);
      if (typeof event !== "object") {
        if (event !== "blank") copy(segment, line.start, line.end);
      } else if (keeps(event)) put(line.text.trim());
      else count(event.type, -1);
      end = line.end;
    }
    if (end < segment.size) {
      copy(segment, end, segment.size);
      put("");
    }
    if (!isCompacted(segment.name)) ends[segment.name] = end;
  }
  for (const draft of adds(ends)) {
    put(JSON.stringify(stamp(draft, at)));
    count(draft.type, 1);
  }
  flush();
  const signed = (sign: number) =>
    Object.fromEntries([...change].flatMap(([type, net]) => (net * sign > 0 ? [[type, net * sign]] : [])));
  return { bytes, dropped: signed(-1), added: signed(1) };
};
