import { type Card, versionOf } from "../../events/catalog.ts";
import { OWN_COMMANDS } from "../hosts/claude-code.ts";
import { agentRegistrySource } from "./agent-registry.ts";
import { claudeCodeSource } from "./claude-code.ts";
import { codexSource } from "./codex.ts";
import { Disk, type Memo, type Problem } from "./disk.ts";
import { geminiSource } from "./gemini.ts";
import { neatContextSource, ownContextsSource } from "./knowledge.ts";
import type { Item, Source } from "./source.ts";
import type { Place } from "./stamp.ts";

export type { Memo } from "./disk.ts";

/** Our own plugin's slash commands are not contexts. */
const withoutOurs: Source = (place, disk) =>
  [...claudeCodeSource(place, disk)].filter(({ name }) => !name.startsWith(OWN_COMMANDS));

const CLAUDE = [withoutOurs, agentRegistrySource];

/** Any agent can read a file, but a host's bundled skills are about that host. */
const asFiles =
  (source: Source): Source =>
  (place, disk) =>
    [...source(place, disk)]
      .filter(({ origin }) => origin !== "bundled")
      .map((item) => (item.access === "tool" ? { ...item, access: "file" } : item));

/** Where each host's contexts come from, in order of precedence. */
const SOURCES: Record<string, readonly Source[]> = {
  "claude-code": CLAUDE,
  codex: [codexSource],
  gemini: [geminiSource],
  other: [...CLAUDE, codexSource, geminiSource].map(asFiles),
};

/** Every host is offered these. */
const KNOWLEDGE = [ownContextsSource, neatContextSource];

export const MAX_ENTRIES = 50_000;

export interface Scan {
  readonly found: readonly { readonly version: string; readonly card: Card; readonly body: () => string }[];
  readonly problems: readonly Problem[];
  /** While every one of these stamps holds, a new scan would find the same. */
  readonly watched: readonly (readonly [path: string, stamp: string])[];
  readonly memo: Memo;
}

/** Finds what a host offers in a place. A bad file is a problem, never a failure. `memo` spares unchanged files. */
export const scanCatalog = (place: Place, memo: Memo = {}): Scan => {
  const disk = new Disk(memo);
  const byName = new Map<string, Item>();
  const byFile = new Map<string, string>();
  for (const source of [...(SOURCES[place.host] ?? []), ...KNOWLEDGE]) {
    for (const item of source(place, disk)) {
      const { path, realPath } = item.document;
      const key = `${item.name}\n${item.kind}`;
      const twin = byFile.get(realPath);
      if (twin !== undefined) {
        const first = byName.get(twin)!;
        byName.set(twin, { ...first, aliases: [...(first.aliases ?? []), item.name] });
      } else if (byName.size >= MAX_ENTRIES) {
        disk.report(path, `and the rest are past the limit of ${MAX_ENTRIES} contexts`, "remove some");
        break;
      } else if (!byName.has(key) && item.name.length <= 512) {
        byName.set(key, item);
        byFile.set(realPath, key);
      } else if (byName.get(key)?.origin === item.origin && item.kind === "agent") {
        disk.report(
          path,
          `is hidden by ${byName.get(key)!.document.path}, which has the same name`,
          "rename one of them",
          true,
        );
      }
    }
  }
  const found = [...byName.keys()].sort().map((key) => {
    const item = byName.get(key)!;
    const card = cardOf(item);
    reportFlaws(disk, card);
    return { card, version: versionOf(card, item.document.bodyDigest), body: item.document.body };
  });
  return { found, problems: disk.problems, watched: [...disk.watched], memo: disk.memo };
};

const some = <A>(items: readonly A[] = []): A[] | undefined => (items.length > 0 ? [...new Set(items)] : undefined);

const cardOf = ({ document, name, kind, origin, access, description, aliases, examples, documents }: Item): Card => ({
  name,
  kind,
  path: document.path,
  origin,
  access,
  description: description || document.description,
  aliases: some(aliases?.filter((alias) => alias !== name)),
  examples: some(examples),
  documents,
  // Only an agent needs a name, and a source that has a description of its own needs no front matter.
  flaws: some(description ? [] : document.flaws.filter((flaw) => flaw !== "no-name" || kind === "agent")),
});

const FLAWS = {
  "no-front-matter": ["has no front matter", "start it with ---, a name and a description, and close those with ---"],
  "invalid-yaml": ["has front matter that is not valid YAML, so it was read line by line", "put the values in quotes"],
  "no-name": ["has no name, so the host cannot start it", "add name: to its front matter"],
  "no-description": ["has no description, so its first line stands in", "add description: to its front matter"],
} as const;

const reportFlaws = (disk: Disk, { path, flaws, kind, access, origin }: Card): void => {
  const skipped =
    kind === "agent" && access === "file" && ["user", "project"].includes(origin) && flaws?.[0] !== "no-name";
  if (flaws?.[0])
    disk.report(
      path,
      FLAWS[flaws[0]][0] + (skipped ? "; the host skips it, so it is offered as a file" : ""),
      FLAWS[flaws[0]][1],
      true,
    );
};
