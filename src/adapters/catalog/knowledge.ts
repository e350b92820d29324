import { join, resolve } from "node:path";
import * as Schema from "effect/Schema";
import { contextsFolder } from "../folders.ts";
import { listOf, textOf } from "./document.ts";
import type { Item, Source } from "./source.ts";

/** `contexts/<name>/CONTEXT.md` in the data folder, with its documents beside it. */
export const ownContextsSource: Source = ({ data }, disk) =>
  disk.list(contextsFolder(data)).flatMap((name): Item[] => {
    const documents = join(contextsFolder(data), name);
    const document = disk.documentIn(documents, "CONTEXT.md");
    if (!document) return [];
    const { aliases, examples } = document;
    return [{ document, name, kind: "knowledge", origin: "user", access: "file", aliases, examples, documents }];
  });

const Any = Schema.optional(Schema.Unknown);
const Bundle = Schema.Struct({
  schema: Any,
  id: Any,
  name: Any,
  routingDescription: Any,
  routingQuestions: Any,
  routingEntities: Any,
  knowledgeFolder: Any,
});

/** NeatContext's bundles, read in place. */
export const neatContextSource: Source = ({ home }, disk) => {
  const root = join(home, ".neatcontext", "contexts");
  return disk.list(root).flatMap((folder): Item[] => {
    const manifest = join(root, folder, "context.json");
    const bundle = disk.json(manifest, Bundle);
    if (!bundle) return [];
    const document = disk.documentIn(join(root, folder), "profile.md");
    if (bundle.schema !== 2)
      disk.report(manifest, "is not of schema 2", "save the context with a NeatContext that writes it");
    else if (!document) disk.report(manifest, "has no profile.md beside it", "restore the profile");
    if (bundle.schema !== 2 || !document) return [];
    const { knowledgeFolder } = bundle;
    return [
      {
        document,
        name: textOf(bundle.name, 200) || folder,
        kind: "knowledge",
        origin: "neatcontext",
        access: "file",
        description: textOf(bundle.routingDescription) || document.description,
        aliases: listOf([bundle.id]),
        examples: [...listOf(bundle.routingQuestions), ...listOf(bundle.routingEntities)],
        documents: typeof knowledgeFolder === "string" ? resolve(root, folder, knowledgeFolder) : undefined,
      },
    ];
  });
};
