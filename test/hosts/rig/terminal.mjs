// An interactive client in a terminal, to be watched and typed at.
import { setTimeout as sleep } from "node:timers/promises";
import { HOME, run } from "./user.mjs";

export async function openTerminal(command, env) {
  const tmux = (...args) => run("tmux", ["-S", `${HOME}/tmux.sock`, ...args], { env });
  await tmux("new-session", "-d", "-x", "140", "-y", "50", ...command);
  return {
    press: (...keys) => tmux("send-keys", ...keys),
    close: () => tmux("kill-session"),
    /** Waits for a condition, and then a little, because a client draws before it listens. */
    async until(holds) {
      let screen;
      for (let tries = 0; tries < 120; tries++) {
        await sleep(500);
        screen = (await tmux("capture-pane", "-p")).stdout;
        if (await holds(screen)) return sleep(1000);
      }
      throw new Error(`the client did not do what was expected:\n${screen}`);
    },
  };
}
