import { homedir } from "node:os";
import { dirname } from "node:path";
import * as Clock from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { UsageError } from "./errors.ts";
import { dataFolder } from "./folders.ts";

/** Where cuelog is running: the only door to the environment, the folders and the clock. */
export class Machine extends Context.Service<
  Machine,
  {
    readonly env: Readonly<Record<string, string | undefined>>;
    readonly home: string;
    readonly cwd: string;
    /** The data folder. */
    readonly data: string;
    /** The Node binary, and the folder of our own built files. */
    readonly node: string;
    readonly dist: string;
    readonly now: Effect.Effect<number>;
  }
>()("cuelog/Machine") {
  static readonly layer = Layer.effect(
    Machine,
    Effect.gen(function* () {
      const { env } = process;
      const fixed = env.CUELOG_NOW ? Date.parse(env.CUELOG_NOW) : undefined;
      if (Number.isNaN(fixed)) return yield* new UsageError({ message: "CUELOG_NOW is not an ISO time" });
      return {
        env,
        home: homedir(),
        cwd: process.cwd(),
        data: dataFolder(),
        node: process.execPath,
        dist: dirname(__filename),
        now: fixed === undefined ? Clock.currentTimeMillis : Effect.succeed(fixed),
      };
    }),
  );
}
