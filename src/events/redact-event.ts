import type { Draft } from "./event.ts";
import { redact } from "./redact.ts";
import { requestOf } from "./request.ts";

const scrubbed = (value: unknown): unknown => {
  if (typeof value === "string") return redact(value);
  if (Array.isArray(value)) return value.map(scrubbed);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, scrubbed(inner)]));
};

/** An event from outside, as safe to store as our own: every text redacted, and a prompt bounded. */
export const redactEvent = (draft: Draft): Draft => {
  if (draft.type !== "prompt") return scrubbed(draft) as Draft;
  const { text, cut } = requestOf(draft.text);
  return scrubbed({ ...draft, text, cut: (draft.cut ?? 0) + cut || undefined }) as Draft;
};
