// The real Codex CLI, talking to the scripted model.
import { startMock } from "./mock.mjs";
import { openTerminal } from "./terminal.mjs";
import { CLIENTS, PROJECT, run, textsOf, write } from "./user.mjs";

export const model = await startMock();

const PROGRAM = `${CLIENTS}/@openai/codex/bin/codex.js`;
const env = { MOCK_KEY: "dummy", AWS_EC2_METADATA_DISABLED: "true" };

write(
  ".codex/config.toml",
  `model_provider = "mock"
check_for_update_on_startup = false
[analytics]
enabled = false
[feedback]
enabled = false
[otel]
metrics_exporter = "none"
[features]
apps = false
plugins = false
remote_plugin = false
daemon_auto_start = false
daemon_updates = false
in_app_updates = false
enable_request_compression = false
unbounded_connection_retries = false
[model_providers.mock]
name = "mock"
base_url = "${model.url}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"
[projects."${PROJECT}"]
trust_level = "trusted"
`,
);

/** Runs `codex exec`. `sent` is all the text of the model's last request. */
export async function codex(...args) {
  const from = model.requests.length;
  const result = await run("node", [PROGRAM, "exec", ...args], { env });
  const requests = model.requests.slice(from).filter(({ body }) => body.input);
  return { ...result, requests, sent: textsOf(requests.at(-1)?.body.input).join("\n") };
}

/** The scripted model's step that runs a shell command. */
export const shell = (cmd) => ({ tool: "exec", input: `text(await tools.exec_command(${JSON.stringify({ cmd })}))` });

/** Starts the interactive client and answers its review of new hooks, as a user would. */
export async function approveHooks() {
  const { press, until, close } = await openTerminal(["node", PROGRAM], env);
  await until((screen) => /Trust all/.test(screen));
  await press("Down");
  await until((screen) => /› .*Trust all/.test(screen));
  await press("Enter");
  await until((screen) => !/Trust all/.test(screen));
  await close();
}
