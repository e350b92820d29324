import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { loadSettings } from "../adapters/config.ts";
import { report, table } from "../adapters/terminal/output.ts";
import { columns, oneLine } from "../adapters/terminal/text.ts";
import { requestOf } from "../events/request.ts";
import { rounded } from "../ranking/record.ts";
import { search as rank } from "../ranking/search.ts";
import { json, limit, sentence } from "./flags.ts";
import { host, offerHere } from "./scope.ts";

export const searchCatalog = Effect.fnUntraced(function* (host: string, words: string, limit: number) {
  const settings = yield* loadSettings;
  const { corpus } = yield* offerHere(host);
  return rank(corpus, settings, requestOf(words).text, limit).map(({ card, score, words }) => {
    const { name, kind, path, description } = card;
    return { name, score: rounded(score), kind, path, description, words };
  });
});

export const search = Command.make(
  "search",
  { words: sentence("words", "What to look for"), limit: limit(10), host, json },
  Effect.fnUntraced(function* ({ words, limit, host, json }) {
    yield* report(json, yield* searchCatalog(host, words, limit), (matches) => {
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
