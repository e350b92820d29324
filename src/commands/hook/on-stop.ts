import * as Effect from "effect/Effect";
import type { Call } from "./call.ts";
import { keepUp } from "./inputs.ts";

export const onStop = Effect.fnUntraced(function* (call: Call<"stop">) {
  yield* keepUp(call.place);
  return "";
});
