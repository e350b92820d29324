import * as Schema from "effect/Schema";
import type { Entry, Kind } from "../events/catalog.ts";
import { FORMAT, Name } from "../events/envelope.ts";
import type { Draft, Event } from "../events/event.ts";
import { redact } from "../events/redact.ts";
import { requestOf } from "../events/request.ts";
import type { Settings } from "../events/settings.ts";
import { isoOf } from "../events/time.ts";
import { folder, stateOf } from "../projections/projection.ts";
import { ROUTING } from "../projections/routing.ts";
import { buildPack } from "./build-pack.ts";
import { Corpus } from "./corpus.ts";
import { decide } from "./decide.ts";
import type { Coefficients } from "./gate.ts";
import { draftsOf } from "./record.ts";

const maybe = <S extends Schema.Constraint>(schema: S) => Schema.optional(Schema.NullOr(schema));

export const CatalogRow = Schema.Struct({ name: Name, description: maybe(Schema.String), body: maybe(Schema.String) });
export type CatalogRow = typeof CatalogRow.Type;

export const PromptRow = Schema.Struct({
  prompt: Schema.String,
  /** Any of these names is right. An empty list asks for silence, and a row without one is not judged. */
  expect: maybe(Schema.ArrayEnsure(Schema.String)),
  session: maybe(Schema.Union([Schema.String, Schema.Finite])),
});
export type PromptRow = typeof PromptRow.Type;

export interface Result {
  readonly ranked: readonly string[];
  readonly suggested: readonly string[];
  readonly connected: string | null;
  readonly outcome: string;
  readonly confidence: number;
}

export const entryOfRow = ({ name, description, body }: CatalogRow, kind: Kind): Entry => ({
  name,
  kind,
  path: "",
  origin: "eval",
  access: "tool",
  description: redact(description ?? ""),
  body: redact(body ?? ""),
});

/**
 * Decides each row as the hook would, all on one day. Rows with a session run in order against the catalog as
 * knowledge contexts. Any other row is a new user's first prompt, unless `learn` keeps each label as a pick.
 */
export const evaluate = (
  catalog: readonly CatalogRow[],
  rows: readonly PromptRow[],
  { settings, learn = false, gate }: { settings: Settings; learn?: boolean; gate?: Coefficients },
): Result[] => {
  const corpora: { [K in Kind]?: Corpus } = {};
  const state = stateOf(ROUTING);
  const apply = folder(ROUTING, state);
  const at = isoOf(0);
  const record = (draft: Draft) => apply({ v: FORMAT, id: "", at, ...draft } as Event);

  return rows.map((row, index) => {
    const inSession = row.session !== undefined && row.session !== null;
    const kind = inSession ? "knowledge" : "skill";
    corpora[kind] ??= new Corpus([{ pack: buildPack(catalog.map((item) => entryOfRow(item, kind))) }]);
    const session = inSession ? `session ${row.session}` : `row ${index}`;
    const { text } = requestOf(row.prompt);
    record({ type: "prompt", session, text });
    const decision = decide({ corpus: corpora[kind], state, settings, session, text, now: 0 }, gate);
    if (inSession || learn) draftsOf(decision, { id: "", at, session }).forEach(record);
    if (learn) for (const context of row.expect ?? []) record({ type: "pick", session, context, by: "user" });
    const { suggested, connected, outcome, confidence } = decision;
    return {
      ranked: decision.candidates.slice(0, 10).map(({ name }) => name),
      suggested,
      connected,
      outcome,
      confidence,
    };
  });
};
