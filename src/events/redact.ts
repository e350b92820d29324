import { SECRETS } from "./secrets.ts";

export const REDACTED = "[redacted]";

/** The text without its tokens, keys and passwords. It runs before anything is ranked or written. */
export const redact = (text: string): string =>
  SECRETS.reduce((rest, { clue, pattern }) => (clue.test(rest) ? rest.replace(pattern, `$1${REDACTED}`) : rest), text);
