import { loadedBy } from "../hosts/claude-code.ts";
import { type Fields, fields, list, name, string, time } from "./fields.ts";
import type { Edit } from "./turn.ts";
import type { TurnBuilder } from "./turn-builder.ts";

const WATCHED = new Set<unknown>(["Skill", "Agent", "Task", "Edit", "MultiEdit", "Write"]);
/** Calls that never got a result are forgotten past this many. */
const MAX_WAITING = 64;
/** Each part of a `MultiEdit` costs a copy of the file. Later ones go without it. */
const MAX_COPIES = 50;

/** Our `recall`, in the shell or over MCP. */
const isRecall = ({ name: tool, input }: Fields): boolean =>
  tool === "Bash"
    ? /\bcuelog(?:\.cjs)?['"]? +recall\b/.test(string(fields(input).command) ?? "")
    : /^mcp__.*cuelog__recall$/.test(string(tool) ?? "");

const editsOf = (tool: unknown, input: Fields, result: Fields): Edit[] => {
  const file = string(result.filePath) ?? string(input.file_path);
  if (!file) return [];
  const original = string(result.originalFile) ?? string(result.originalFileContents);
  if (tool === "Write") return [{ file, original, added: string(input.content) ?? "" }];
  let before = original;
  return (tool === "MultiEdit" ? list(input.edits) : [input]).map((change, index) => {
    const [removed, added] = [string(change.old_string) ?? "", string(change.new_string) ?? ""];
    const edit = { file, original: before, removed, added };
    if (tool === "MultiEdit") before = index < MAX_COPIES ? before?.replace(removed, () => added) : undefined;
    return edit;
  });
};

/** Pairs Claude Code's tool calls with their results. As in the hook, only a call that succeeded counts. */
export const toolCalls = (turns: TurnBuilder) => {
  const waiting = new Map<unknown, Fields>();
  return {
    called(block: Fields): void {
      if (WATCHED.has(block.name) || isRecall(block)) waiting.set(block.id, block);
      if (waiting.size > MAX_WAITING) waiting.delete(waiting.keys().next().value);
    },

    answered(block: Fields, record: Fields): void {
      const call = waiting.get(block.tool_use_id);
      waiting.delete(block.tool_use_id);
      const result = fields(record.toolUseResult);
      if (!call || block.is_error === true || result.success === false) return;
      const input = fields(call.input);
      const [loaded, at] = [loadedBy(call.name, input), time(record.timestamp)];
      const nested = record.isSidechain === true;
      if (isRecall(call)) turns.recall();
      else if (loaded && at) turns.pick({ at, ...loaded, by: "model", via: "tool", call: name(call.id), nested });
      else if (!nested) for (const edit of editsOf(call.name, input, result)) turns.edit(edit);
    },
  };
};
