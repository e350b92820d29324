import { codex } from "../hosts/codex.ts";
import { editsIn } from "./codex-edits.ts";
import { type Fields, fields, list, name, string, texts, time } from "./fields.ts";
import type { Format, Head } from "./format.ts";
import type { TurnPick } from "./turn.ts";
import type { TurnBuilder } from "./turn-builder.ts";

const IGNORED = new Set<unknown>(
  "session_meta compacted world_state token_usage_record inter_agent_communication_metadata".split(" "),
);

const SKILL_FILE = /(?:^|[\\/])([^\\/]+)[\\/]SKILL\.md$/;
const SELECTED_SKILL = /^<skill>\s*<name>([^<\n]+)<\/name>/;

const reader = (turns: TurnBuilder, { session, project, subagent }: Head) => {
  let running: string | undefined;
  let role = subagent?.role;
  /** A long skill is read in several parts, which are one pick. */
  const picked = new Set<string>();

  const pick = (at: string, called: unknown, how: Pick<TurnPick, "kind" | "by" | "via" | "unconfirmed" | "nested">) => {
    const [skill, call] = [name(called), `${running ?? session} ${called}`];
    if (skill && picked.size < picked.add(call).size) turns.pick({ at, name: skill, call, ...how });
  };

  const typed = (at: string, prompt: string): void => {
    // The hook's own reading of the words, so that both give them one key.
    const signal = codex.read({ hook_event_name: "UserPromptSubmit", session_id: session, prompt }, {}).at(-1);
    if (subagent || signal?.type !== "prompt") return;
    turns.begin({
      id: running ?? session,
      at,
      project,
      text: signal.text,
      selection: signal.selection,
      command: false,
    });
  };

  const patched = (changes: unknown): void => {
    for (const edit of editsIn(changes)) turns.edit(edit);
  };

  const completed = (at: string, item: Fields): void => {
    if (item.type === "UserMessage") typed(at, texts(item.content).join("\n"));
    else if (item.type === "AgentMessage") turns.say(texts(item.content).join("\n"), true);
    else if (item.type === "FileChange" && item.status === "completed") patched(item.changes);
    else if (item.type === "CommandExecution" && item.status === "completed") {
      for (const { type, path } of list(item.parsed_cmd)) {
        const file = type === "read" ? string(path) : undefined;
        // Outside of the folders that Codex loads from, it may be a skill that is being written.
        const unconfirmed = !/\.(?:agents|codex)[\\/]skills[\\/]/.test(file ?? "");
        const folder = SKILL_FILE.exec(file?.slice(-1024) ?? "")?.[1];
        if (folder) pick(at, folder, { kind: "skill", by: "model", via: "read", nested: !!subagent, unconfirmed });
      }
    }
  };

  const event = (at: string, payload: Fields): void => {
    // A subagent's transcript may begin with a copy of its parent's.
    if (subagent && (payload.thread_id ?? subagent.id) !== subagent.id) return;
    running = name(payload.turn_id) ?? running;
    const { type } = payload;
    if (type === "item_completed") completed(at, fields(payload.item));
    else if (type === "task_complete") turns.say(string(payload.last_agent_message) ?? "", false);
    else if (type === "task_started" && role && payload.root_turn_id !== payload.turn_id) {
      pick(at, role, { kind: "agent", by: "model", via: "tool" });
      role = undefined;
    }
    // What older versions write in place of items.
    else if (type === "user_message") typed(at, string(payload.message) ?? "");
    else if (type === "agent_message") turns.say(string(payload.message) ?? "", true);
    else if (type === "patch_apply_end" && payload.success === true) patched(payload.changes);
  };

  return (record: Fields): boolean => {
    const payload = fields(record.payload);
    if (record.type === "turn_context") {
      running = name(payload.turn_id) ?? running;
      project = string(payload.cwd) ?? project;
    } else if (record.type === "event_msg") {
      const at = time(record.timestamp);
      if (at) event(at, payload);
    } else if (record.type === "response_item") {
      const skill = payload.role === "user" && !subagent && SELECTED_SKILL.exec(texts(payload.content)[0] ?? "");
      const at = skill && time(record.timestamp);
      if (at) pick(at, skill[1], { kind: "skill", by: "user", via: "mention" });
    } else return IGNORED.has(record.type);
    return true;
  };
};

export const codexFormat: Format = {
  host: "codex",
  head: (record) => {
    if (record.type !== "session_meta") return undefined;
    const meta = fields(record.payload);
    const [id, at] = [name(meta.id), time(record.timestamp)];
    if (!id || !at) return undefined;
    const isSubagent = meta.parent_thread_id || fields(meta.source).subagent;
    const session = name(meta.session_id) ?? name(meta.parent_thread_id) ?? id;
    const subagent = isSubagent ? { id, role: name(meta.agent_role) } : undefined;
    return { session, at, project: string(meta.cwd) ?? "", subagent };
  },
  reader,
};
