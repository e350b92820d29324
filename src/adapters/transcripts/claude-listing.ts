import { type Fields, name, string } from "./fields.ts";

/** `- name`, then perhaps ` (its other name)`, then perhaps `: its description`. */
const BARE_LINE = /^- (\S+)(?: \([^()\n]*\))?\r?$/gm;
const DESCRIBED_LINE = /^- (\S+?)(?: \([^()\n]*\))?: /gm;

/** Which skills a `skill_listing` attachment describes, and which it only names. */
export const listedIn = (attachment: Fields): { described: string[]; bare: string[] } => {
  const content = string(attachment.content) ?? "";
  const found = (line: RegExp) => new Set([...content.matchAll(line)].flatMap((match) => name(match[1]) ?? []));
  const [described, bare] = [found(DESCRIBED_LINE), found(BARE_LINE)];
  // A description may hold a list of its own, which `names` tells from the skills.
  const names = Array.isArray(attachment.names) ? new Set(attachment.names) : undefined;
  const isSkill = (skill: string) => names?.has(skill) ?? true;
  return {
    described: [...described].filter(isSkill).sort(),
    bare: [...bare].filter((skill) => isSkill(skill) && !described.has(skill)).sort(),
  };
};
