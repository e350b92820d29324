import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";

export const PAYMENTS = `import { gateway } from "./gateway";

export async function retryPayment(order) {
  for (let attempt = 0; attempt < 5; attempt++) {
    await gateway.charge(order);
  }
}

export function refund(order) {
  return gateway.refund(order);
}
`;

export const ANSWER = "The gateway locks the card after four declines, so three attempts is the most that is safe.";

/** A prompt as an editor panel sends it. */
export const selecting = (file, start, end, code, words) =>
  `<ide_selection>The user selected the lines ${start} to ${end} from ${file}:\n${code}\n\nThis may or may not be related to the current task.</ide_selection>\n${words}`;

/** The same, for some lines of a file in the user's project. */
export const selectingLines = (user, path, start, end, words, cwd = user.project) => {
  const file = join(cwd, path);
  const lines = user.read(file).split("\n");
  return selecting(file, start, end, lines.slice(start - 1, end).join("\n"), words);
};

let count = 0;

/**
 * Plays one turn of Claude Code: the prompt hook, the edits, the transcript and the Stop hook.
 * `edits` are `[path, removed, added]`. `attached` is a selection that only the transcript has.
 * `ran` is a shell command of the model's.
 */
export function turn(user, options) {
  const { session = "s1", cwd = user.project, prompt, answer = "done", edits = [], attached, ran } = options;
  const { hooked = true, written = true, stopped = true } = options;
  const id = `turn-${++count}`;
  const transcript = user.path(`.claude/projects/shop/${session}.jsonl`);
  const hook = (name, fields) =>
    user.hook(name, { prompt_id: id, transcript_path: transcript, ...fields }, { session, cwd });
  const sent = hooked ? hook("UserPromptSubmit", { prompt }) : "";

  const records = [{ type: "user", promptId: id, message: { role: "user", content: prompt } }];
  if (attached) {
    const { path, start, end, code } = attached;
    const lines = { filename: join(cwd, path), lineStart: start, lineEnd: end, content: code };
    records.push({ type: "attachment", attachment: { type: "selected_lines_in_ide", ...lines } });
  }
  if (ran) {
    const call = { type: "tool_use", id: `call-${++count}`, name: "Bash", input: { command: ran } };
    const result = { type: "tool_result", tool_use_id: call.id, content: "ok" };
    records.push(
      { type: "assistant", message: { role: "assistant", content: [call] } },
      { type: "user", promptId: id, message: { role: "user", content: [result] } },
    );
  }
  for (const [path, oldString, newString] of edits) {
    const [filePath, call] = [join(cwd, path), `call-${++count}`];
    const originalFile = user.read(filePath);
    user.write(filePath, originalFile.replace(oldString, newString));
    const input = { file_path: filePath, old_string: oldString, new_string: newString };
    records.push(
      {
        type: "assistant",
        message: { role: "assistant", content: [{ type: "tool_use", id: call, name: "Edit", input }] },
      },
      {
        type: "user",
        promptId: id,
        message: { role: "user", content: [{ type: "tool_result", tool_use_id: call, content: "ok" }] },
        toolUseResult: { filePath, oldString, newString, originalFile },
      },
    );
  }
  const content = [{ type: "text", text: answer }];
  if (answer) records.push({ type: "assistant", message: { role: "assistant", content, stop_reason: "end_turn" } });

  const write = () => {
    if (!existsSync(transcript)) user.write(transcript, "");
    const timestamp = user.env.CUELOG_NOW ?? new Date().toISOString();
    for (const record of records) {
      const envelope = { uuid: `record-${++count}`, parentUuid: null, sessionId: session, cwd, timestamp };
      appendFileSync(transcript, `${JSON.stringify({ ...envelope, ...record })}\n`);
    }
  };
  const stop = () => hook("Stop", { last_assistant_message: answer });
  if (written) write();
  if (stopped) stop();
  return { sent, transcript, write, stop };
}

/** A user whose agent changed `retryPayment` in the session `then`, and said why. */
export function withHistory(user, options) {
  user.write(join(options?.cwd ?? user.project, "src/payments.ts"), PAYMENTS);
  const edits = [["src/payments.ts", "attempt < 5", "attempt < 3"]];
  return turn(user, { session: "then", prompt: "cards are getting locked", answer: ANSWER, edits, ...options });
}

/** Appends exchanges as another program would, with only the fields that are required. */
export function appendExchanges(user, exchanges) {
  const defaults = { type: "exchange", place: user.project, prompt: "", answer: "", files: [], symbols: [] };
  const input = exchanges.map((exchange) => JSON.stringify({ ...defaults, ...exchange })).join("\n");
  const { status, stderr } = user.run(["append"], { input });
  if (status !== 0) throw new Error(stderr);
}
