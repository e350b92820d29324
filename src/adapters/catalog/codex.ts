import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as Schema from "effect/Schema";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import type { Disk, Document } from "./disk.ts";
import { readDocument } from "./document.ts";
import { configAt } from "./host-config.ts";
import { codexFolder } from "./host-folders.ts";
import { underSharedNames } from "./linked.ts";
import { type Item, projectFolders, type Source, withParked } from "./source.ts";

const Text = Schema.optional(Schema.String);
const Switch = Schema.optional(Schema.Boolean);

const Config = Schema.Struct({
  skills: Schema.optional(
    Schema.Struct({
      config: Schema.optional(Schema.Array(Schema.Struct({ path: Text, name: Text, enabled: Switch }))),
    }),
  ),
});
const Metadata = Schema.Struct({
  policy: Schema.optional(Schema.NullOr(Schema.Struct({ allow_implicit_invocation: Switch }))),
});
const Agent = Schema.Struct({ name: Schema.String, description: Schema.String, developer_instructions: Schema.String });

/** As deep as Codex looks. It also ends a loop of links. */
const MAX_DEPTH = 6;

export const codexSource: Source = (place, disk) => {
  const user = codexFolder(place);
  const projects = projectFolders(place);
  const rules = configAt(disk, join(user, "config.toml"), parseToml, Config)?.skills?.config ?? [];
  const isOn = ({ name, document }: Item) =>
    rules.findLast((rule) => rule.name === name || [document.path, document.realPath].includes(rule.path ?? ""))
      ?.enabled !== false;

  const roots: [folder: string, origin: string][] = [
    ...projects.flatMap((folder) =>
      [".codex", ".agents"].map((name): [string, string] => [join(folder, name, "skills"), "project"]),
    ),
    [join(place.home, ".agents", "skills"), "user"],
    [join(user, "skills"), "user"],
    [join(user, "skills", ".system"), "bundled"],
  ];
  const skills = roots.flatMap(([folder, origin]) => skillsOf(disk, folder, origin));
  return [
    ...underSharedNames(place, disk, skills.filter(isOn)),
    ...projects.flatMap((folder) => agentsOf(disk, join(folder, ".codex", "agents"), "project")),
    ...agentsOf(disk, join(user, "agents"), "user"),
  ];
};

/** Unlike the other hosts, Codex finds skills in groups of folders too. */
function* skillFiles(disk: Disk, folder: string, depth = 1): Generator<Document> {
  for (const path of disk.list(folder).map((name) => join(folder, name))) {
    const document = disk.documentIn(path, "SKILL.md");
    if (document) yield document;
    else if (depth < MAX_DEPTH) yield* skillFiles(disk, path, depth + 1);
  }
}

const skillsOf = withParked((disk, folder, origin) =>
  [...skillFiles(disk, folder)].flatMap((document) => skillOf(disk, document, origin)),
);

const skillOf = (disk: Disk, document: Document, origin: string): Item[] => {
  const { path, realPath, flaws } = document;
  if (flaws.includes("no-description")) {
    disk.report(path, "has no description, so Codex does not load it", "add description: to its front matter");
    return [];
  }
  const metadata = configAt(disk, join(dirname(path), "agents", "openai.yaml"), parseYaml, Metadata);
  const manual = document.manual || metadata?.policy?.allow_implicit_invocation === false;
  // A read of the file is recognised by its folder.
  const aliases = [path, realPath].map((file) => basename(dirname(file)));
  const name = document.name || aliases[0]!;
  return [{ document, name, kind: "skill", origin, access: manual ? "manual" : "file", aliases }];
};

const agentsOf = withParked((disk, folder, origin) =>
  disk.list(folder).flatMap((file): Item[] => {
    const path = join(folder, file);
    const agent = /\.toml$/i.test(file) ? configAt(disk, path, parseToml, Agent) : undefined;
    if (!agent?.name.trim()) return [];
    const fields = JSON.stringify({ name: agent.name, description: agent.description });
    const { head, body } = readDocument(`---\n${fields}\n---\n${agent.developer_instructions}`);
    const document = { ...head, path, realPath: realpathSync.native(path), body: () => body };
    return [{ document, name: head.name, kind: "agent", origin, access: "tool" }];
  }),
);
