// The real Claude Code, talking to the scripted model.
import { setTimeout as sleep } from "node:timers/promises";
import { startMock } from "./mock.mjs";
import { CLIENTS, HOME, PROJECT, run, textsOf, write } from "./user.mjs";

export const model = await startMock();

const PROGRAM = `${CLIENTS}/@anthropic-ai/claude-code-linux-${process.arch}/claude`;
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
  const result = await run(PROGRAM, args, { env, input });
  const requests = model.requests.slice(from).filter(({ body }) => body.tools?.length);
  return { ...result, requests, sent: textsOf(requests.at(-1)?.body.messages).join("\n") };
}

/** Starts the interactive client in a terminal of its own. */
export async function terminal(args, more) {
  write(".claude.json", {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [env.ANTHROPIC_API_KEY.slice(-20)] },
    projects: { [PROJECT]: { hasTrustDialogAccepted: true } },
  });
  const tmux = (...words) => run("tmux", ["-S", `${HOME}/tmux.sock`, ...words], { env: { ...env, ...more } });
  const until = async (holds) => {
    let screen;
    for (let tries = 0; tries < 120; tries++) {
      await sleep(500);
      screen = (await tmux("capture-pane", "-p")).stdout;
      if (await holds(screen)) return;
    }
    throw new Error(`Claude Code did not come to ${holds}:\n${screen}`);
  };
  await tmux("new-session", "-d", "-x", "140", "-y", "50", PROGRAM, ...args);
  // The first start offers to change the permission mode.
  await until((screen) => /esc to decline/.test(screen));
  await sleep(1000);
  await tmux("send-keys", "Escape");
  const type = async (line) => {
    await tmux("send-keys", "-l", line);
    await until((screen) => screen.includes(line));
    await tmux("send-keys", "Enter");
  };
  return { until, type };
}
