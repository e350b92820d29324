import { isNotification, isSlashCommand, splitEditorBlocks } from "../hosts/claude-prompt.ts";
import { listedIn } from "./claude-listing.ts";
import { toolCalls } from "./claude-tools.ts";
import { type Fields, fields, lineNumber, list, name, string, texts, time } from "./fields.ts";
import type { Format } from "./format.ts";
import type { TurnBuilder } from "./turn-builder.ts";

/** Bookkeeping, some of which repeats prompts and tool calls. */
const IGNORED = new Set<unknown>(
  `system summary progress queue-operation last-prompt call-started tools-used mode permission-mode cost-state
  file-history-snapshot atis-latch api-request api-request-blob api-request-shape api-request-route`.split(/\s+/),
);

/** The host's own words in the user's name. */
const LOCAL = /^\s*<(?:local-command-|bash-)/;
const INTERRUPTED = /^\[Request interrupted by user[^\]]*\]$/;
const COMMAND = /^\s*<command-(message|name)>/;

const between = (text: string, tag: string): string | undefined => {
  const [start, end] = [text.indexOf(`<${tag}>`), text.lastIndexOf(`</${tag}>`)];
  return start >= 0 && end > start ? text.slice(start + tag.length + 2, end).trim() : undefined;
};

const isHuman = ({ origin }: Fields): boolean => (fields(origin).kind ?? "human") === "human";

const reader = (turns: TurnBuilder) => {
  const tools = toolCalls(turns);
  /** A resumed session may repeat its records. */
  const seen = new Set<string>();
  /** The running turn's id, which text typed during it shares. */
  let running: string | undefined;
  /** A slash command that is a pick only if it expands: built-in ones use the same tags. */
  let expand: (() => void) | undefined;

  const typed = (record: Fields, raw: string): void => {
    const [at, uuid] = [time(record.timestamp), name(record.uuid)];
    const id = running ?? uuid ?? at;
    if (!at || !id || isNotification(raw)) return;
    const { text, selection } = splitEditorBlocks(raw);
    const start = { id, at, record: uuid, session: name(record.sessionId), project: string(record.cwd), selection };
    const first = COMMAND.exec(text)?.[1];
    const skill = first && name(between(text, "command-name")?.replace(/^\//, ""));
    expand = undefined;
    if (!skill) return void turns.begin({ ...start, text, command: isSlashCommand(text) });

    const args = between(text, "command-args");
    turns.end();
    expand = () => {
      expand = undefined;
      turns.begin({ ...start, text: `/${skill} ${args ?? ""}`.trim(), command: true });
      turns.pick({ at, name: skill, kind: "skill", by: "user", via: "slash", call: id, args });
    };
    if (first === "message") expand();
  };

  const user = (record: Fields): void => {
    const { content } = fields(record.message);
    const results = list(content).filter((block) => block.type === "tool_result");
    for (const block of results) tools.answered(block, record);
    if (record.isSidechain === true) return;
    const text = texts(content).join("\n");
    const isAside = results.length > 0 || record.isMeta === true || record.isCompactSummary === true;
    // A fork gives its copies a new `promptId`, and leaves `turnPromptId` as it was.
    running = name(record.turnPromptId) ?? (isAside ? running : undefined) ?? name(record.promptId);

    if (LOCAL.test(text)) {
      expand = undefined;
      turns.end();
    } else if (record.isMeta === true) expand?.();
    else if (!isAside && isHuman(record) && !INTERRUPTED.test(text)) typed(record, text);
  };

  const assistant = (record: Fields): void => {
    const { content, model, stop_reason } = fields(record.message);
    // Errors and placeholders that the host writes in the model's name.
    if (model === "<synthetic>") return;
    const calls = list(content).filter((block) => block.type === "tool_use");
    for (const block of calls) tools.called(block);
    if (record.isSidechain === true) return;
    expand?.();
    const words = texts(content).join("\n");
    turns.say(words, calls.length > 0 || stop_reason === "tool_use" || words === "");
  };

  const attachment = (record: Fields): void => {
    const item = fields(record.attachment);
    if (record.isSidechain === true) return;
    if (item.type === "queued_command" && (item.commandMode ?? "prompt") === "prompt" && isHuman(item)) {
      typed(record, texts(item.prompt).join("\n"));
    } else if (item.type === "selected_lines_in_ide") {
      const [file, start, end] = [string(item.filename), lineNumber(item.lineStart), lineNumber(item.lineEnd)];
      if (file && start !== undefined)
        turns.select({ file, start, end: end ?? start, text: string(item.content) ?? "" });
    } else if (item.type === "skill_listing" && item.isInitial === true) {
      const [at, session] = [time(record.timestamp), name(record.sessionId)];
      if (at && session) turns.listing = { at, session, ...listedIn(item) };
    }
  };

  const handlers = new Map<unknown, (record: Fields) => void>(Object.entries({ user, assistant, attachment }));
  return (record: Fields): boolean => {
    const handle = handlers.get(record.type);
    if (record.subtype === "local_command") expand = undefined;
    if (!handle) return IGNORED.has(record.type);
    const uuid = record.type === "assistant" ? undefined : name(record.uuid);
    if (uuid === undefined || seen.size < seen.add(uuid).size) handle(record);
    return true;
  };
};

export const claudeFormat: Format = {
  host: "claude-code",
  head: (record, path) => {
    const [session, at] = [name(record.sessionId), time(record.timestamp)];
    if (!session || !at || !(record.message || record.attachment)) return undefined;
    const agent = record.isSidechain === true && /agent-[^\\/]*$/.exec(path)?.[0];
    return { session, at, project: string(record.cwd) ?? "", subagent: agent ? { id: agent } : undefined };
  },
  reader,
};
