import { readSync } from "node:fs";

interface Bindings {
  binding(name: "pipe_wrap"): { Pipe: new (type: number) => { open(fd: number): number } };
}

/**
 * What is already waiting on stdin; `process.stdin` has the rest. That stream costs a fifth of a Node start to load, and a
 * plain read would hang on a pipe that is left open. Opening the descriptor as a pipe is what makes it non-blocking.
 */
export const waitingInput = (): Buffer => {
  const buffer = Buffer.allocUnsafe(1 << 16);
  try {
    process.noDeprecation = true;
    const { Pipe } = (process as unknown as Bindings).binding("pipe_wrap");
    return buffer.subarray(0, new Pipe(0).open(0) === 0 ? readSync(0, buffer) : 0);
  } catch {
    return buffer.subarray(0, 0);
  }
};
