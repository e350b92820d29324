import * as McpProtocol from "effect/ai/McpProtocol";
import * as McpServer from "effect/ai/McpServer";
import type * as Toolkit from "effect/ai/Toolkit";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Fiber from "effect/Fiber";
import * as Layer from "effect/Layer";
import * as Logger from "effect/Logger";
import { version } from "../../../package.json";
import { repairingCache } from "../cache/repair.ts";
import { messageOf } from "../errors.ts";
import { Refusal, TOOLS } from "./tools.ts";

/** Runs one call as a command is run: its files are closed when it ends, and a damaged cache is rebuilt. */
export const asCall = <A, E, R>(work: Effect.Effect<A, E, R>) =>
  work.pipe(
    Effect.scoped,
    repairingCache,
    Effect.catchCause((cause) => Effect.fail(new Refusal({ message: messageOf(Cause.squash(cause)) }))),
  );

export type Handlers = Toolkit.HandlersFrom<typeof TOOLS.tools>;

const { v2026_07_28, v2025_11_25, v2025_06_18, v2025_03_26, v2024_11_05 } = McpProtocol;

/** Serves the tools on stdin and stdout, until the client closes stdin. */
export const serve = (handlers: Handlers) =>
  McpServer.layerStdio({
    name: "cuelog",
    version,
    instructions:
      "The user keeps skills and knowledge here. search finds those that fit a task; get or connect loads one.",
    protocols: [v2026_07_28, v2025_11_25, v2025_06_18, v2025_03_26, v2024_11_05],
    registrations: Layer.provide(McpServer.toolkit(TOOLS), TOOLS.toLayer(handlers)),
  }).pipe(
    Layer.launch,
    Effect.provideService(Logger.LogToStderr, true),
    // The server stops by interrupting the fiber that started it.
    Effect.forkChild,
    Effect.flatMap(Fiber.await),
    Effect.flatMap((exit) => (Exit.hasInterrupts(exit) ? Effect.void : exit)),
  );
