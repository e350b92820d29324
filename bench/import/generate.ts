// Claude Code transcripts in the shape of the captures, from a fixed seed.
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DAY } from "../../src/events/time.ts";

export const SKILLS = Array.from({ length: 100 }, (_, index) => `skill-${index}`);

let seed = 1;
const below = (limit: number): number => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * limit);
};

const WORDS = Array.from({ length: 5000 }, () =>
  Array.from({ length: 4 + below(6) }, () => String.fromCharCode(97 + below(26))).join(""),
);
const word = () => WORDS[below(1 + below(WORDS.length))]!;
export const prose = (words: number): string => Array.from({ length: words }, word).join(" ");

/** Source files of 1 to 16 KB. */
const SOURCES = Array.from({ length: 400 }, () =>
  Array.from(
    { length: 8 + below(100) },
    () =>
      `export function ${word()}Of(${word()}: string) {\n  // ${prose(6)}\n  return ${word()}("${word()}", ${below(1e6)});\n}\n`,
  ),
);

const usage = { input_tokens: 100, cache_read_input_tokens: 9000, output_tokens: 50, service_tier: "standard" };

/** One turn: a prompt, 0 to 15 tool calls (one in six an edit), a skill in every fifth, and an answer. */
const turn = (sessionId: string, cwd: string, start: number): string => {
  const records: object[] = [];
  const promptId = `${sessionId}-${start}`;
  const add = (type: string, fields: object) => {
    const [uuid, timestamp] = [`${promptId}-${records.length}`, new Date(start + records.length * 500).toISOString()];
    records.push({ parentUuid: uuid, isSidechain: false, type, ...fields, uuid, timestamp, cwd, sessionId });
  };
  const tool = (name: string, input: object, content: string, toolUseResult: object) => {
    const id = `toolu-${promptId}-${records.length}`;
    add("assistant", { message: { usage, content: [{ type: "tool_use", id, name, input }], stop_reason: "tool_use" } });
    add("user", { promptId, message: { content: [{ type: "tool_result", tool_use_id: id, content }] }, toolUseResult });
  };
  add("user", { promptId, turnPromptId: promptId, message: { content: prose(5 + below(40)) } });
  if (below(5) === 0) tool("Skill", { skill: SKILLS[below(SKILLS.length)] }, "Launching", { success: true });
  for (let calls = below(16); calls > 0; calls--) {
    const index = below(SOURCES.length);
    const [parts, file_path] = [SOURCES[index]!, `${cwd}/src/file${index}.ts`];
    const [content, old_string, kind] = [parts.join(""), parts[below(parts.length)]!, below(6)];
    const edit = { file_path, old_string, new_string: old_string.replace("return", "return await") };
    // No two versions of a file are the same, so nothing is gained by remembering one.
    if (kind === 0) tool("Edit", edit, "Updated", { originalFile: `${content}// ${promptId}\n` });
    else if (kind < 3) tool("Read", { file_path }, content, { file: { filePath: file_path, content } });
    else tool("Bash", { command: prose(6) }, content.slice(0, 2000), { stdout: content.slice(0, 2000) });
  }
  add("assistant", { message: { usage, content: [{ type: "text", text: prose(20 + below(200)) }] } });
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
};

/** Writes about `bytes` of transcripts from the last 30 days. One holds a quarter of them, and a line of 50 MB. */
export const generate = (projects: string, bytes: number): void => {
  for (let written = 0, session = 0; written < bytes; session++) {
    const [sessionId, project] = [`session-${session}`, `project-${below(20)}`];
    const path = join(projects, project, `${sessionId}.jsonl`);
    const end = written + (session === 0 ? bytes / 4 : below(3e6));
    mkdirSync(join(projects, project), { recursive: true });
    writeFileSync(path, "");
    for (let at = Date.now() - (5 + below(25)) * DAY; written < end; at += 60_000) {
      const text = turn(sessionId, `/home/dev/${project}`, at);
      appendFileSync(path, text);
      written += text.length;
    }
    if (session === 0) appendFileSync(path, `${JSON.stringify({ type: "user", image: "x".repeat(50e6) })}\n`);
  }
};
