import * as Effect from "effect/Effect";
import { append } from "../../adapters/log/event-log.ts";
import { type Call, originOf } from "./call.ts";
import { keepUp } from "./inputs.ts";

export const onStart = Effect.fnUntraced(function* (call: Call<"start">) {
  yield* append({ type: "session", ...originOf(call), source: call.signal.source });
  yield* keepUp(call.place);
  return "";
});
