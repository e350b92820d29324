import { join, resolve } from "node:path";
import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { InputError, onDisk, UsageError } from "../adapters/errors.ts";
import { contextsFolder } from "../adapters/folders.ts";
import { Machine } from "../adapters/machine.ts";
import { createContext, notesIn } from "../adapters/notes.ts";
import { report } from "../adapters/terminal/output.ts";
import { inert, plural } from "../adapters/terminal/text.ts";
import { argument, json, option } from "./flags.ts";

export const create = Command.make(
  "create",
  {
    name: argument("name", "The new context's name"),
    folder: argument("folder", "A folder of notes, which is copied and left as it is"),
    description: option("description", "TEXT", "When it should be connected (default: the notes' titles)"),
    json,
  },
  Effect.fnUntraced(function* ({ name, folder, description, json }) {
    if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,79}$/u.test(name)) {
      return yield* new UsageError({ message: "a name is up to 80 letters, digits, spaces, dots and hyphens" });
    }
    const { cwd, data } = yield* Machine;
    const [from, target] = [resolve(cwd, folder), join(contextsFolder(data), name)];
    const notes = yield* onDisk("read", from, () => notesIn(from));
    if (notes.length === 0)
      return yield* new InputError({ message: `${from} holds no notes (.md, .txt, .rst, .adoc, .org)` });
    yield* onDisk("create", target, () => createContext(target, from, notes, description));
    yield* report(json, { name, path: join(target, "CONTEXT.md"), documents: notes.length }, ({ path }) =>
      inert(
        `Created ${name} from ${plural(notes.length, "note")}. Its description and profile are yours to edit: ${path}`,
      ),
    );
  }),
).pipe(
  Command.withDescription("Create a knowledge context from a folder of notes"),
  Command.withExamples([
    { command: 'cuelog create payments ~/notes/payments --description "Refunds, payouts and the ledger"' },
  ]),
);
