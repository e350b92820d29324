import * as Schema from "effect/Schema";
import { Name } from "../../events/envelope.ts";
import { isNotification, isSlashCommand, splitEditorBlocks } from "./claude-prompt.ts";
import { decodePayload, inFile, nestedReply, Text } from "./decode.ts";
import type { Host } from "./host.ts";

const Payload = Schema.Struct({
  hook_event_name: Schema.String,
  session_id: Name,
  cwd: Text,
  transcript_path: Text,
  prompt_id: Text,
  source: Text,
  prompt: Text,
  command_name: Text,
  command_args: Text,
  agent_id: Text,
  tool_name: Text,
  tool_use_id: Text,
  tool_input: Schema.optional(Schema.Struct({ skill: Text, subagent_type: Text })),
  tool_response: Schema.optional(Schema.Unknown),
  last_assistant_message: Text,
});

/** The context that a tool call loads, if any. `Task` is the old name of `Agent`. */
export const loadedBy = (tool: unknown, input: { skill?: unknown; subagent_type?: unknown } | undefined) => {
  const kind = tool === "Skill" ? "skill" : "agent";
  const name = tool === "Skill" ? input?.skill : (tool === "Agent" || tool === "Task") && input?.subagent_type;
  const bare = typeof name === "string" && name.trim().replace(/^\//, "");
  return bare ? ({ kind, name: bare } as const) : undefined;
};

/** The prefix of our own plugin's slash commands, which are not contexts. */
export const OWN_COMMANDS = "cuelog:";

export const claudeCode: Host = {
  name: "claude-code",

  read(json, env) {
    const payload = decodePayload(Payload, json);
    const base = { session: payload.session_id, project: env.CLAUDE_PROJECT_DIR || payload.cwd || "." };
    const turn = payload.prompt_id ?? undefined;
    switch (payload.hook_event_name) {
      case "SessionStart":
        return [{ ...base, type: "start", source: payload.source || "startup" }];
      case "UserPromptSubmit": {
        if (typeof payload.prompt !== "string") throw new Error("it has no prompt");
        const { text, selection } = splitEditorBlocks(payload.prompt);
        if (isNotification(text) || isSlashCommand(text)) return [];
        return [{ ...base, type: "prompt", text, turn, selection }];
      }
      case "UserPromptExpansion": {
        const { command_name: name, command_args: args } = payload;
        if (!name || name.startsWith(OWN_COMMANDS)) return [];
        return [{ ...base, type: "pick", name, kind: "skill", by: "user", via: "slash", call: turn, args: args ?? "" }];
      }
      case "PostToolUse": {
        const loaded = loadedBy(payload.tool_name, payload.tool_input);
        if (!loaded || (payload.tool_response as { success?: unknown } | null)?.success === false) return [];
        const call = payload.tool_use_id ?? undefined;
        return [
          { ...base, type: "pick", ...loaded, by: "model", via: "tool", call, nested: Boolean(payload.agent_id) },
        ];
      }
      case "Stop": {
        const { transcript_path: transcript, last_assistant_message: answer } = payload;
        return [{ ...base, type: "stop", turn, transcript: transcript ?? undefined, answer: answer ?? undefined }];
      }
      default:
        return [];
    }
  },

  reply: nestedReply,

  howToLoad: (card, get) => {
    if (card.access === "file") return `${inFile(card)}, loads with \`${get}\``;
    return card.kind === "agent" ? "subagent, starts with the Agent tool" : "skill, loads with the Skill tool";
  },
};
