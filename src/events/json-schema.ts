import * as Schema from "effect/Schema";
import { EVENTS } from "./event.ts";

/** The JSON Schema of one line of the log. It allows further fields, as later releases may add them. */
export const eventJsonSchema = () => {
  const { schema, definitions } = Schema.toJsonSchemaDocument(Schema.Union(Object.values(EVENTS)));
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "cuelog event",
    ...schema,
    $defs: definitions,
  };
};
