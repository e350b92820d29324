// The real Gemini CLI, talking to the scripted model.
import { startMock } from "./mock.mjs";
import { openTerminal } from "./terminal.mjs";
import { CLIENTS, events, run, textsOf, write } from "./user.mjs";

export const model = await startMock();

const PROGRAM = [`${CLIENTS}/@google/gemini-cli/bundle/gemini.js`, "-m", "gemini-2.5-pro"];
const env = {
  GEMINI_API_KEY: "dummy",
  GOOGLE_GEMINI_BASE_URL: model.url,
  GEMINI_CLI_TRUST_WORKSPACE: "true",
  GEMINI_TELEMETRY_ENABLED: "false",
  METADATA_SERVER_DETECTION: "none",
  NO_BROWSER: "true",
};

export const SETTINGS = {
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  security: { auth: { selectedType: "gemini-api-key" } },
  tools: { useRipgrep: false, allowed: ["activate_skill", "invoke_agent", "run_shell_command", "write_file"] },
};
write(".gemini/settings.json", SETTINGS);

/** Runs one headless prompt. `sent` is all the text of the model's last request. */
export async function gemini(prompt, ...args) {
  const from = model.requests.length;
  const result = await run("node", [...PROGRAM, "-p", prompt, ...args], { env });
  const requests = model.requests.slice(from).filter(({ url }) => url.includes("stream"));
  return { ...result, requests, sent: textsOf(requests.at(-1)?.body).join("\n") };
}

/** Types each line at the interactive client, and waits for its turn to end. */
export async function converse(lines) {
  const { press, until, close } = await openTerminal(["node", ...PROGRAM], env);
  await until(async (screen) => /Type your message/.test(screen) && (await events("session")).length > 0);
  for (const [index, line] of lines.entries()) {
    await press("-l", line);
    await until((screen) => screen.includes(line));
    await press("Enter");
    await until(async (screen) => !/esc to cancel/.test(screen) && (await events("exchange")).length > index);
  }
  await close();
}
