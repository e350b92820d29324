import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const CAPTURES = fileURLToPath(new URL("../../fixtures/transcripts", import.meta.url));
export const TOUR = "11111111-1111-4111-8111-111111111111";
export const FORK = "5a34643a-038c-4d1e-bfe2-30a4de48ff81";
export const PROJECTS = ".claude/projects/-home-dev-shop";

export const install = (user, capture, to = PROJECTS) =>
  cpSync(join(CAPTURES, capture), user.path(to), { recursive: true });

export const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

export const recordsIn = (path) => readFileSync(path, "utf8").trim().split("\n").map(JSON.parse);

/** The prompts and picks in the log, each as one short text. */
export const story = (user) =>
  user.events().flatMap(({ type, text, context, by, via, nested }) => {
    if (type === "pick") return `${context} ${by} ${via}${nested ? " nested" : ""}`;
    return type === "prompt" ? `> ${text}` : [];
  });

/** Writes a Claude Code transcript, one second a record. */
export function conversation(sessionId, { start = Date.now() - 3_600_000, cwd = "/home/dev/shop", ...common } = {}) {
  const records = [];
  let promptId;
  const add = (type, fields) => {
    const timestamp = new Date(start + records.length * 1000).toISOString();
    records.push({
      type,
      uuid: `${sessionId}-${start}-${records.length}`,
      timestamp,
      sessionId,
      cwd,
      ...common,
      ...fields,
    });
    return chat;
  };
  const chat = {
    records,
    add,
    user(content, fields) {
      promptId = `${sessionId}-p${records.length}`;
      return add("user", { promptId, message: { role: "user", content }, ...fields });
    },
    slash: (name, args = "") =>
      chat.user(
        `<command-message>${name}</command-message>\n<command-name>/${name}</command-name>\n<command-args>${args}</command-args>`,
      ),
    tool(name, input, toolUseResult = {}, id = `toolu-${sessionId}-${start}-${records.length}`) {
      add("assistant", { message: { content: [{ type: "tool_use", id, name, input }], stop_reason: "tool_use" } });
      return add("user", { promptId, message: { content: [{ type: "tool_result", tool_use_id: id }] }, toolUseResult });
    },
    skill: (skill, id) => chat.tool("Skill", { skill }, { success: true }, id),
    answer: (text) => add("assistant", { message: { content: [{ type: "text", text }], stop_reason: "end_turn" } }),
    attach: (attachment) => add("attachment", { attachment }),
    save: (user, name = sessionId) => user.write(`${PROJECTS}/${name}.jsonl`, lines(records)),
  };
  return chat;
}
