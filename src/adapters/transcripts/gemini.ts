import { basename, dirname, join, resolve } from "node:path";
import { readText, unlessMissing } from "../files.ts";
import { gemini } from "../hosts/gemini.ts";
import { type Fields, fields, list, name, string, texts, time } from "./fields.ts";
import type { Format, Head } from "./format.ts";
import type { TurnPick } from "./turn.ts";
import type { TurnBuilder } from "./turn-builder.ts";

const NOTICES = new Set<unknown>(["info", "warning", "error"]);
/** The host's own words in the user's name. */
const INJECTED =
  /^(?:<session_context>|<state_snapshot>|Here is (?:a summary of changes in )?the user's editor context)/;
const INTERRUPTED = "[The previous response was interrupted before it completed.]";
/** The client gives such an id to the call that it makes for a typed `/skill`. The user's message follows it. */
const TYPED_CALL = /^activate_skill-\d+-[\da-f]+$/;

/** The hook's own reading of the words, so that both give them one key. */
const signalOf = (content: unknown) =>
  gemini.read({ hook_event_name: "BeforeAgent", session_id: "-", prompt: texts(content).join("") }, {})[0];

const reader = (turns: TurnBuilder, { session, project, subagent }: Head) => {
  /** A message is written again whenever it changes. */
  const seen = new Set<string>();
  const isNew = (id: string) => seen.size < seen.add(id).size;

  const pick = (at: string, called: unknown, how: Omit<TurnPick, "at" | "name" | "call">) => {
    const known = name(called);
    if (known) turns.pick({ at, name: known, call: `${session} ${known}`, ...how });
  };

  const user = (at: string, message: Fields): void => {
    if (subagent || list(message.content).some((part) => part.functionResponse)) return;
    const said = signalOf(message.content);
    if (said?.type === "pick") {
      turns.begin({ id: session, at, text: `/${said.name} ${said.args}`.trim(), command: true });
    } else if (said?.type === "prompt" && said.text && !INJECTED.test(said.text)) {
      turns.begin({ id: session, at, text: said.text, command: false });
    } else return;
    // A command that expanded is logged as its text, and only `displayContent` still has its name.
    const typed = said.type === "pick" ? said : signalOf(message.displayContent);
    if (typed?.type !== "pick") return;
    pick(at, typed.name, { kind: "skill", by: "user", via: "slash", args: typed.args, unconfirmed: true });
  };

  const succeeded = (at: string, call: Fields): void => {
    if (TYPED_CALL.test(string(call.id) ?? "")) return;
    const [args, shown] = [fields(call.args), fields(call.resultDisplay)];
    const how = { by: "model", via: "tool", nested: !!subagent } as const;
    const [path, original] = [string(args.file_path), string(shown.originalContent)];
    const file = string(shown.filePath) ?? (path && resolve(project, path));
    if (call.name === "activate_skill") pick(at, args.name, { kind: "skill", ...how });
    else if (call.name === "invoke_agent") pick(at, args.agent_name, { kind: "agent", ...how });
    else if (file && call.name === "write_file") turns.edit({ file, original, added: string(args.content) ?? "" });
    else if (file && call.name === "replace") {
      turns.edit({ file, original, removed: string(args.old_string) ?? "", added: string(args.new_string) ?? "" });
    }
  };

  const read = (message: Fields): boolean => {
    const [id, at] = [name(message.id), time(message.timestamp)];
    if (!id || !at) return false;
    if (message.type === "user") {
      if (isNew(id)) user(at, message);
    } else if (message.type === "gemini") {
      const calls = list(message.toolCalls);
      for (const call of calls) {
        if (call.status === "success" && isNew(`${id} ${name(call.id)}`)) succeeded(time(call.timestamp) ?? at, call);
      }
      const words = texts(message.content).join("");
      // The client's own words in the model's name, which it also writes after a typed `/skill`.
      if (words === INTERRUPTED) return true;
      if (isNew(`${id} ${words.length} ${calls.length}`)) turns.say(words, calls.length > 0 || words === "");
    } else return NOTICES.has(message.type);
    return true;
  };

  return (record: Fields): boolean => {
    // A checkpoint repeats the messages so far.
    for (const message of list(fields(record.$set).messages)) read(message);
    return ["$set", "$patch", "$rewindTo", "projectHash"].some((field) => field in record) || read(record);
  };
};

export const geminiFormat: Format = {
  host: "gemini",
  head: (record, path) => {
    const [id, at] = [name(record.sessionId), time(record.startTime)];
    if (!id || !at || !record.projectHash) return undefined;
    // `<project>/chats/<file>`, and for a subagent `<project>/chats/<session>/<file>`.
    const subagent = record.kind === "subagent" ? { id } : undefined;
    const chats = subagent ? dirname(dirname(path)) : dirname(path);
    const project = unlessMissing(() => readText(join(dirname(chats), ".project_root")).trim()) ?? "";
    return { session: subagent ? (name(basename(dirname(path))) ?? id) : id, at, project, subagent };
  },
  reader,
};
