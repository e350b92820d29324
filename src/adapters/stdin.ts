import * as Effect from "effect/Effect";
import { InputError, messageOf } from "./errors.ts";

/** All of stdin as text, refused as soon as it passes the limit. */
export const readStdin = (maxMegabytes: number) =>
  Effect.tryPromise({
    try: async () => {
      const chunks: Buffer[] = [];
      let size = 0;
      for await (const chunk of process.stdin) {
        size += chunk.length;
        if (size > maxMegabytes * 2 ** 20) throw new Error(`it is larger than ${maxMegabytes} MB`);
        chunks.push(chunk);
      }
      return new TextDecoder().decode(Buffer.concat(chunks));
    },
    catch: (error) => new InputError({ message: `could not read stdin: ${messageOf(error)}` }),
  });
