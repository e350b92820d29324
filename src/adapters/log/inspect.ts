import { readLog } from "./event-log.ts";
import { decodeLine, type Fault, linesOf } from "./read.ts";

export interface Damage {
  readonly file: string;
  readonly line: number;
  readonly fault: Exclude<Fault, "blank"> | "torn";
}

/** Reads the whole log, and names every line that holds no event. */
export const inspectLog = readLog((segments) => {
  const damaged: Damage[] = [];
  let events = 0;
  for (const segment of segments) {
    let number = 0;
    let end = 0;
    for (const line of linesOf(segment)) {
      number++;
      end = line.end;
      const result = decodeLine(line);
      if (typeof result === "object") events++;
      else if (result !== "blank") damaged.push({ file: segment.path, line: number, fault: result });
    }
    if (end < segment.size) damaged.push({ file: segment.path, line: number + 1, fault: "torn" });
  }
  return { bytes: segments.reduce((sum, { size }) => sum + size, 0), events, damaged };
});
