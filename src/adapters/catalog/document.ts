import { digest } from "../../events/digest.ts";
import { redact } from "../../events/redact.ts";
import { excerpt } from "../../events/request.ts";
import { type Flaw, parseMarkdown } from "./front-matter.ts";

/** Claude Code itself cuts a description at 1,536 characters. */
const MAX_DESCRIPTION = 2000;
const MAX_BODY = 64_000;
const MAX_LIST = 100;

/** What the sources need of a Markdown file, small enough to remember between scans. */
export interface Head {
  readonly name: string;
  readonly description: string;
  readonly aliases: readonly string[];
  readonly examples: readonly string[];
  /** `disable-model-invocation` is set. */
  readonly manual: boolean;
  /** It has `paths`, so the host knows it only after a matching file is read. */
  readonly conditional: boolean;
  /** Claude Code can make nothing of its front matter. */
  readonly hostFails: boolean;
  readonly flaws: readonly Flaw[];
  readonly bodyDigest: string;
}

export const textOf = (value: unknown, limit = MAX_DESCRIPTION): string => {
  // Unquoted, `[beta] Ship it` and `{name}` are a list and a map to YAML.
  const parts =
    typeof value === "object" && value !== null
      ? Array.isArray(value)
        ? value
        : Object.entries(value).flat()
      : [value];
  return excerpt(
    parts
      .filter((part) => typeof part === "string")
      .join(" ")
      .replace(/\s+/g, " "),
    limit,
  );
};

/** A YAML list, or a text with one item a line or, on one line, between commas. */
export const listOf = (value: unknown): string[] => {
  const items = typeof value === "string" ? value.split(value.includes("\n") ? "\n" : ",") : [value].flat();
  return items
    .slice(0, MAX_LIST)
    .map((item) => textOf(item, 300).replace(/^[-[] ?|]$/g, ""))
    .filter(Boolean);
};

export const readDocument = (file: string): { head: Head; body: string } => {
  const { fields, body: whole, flaw, hostFails } = parseMarkdown(file);
  const body = redact(whole.slice(0, 2 * MAX_BODY)).slice(0, MAX_BODY);
  const name = textOf(fields.name, 200);
  const written = textOf([textOf(fields.description), textOf(fields.when_to_use)]);
  const flaws = [flaw, name ? undefined : "no-name", written ? undefined : "no-description"] as const;
  const head: Head = {
    name,
    // As the host does, take the first line for a description that is missing.
    description: written || textOf(body.split("\n", 1)[0]!.replace(/^#+/, ""), 200),
    aliases: listOf(fields.aliases),
    examples: listOf(fields.examples),
    manual: /^(true|yes|on|1)$/i.test(textOf(fields["disable-model-invocation"])),
    conditional: listOf(fields.paths).length > 0,
    hostFails: hostFails === true,
    flaws: flaws.filter((found) => found !== undefined),
    bodyDigest: digest(body),
  };
  return { head, body };
};
