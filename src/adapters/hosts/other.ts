// The host-neutral payload, for a hook in any agent that has no adapter here.
import * as Schema from "effect/Schema";
import { Name } from "../../events/envelope.ts";
import { decodePayload, inFile, Text } from "./decode.ts";
import type { Host } from "./host.ts";

const Payload = Schema.Struct({
  event: Schema.String,
  session: Name,
  cwd: Text,
  id: Text,
  source: Text,
  prompt: Text,
  name: Text,
  kind: Schema.optional(Schema.Literals(["skill", "agent"])),
  by: Schema.optional(Schema.Literals(["model", "user"])),
  answer: Text,
});

export const other: Host = {
  name: "other",

  sent: ({ event, hook_event_name }) => event !== undefined && hook_event_name === undefined,

  read(json) {
    const { event, session, cwd, source, prompt, name, kind, by, answer, ...rest } = decodePayload(Payload, json);
    const base = { session, project: cwd || "." };
    // Keys leave the session out, and a caller's ids may be mere counters.
    const id = rest.id ? `${session} ${rest.id}` : undefined;
    switch (event) {
      case "start":
        return [{ ...base, type: "start", source: source || "startup" }];
      case "prompt":
        if (typeof prompt !== "string") throw new Error("it has no prompt");
        return [{ ...base, type: "prompt", text: prompt, turn: id }];
      case "pick":
        if (!name?.trim()) throw new Error("it has no name");
        return [{ ...base, type: "pick", name, kind: kind ?? "skill", by: by ?? "model", via: "hook", call: id }];
      case "stop":
        return [{ ...base, type: "stop", answer: answer ?? undefined }];
      default:
        throw new Error("its event is not start, prompt, pick or stop");
    }
  },

  reply: (_, context) => JSON.stringify({ context }),

  howToLoad: inFile,
};
