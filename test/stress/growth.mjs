// Looks for texts on which a parser's time grows faster than their length: a start, a repeated part, and an end.
import assert from "node:assert/strict";
import { numbered, PARSERS } from "../fuzz/parsers.js";

/** Each step is eight times the last, so linear time grows 8 times and quadratic time 64 times. */
const SIZES = [4000, 32_000, 256_000];
const MOST_GROWTH = 24;
/** Shorter times are noise. */
const FLOOR_MS = 40;

const cpuMs = (work) => {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
};

const faultOf = ({ run }, [start, part, end], folder) => {
  const timeAt = (size, tries = 1) => {
    const text = numbered(start + part.repeat(Math.ceil(size / part.length)) + end);
    return Math.min(...Array.from({ length: tries }, () => cpuMs(() => run(text, folder))));
  };
  const isSteep = (before, after) => after > FLOOR_MS && after > MOST_GROWTH * before;
  let last = Number.POSITIVE_INFINITY;
  for (const size of SIZES) {
    const time = timeAt(size);
    if (isSteep(last, time)) {
      // Measured again, and a step further: a pause to collect garbage, or a fixed bound, does not go on growing.
      const [before, after] = [timeAt(size / 8, 2), timeAt(size, 2)];
      if (isSteep(before, after) && (after > 10 * FLOOR_MS || timeAt(size * 3) > 6 * after))
        return `${JSON.stringify([start, part, end])}: ${Math.round(after)} ms at ${size} characters, ${before.toFixed(1)} ms at an eighth`;
    }
    last = time;
  }
};

export const checks = PARSERS.map((parser) => ({
  name: `growth: ${parser.name}`,
  run({ user, random, scale }) {
    const some = (least, most) =>
      Array.from({ length: least + random.below(most - least + 1) }, () =>
        random.of(random.below(2) ? parser.pieces : parser.all),
      ).join("");
    const shapes = Array.from({ length: scale(12, 200) }, () => [some(0, 2), some(1, 3), some(0, 1)]);
    // A long run of one character after a keyword is what makes most patterns backtrack.
    const runs = parser.pieces.flatMap((piece) => [..." \na"].map((filler) => [piece, filler, "!"]));
    const tried = [...shapes, ...scale([], [...runs, ...parser.all.map((piece) => ["", piece, "!"])])];
    assert.deepEqual(
      tried.flatMap((shape) => faultOf(parser, shape, user.root) ?? []),
      [],
    );
    return `${tried.length} shapes`;
  },
}));
