// Transcripts have no schema, so every field is checked as it is read. Checking whole records would double the time.
import { isoOf } from "../../events/time.ts";

export type Fields = Readonly<Record<string, unknown>>;

const NONE: Fields = {};
const YEAR_10000 = 253_402_300_800_000;

export const fields = (value: unknown): Fields =>
  typeof value === "object" && value !== null ? (value as Fields) : NONE;

export const list = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fields) : []);

export const string = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** A text that an event can hold as an id or a name. */
export const name = (value: unknown): string | undefined =>
  typeof value === "string" && value.trim() !== "" && value.length <= 512 ? value : undefined;

export const lineNumber = (value: unknown): number | undefined =>
  Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : undefined;

/** A time as the log writes it. */
export const time = (value: unknown): string | undefined => {
  const parsed = Date.parse(string(value) ?? "");
  return parsed >= 0 && parsed < YEAR_10000 ? isoOf(parsed) : undefined;
};

/** The texts of a message's content, which is a text or a list of blocks. */
export const texts = (content: unknown): string[] =>
  typeof content === "string" ? [content] : list(content).flatMap((block) => string(block.text) ?? []);
