import { isAbsolute } from "node:path";
import type { Card } from "../../events/catalog.ts";
import { nameKey } from "../../ranking/fields.ts";
import { type Memo, scanCatalog } from "../catalog/scan.ts";
import type { Place } from "../catalog/stamp.ts";
import { MAX_PATH } from "../files.ts";
import type { TurnPick } from "../transcripts/turn.ts";

export type Namer = (pick: TurnPick) => string | undefined;

const indexOf = (cards: readonly Card[]): Map<string, string> =>
  new Map([
    ...cards.flatMap(({ name, kind, aliases = [] }) =>
      [...aliases, name].map((other) => [kind + nameKey(other), name] as const),
    ),
    ...cards.map(({ name, kind }) => [`${kind} ${name}`, name] as const),
  ]);

/**
 * Finds the name by which today's catalog knows a pick. It scans the files, because an index of each past project
 * would be built for nothing; and it scans a project only for a name that the user's own folders lack.
 */
export const catalogNames = ({ home, data, env }: Pick<Place, "home" | "data" | "env">) => {
  const indexes = new Map<string, Map<string, string>>();
  const memos = new Map<string, Memo>();
  const index = (host: string, project: string) => {
    const key = `${host} ${project}`;
    if (!indexes.has(key)) {
      const { found, memo } = scanCatalog({ host, project, home, data, env }, memos.get(host));
      memos.set(host, memo);
      indexes.set(key, indexOf(found.map(({ card }) => card)));
    }
    return indexes.get(key)!;
  };
  return (host: string, project: string): Namer =>
    ({ name, kind }) => {
      const exact = `${kind} ${name}`;
      const names = index(
        host,
        index(host, home).has(exact) || !isAbsolute(project) || project.length > MAX_PATH ? home : project,
      );
      return names.get(exact) ?? names.get(kind + nameKey(name));
    };
};
