import { createInterface } from "node:readline";
import * as Effect from "effect/Effect";
import { InputError } from "../errors.ts";

/** Asks on stderr. The end of stdin is a no. */
export const ask = (question: string) =>
  Effect.callback<boolean>((resume) => {
    const lines = createInterface({ input: process.stdin, output: process.stderr });
    lines.on("close", () => resume(Effect.succeed(false)));
    lines.question(`${question} [y/N] `, (answer) => {
      resume(Effect.succeed(/^\s*y(es)?\s*$/i.test(answer)));
      lines.close();
    });
  });

/** Goes on only if the user agrees, now or beforehand with `--yes`. */
export const confirm = Effect.fnUntraced(function* (question: string, yes: boolean) {
  if (yes || (yield* ask(question))) return;
  return yield* new InputError({ message: "nothing was changed; answer y, or add --yes, to go ahead" });
});
