import { basename, dirname } from "node:path";
import * as Schema from "effect/Schema";
import { Name } from "../../events/envelope.ts";
import { decodePayload, inFile, nestedReply, Text } from "./decode.ts";
import type { Host, Signal } from "./host.ts";
import { skillFilesRead } from "./shell-line.ts";

const Payload = Schema.Struct({
  hook_event_name: Schema.String,
  session_id: Name,
  turn_id: Text,
  cwd: Text,
  transcript_path: Text,
  source: Text,
  prompt: Text,
  agent_id: Text,
  agent_type: Text,
  tool_name: Text,
  tool_input: Schema.optional(Schema.Unknown),
  last_assistant_message: Text,
});

const MAX_MENTIONS = 64;

/** `$name`, as Codex reads it. A word in capitals is a shell variable. */
const mentionsIn = (text: string): string[] => {
  const names = new Set<string>();
  for (const [, name] of text.matchAll(/\$([\w-]+(?::[\w-]+)?)/g)) {
    if (/[a-z]/.test(name!) && names.add(name!).size === MAX_MENTIONS) break;
  }
  return [...names];
};

const REQUEST = "## My request for Codex:";

/** The editor extension puts its open files and selection before the user's words. */
export const withoutEditorContext = (prompt: string): string =>
  prompt.trimStart().startsWith("# Context from my IDE setup:") && prompt.includes(REQUEST)
    ? prompt.slice(prompt.lastIndexOf(REQUEST) + REQUEST.length).trim()
    : prompt;

export const codex: Host = {
  name: "codex",

  sent: ({ turn_id, prompt_id, transcript_path }) =>
    (turn_id !== undefined && prompt_id === undefined) ||
    (typeof transcript_path === "string" && basename(transcript_path).startsWith("rollout-")),

  read(json, env) {
    const payload = decodePayload(Payload, json);
    const base = { session: payload.session_id, project: payload.cwd || "." };
    const turn = payload.turn_id || undefined;
    // A skill that is named and then read in one turn is one pick.
    const pick = (name: string) => ({ ...base, type: "pick", name, call: turn && `${turn} ${name}` }) as const;
    switch (payload.hook_event_name) {
      case "SessionStart":
        return [{ ...base, type: "start", source: payload.source || "startup" }];
      case "UserPromptSubmit": {
        if (typeof payload.prompt !== "string") throw new Error("it has no prompt");
        if (payload.agent_id) return [];
        const text = withoutEditorContext(payload.prompt);
        // The picks come first, so that what the user has just loaded is not suggested.
        const mentions = mentionsIn(text).map(
          (name): Signal => ({ ...pick(name), kind: "skill", by: "user", via: "mention", args: text, tentative: true }),
        );
        return [...mentions, { ...base, type: "prompt", text, turn }];
      }
      case "PostToolUse": {
        const command = (payload.tool_input as { command?: unknown } | null)?.command;
        if (payload.tool_name !== "Bash" || typeof command !== "string" || !/skill\.md/i.test(command)) return [];
        const read = { kind: "skill", by: "model", via: "read", nested: Boolean(payload.agent_id) } as const;
        return skillFilesRead(command, base.project, env.HOME ?? "").map((file) => ({
          ...pick(basename(dirname(file))),
          ...read,
          file,
          tentative: true,
        }));
      }
      case "SubagentStart":
        return payload.agent_type ? [{ ...pick(payload.agent_type), kind: "agent", by: "model", via: "tool" }] : [];
      case "Stop": {
        const { transcript_path: transcript, last_assistant_message: answer } = payload;
        return [{ ...base, type: "stop", turn, transcript: transcript ?? undefined, answer: answer ?? undefined }];
      }
      default:
        return [];
    }
  },

  reply: nestedReply,

  // Codex has no skill tool: its model loads a skill by reading the file.
  howToLoad: (card) => (card.access === "tool" ? "subagent, starts as the agent_type of spawn_agent" : inFile(card)),
};
