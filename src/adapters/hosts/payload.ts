import * as Effect from "effect/Effect";
import { InputError } from "../errors.ts";
import { parseJson, TooComplex } from "../json.ts";

/** Far above any prompt that a model accepts. */
const MAX_BYTES = 32 << 20;
/** Hosts write the payload at once, so a pipe that is quiet for this long has been left open. */
const WAIT_MS = 1500;

/**
 * The JSON on stdin, of which `start` has been read, as soon as it is whole, whether or not the pipe is then closed.
 * The errors never quote it, since it may hold a secret.
 */
export const readPayload = (start: Buffer) =>
  Effect.callback<unknown, InputError>((resume) => {
    const chunks = start.length > 0 ? [start] : [];
    let size = start.length;
    let soon: NodeJS.Timeout | undefined;
    const refuse = (message: string) => resume(Effect.fail(new InputError({ message })));
    const parse = (otherwise?: string) => {
      try {
        resume(Effect.succeed(parseJson(Buffer.concat(chunks).toString().trim())));
      } catch (error) {
        if (error instanceof TooComplex) refuse(`the payload was refused: ${error.message}`);
        else if (otherwise) refuse(otherwise);
        else return false;
      }
      return true;
    };
    if (size > 0 && parse()) return;
    // On a busy machine the timer may be due before the first read, so what is waiting in the pipe gets its turn.
    const giveUp = (before: number) =>
      setImmediate(() =>
        size > before ? giveUp(size) : parse("the host left stdin open without sending a whole payload"),
      );
    setTimeout(() => giveUp(size), WAIT_MS);
    process.stdin
      .on("data", (chunk: Buffer) => {
        size += chunk.length;
        if (size > MAX_BYTES) return refuse("the payload is larger than 32 MB");
        // Most payloads are one chunk. A longer one is parsed when the chunks pause, not once for each.
        clearTimeout(soon);
        if (chunks.push(chunk) === 1) parse();
        else soon = setTimeout(parse, 50);
      })
      .on("end", () => parse(size === 0 ? "the payload is empty" : "the payload is not valid JSON"))
      .on("error", (error) => refuse(`stdin could not be read: ${error.message}`));
  });
