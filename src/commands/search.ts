import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { standpoint } from "../adapters/past/standpoint.ts";
import { report, table } from "../adapters/terminal/output.ts";
import { columns, oneLine } from "../adapters/terminal/text.ts";
import { requestOf } from "../events/request.ts";
import { rounded } from "../ranking/record.ts";
import { search as rank } from "../ranking/search.ts";
import { json, limit, sentence } from "./flags.ts";
import { host } from "./scope.ts";
import { asOf, timeOf } from "./when.ts";

export const searchCatalog = Effect.fnUntraced(function* (host: string, words: string, limit: number, asOf?: number) {
  const { corpus, settings } = yield* standpoint(host, asOf);
  return rank(corpus, settings, requestOf(words).text, limit).map(({ card, relevance, words }) => {
    const { name, kind, path, description } = card;
    return { name, score: rounded(relevance), kind, path, description, words };
  });
});

export const search = Command.make(
  "search",
  { words: sentence("words", "What to look for"), limit: limit(10), host, asOf, json },
  Effect.fnUntraced(function* ({ words, limit, host, asOf, json }) {
    yield* report(json, yield* searchCatalog(host, words, limit, yield* timeOf(asOf)), (matches) => {
      if (matches.length === 0) return "No context shares a word with that.";
      const width = Math.max(30, columns() - 22 - Math.max(...matches.map(({ name }) => name.length)));
      return table(
        ["score", "name", "kind", "description"],
        matches.map(({ name, score, kind, description }) => [
          score.toFixed(2),
          oneLine(name),
          kind,
          oneLine(description, width),
        ]),
      );
    });
  }),
).pipe(
  Command.withDescription("Rank the contexts by words alone, without history or the gate"),
  Command.withExamples([{ command: "cuelog search slow postgres query" }]),
);
