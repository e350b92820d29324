import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import type * as Result from "effect/Result";

/** The call itself is wrong. Exits 2. */
export class UsageError extends Data.TaggedError("UsageError")<{ readonly message: string }> {}

/** The call is right, but what it names or reads is missing or invalid. Exits 1. */
export class InputError extends Data.TaggedError("InputError")<{ readonly message: string }> {}

/** The disk refused. Exits 1. */
export class FileError extends Data.TaggedError("FileError")<{
  readonly action: string;
  readonly path: string;
  readonly cause: unknown;
}> {
  override get message(): string {
    return `could not ${this.action} ${this.path}: ${messageOf(this.cause)}`;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs file operations, naming the action and the path if they fail. They are synchronous: hooks are short-lived. */
export const onDisk = <A>(action: string, path: string, run: () => A): Effect.Effect<A, FileError> =>
  Effect.try({ try: run, catch: (cause) => new FileError({ action, path, cause }) });

/** A refusal from the pure code, of something typed on the command line. */
export const orWrongCall = <A>(result: Result.Result<A, string>): Effect.Effect<A, UsageError> =>
  Effect.mapError(Effect.fromResult(result), (message) => new UsageError({ message }));
