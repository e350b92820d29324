/** An agent that runs a command leaves its mark in the environment, and Gemini CLI alone no session. */
export const callingAgent = (env: Readonly<Record<string, string | undefined>>) => {
  if (env.CODEX_THREAD_ID) return { host: "codex", session: env.CODEX_THREAD_ID };
  if (env.GEMINI_CLI) return { host: "gemini", session: undefined };
  return env.CLAUDE_CODE_SESSION_ID ? { host: "claude-code", session: env.CLAUDE_CODE_SESSION_ID } : undefined;
};

export const defaultHost = (): string => callingAgent(process.env)?.host ?? "claude-code";
