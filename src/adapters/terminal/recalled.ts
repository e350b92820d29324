import { shortTime } from "./event-line.ts";
import { inert, oneLine, paint } from "./text.ts";

/** An exchange as `recall` reports it. */
export interface Recalled {
  readonly id: string;
  readonly at: string;
  readonly session: string | null;
  readonly prompt: string;
  readonly answer: string;
  readonly symbols: readonly string[];
  readonly files: readonly string[];
}

const some = (names: readonly string[], most: number): string =>
  oneLine(names.slice(0, most).join(", "), 200) + (names.length > most ? ` and ${names.length - most} more` : "");

const PROMPT_WIDTH = 160;
const ANSWER_WIDTH = 320;

export const describeBriefly = (results: readonly Recalled[]): string => {
  if (results.length === 0) return "No past exchange here matches that.";
  const blocks = results.map(({ id, at, prompt, answer, symbols, files }) =>
    [
      `${paint.bold(at.slice(0, 10))}  ${paint.dim(oneLine(id))}  ${paint.cyan(some(symbols.length > 0 ? symbols : files, 3))}`.trimEnd(),
      `  Q: ${oneLine(prompt, PROMPT_WIDTH)}`,
      `  A: ${oneLine(answer, ANSWER_WIDTH)}`,
    ].join("\n"),
  );
  const cut = results.some(({ prompt, answer }) => prompt.length > PROMPT_WIDTH || answer.length > ANSWER_WIDTH);
  return [...blocks, ...(cut ? [paint.dim("`cuelog recall --show ID` prints one whole.")] : [])].join("\n\n");
};

export const describeWhole = ({ id, at, session, prompt, answer, symbols, files }: Recalled): string =>
  [
    paint.dim(`${shortTime(at)} UTC  exchange ${oneLine(id)}  session ${oneLine(session ?? "none")}`),
    ...(files.length > 0 ? [`Files: ${oneLine(files.join(", "))}`] : []),
    ...(symbols.length > 0 ? [`Symbols: ${oneLine(symbols.join(", "))}`] : []),
    "",
    paint.bold("The user asked:"),
    inert(prompt),
    "",
    paint.bold("The agent answered:"),
    inert(answer),
  ].join("\n");
