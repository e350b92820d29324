import * as Schema from "effect/Schema";
import { Name } from "../../events/envelope.ts";
import { isSlashCommand } from "./claude-prompt.ts";
import { decodePayload, inFile, nestedReply, Text } from "./decode.ts";
import type { Host } from "./host.ts";

const Payload = Schema.Struct({
  hook_event_name: Schema.String,
  session_id: Name,
  cwd: Text,
  transcript_path: Text,
  source: Text,
  prompt: Text,
  prompt_response: Text,
  tool_name: Text,
  tool_input: Schema.optional(Schema.NullOr(Schema.Record(Schema.String, Schema.Unknown))),
  tool_response: Schema.optional(Schema.Unknown),
});

const CLOSING = "</hook_context>";

/** Gemini glues what hooks said, ours included, to the user's words. It escapes any tag inside. */
export const withoutHookContext = (prompt: string): string =>
  prompt
    .split("<hook_context>")
    .map((part, index) => {
      if (index === 0) return part;
      return part.includes(CLOSING) ? part.slice(part.indexOf(CLOSING) + CLOSING.length) : `<hook_context>${part}`;
    })
    .join("")
    .trim();

export const gemini: Host = {
  name: "gemini",

  sent: ({ hook_event_name: event, transcript_path }) =>
    ["BeforeAgent", "AfterAgent", "AfterTool"].includes(event as string) ||
    (typeof transcript_path === "string" && /[/\\]chats[/\\]session-[^/\\]*$/.test(transcript_path)),

  read(json) {
    const payload = decodePayload(Payload, json);
    const { session_id: session, tool_name: tool, tool_input: input } = payload;
    const base = { session, project: payload.cwd || "." };
    // Gemini has no ids for turns or calls, so the session's stands in.
    const pick = (name: string) => ({ ...base, type: "pick", name, call: `${session} ${name}`, recurs: true }) as const;
    switch (payload.hook_event_name) {
      case "SessionStart":
        return [{ ...base, type: "start", source: payload.source || "startup" }];
      case "BeforeAgent": {
        if (typeof payload.prompt !== "string") throw new Error("it has no prompt");
        const text = withoutHookContext(payload.prompt);
        if (!isSlashCommand(text)) return [{ ...base, type: "prompt", text, turn: session }];
        const name = /\S+/.exec(text)![0].slice(1);
        const args = text.slice(name.length + 1).trim();
        return [{ ...pick(name), kind: "skill", by: "user", via: "slash", args, tentative: true }];
      }
      case "AfterTool": {
        const kind = tool === "activate_skill" ? "skill" : "agent";
        const name = kind === "skill" ? input?.name : tool === "invoke_agent" && input?.agent_name;
        const failed = (payload.tool_response as { error?: unknown } | null)?.error;
        return typeof name === "string" && name.trim() && !failed
          ? [{ ...pick(name), kind, by: "model", via: "tool", maybeTyped: kind === "skill" }]
          : [];
      }
      case "AfterAgent": {
        const { transcript_path: transcript, prompt_response: answer } = payload;
        return [{ ...base, type: "stop", transcript: transcript ?? undefined, answer: answer ?? undefined }];
      }
      default:
        return [];
    }
  },

  reply: nestedReply,

  // A skill has an alias only when it goes by Claude Code's name for it; the alias is then Gemini's own.
  howToLoad: (card, get) => {
    if (card.access === "file") return `${inFile(card)}, loads with \`${get}\``;
    if (card.kind === "agent") return "subagent, starts with the invoke_agent tool";
    return `skill, loads with the activate_skill tool${card.aliases?.[0] ? ` as ${card.aliases[0]}` : ""}`;
  },
};
