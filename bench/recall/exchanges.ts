// A year of exchanges in one repository, from a fixed seed.
import { DAY } from "../../src/events/time.ts";
import { prose } from "../import/generate.ts";

const [FILES, FUNCTIONS] = [500, 10];

export const fileOf = (n: number): string => `src/module${n % FILES}.ts`;
export const symbolOf = (n: number): string => `handleCase${n % (FILES * FUNCTIONS)}`;

/** The text of `fileOf(0)`, in which `symbolOf(0)` is on lines 1 to 22. */
export const SOURCE = Array.from(
  { length: FUNCTIONS },
  (_, n) => `export function ${symbolOf(n * FILES)}(order: Order) {\n${"  total += price(order);\n".repeat(20)}}\n`,
).join("\n");

/** Each edits two symbols. One of them, `main`, is the same in every tenth exchange. */
export const exchangeOf = (n: number, count: number, place: string, now: number) => ({
  type: "exchange",
  at: new Date(now - (1 - n / count) * 360 * DAY).toISOString(),
  session: `session-${Math.floor(n / 20)}`,
  place,
  prompt: prose(25),
  answer: prose(120),
  files: [fileOf(n), "src/main.ts"],
  symbols: [
    { name: symbolOf(n), file: fileOf(n) },
    { name: n % 10 === 0 ? "main" : `step${n % 997}`, file: "src/main.ts" },
  ],
});
