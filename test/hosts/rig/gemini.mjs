// The real Gemini CLI, talking to the scripted model.
import { startMock } from "./mock.mjs";
import { CLIENTS, run, textsOf, write } from "./user.mjs";

export const model = await startMock();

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
  const program = `${CLIENTS}/@google/gemini-cli/bundle/gemini.js`;
  const result = await run("node", [program, "-m", "gemini-2.5-pro", "-p", prompt, ...args], { env });
  const requests = model.requests.slice(from).filter(({ url }) => url.includes("stream"));
  return { ...result, requests, sent: textsOf(requests.at(-1)?.body).join("\n") };
}
