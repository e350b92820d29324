// The real Claude Code, talking to the scripted model.
import { startMock } from "./mock.mjs";
import { CLIENTS, run, textsOf, write } from "./user.mjs";

export const model = await startMock();

const env = {
  ANTHROPIC_API_KEY: "sk-ant-dummy-000000000000000000000000",
  ANTHROPIC_BASE_URL: model.url,
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
  DISABLE_TELEMETRY: "1",
  DISABLE_ERROR_REPORTING: "1",
  DISABLE_AUTOUPDATER: "1",
  AWS_EC2_METADATA_DISABLED: "true",
  METADATA_SERVER_DETECTION: "none",
};

write(".claude/settings.json", {
  permissions: { defaultMode: "default", allow: ["Skill", "Agent", "Read", "Edit", "Bash"] },
});

/** Runs the client. `sent` is all the text of the model's last request, and `requests` are all of this run. */
export async function claude(args, input) {
  const from = model.requests.length;
  const result = await run(`${CLIENTS}/@anthropic-ai/claude-code-linux-${process.arch}/claude`, args, { env, input });
  const requests = model.requests.slice(from).filter(({ body }) => body.tools?.length);
  return { ...result, requests, sent: textsOf(requests.at(-1)?.body.messages).join("\n") };
}
