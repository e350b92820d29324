import { HOUR } from "../../src/events/time.ts";
import { entry, newHistory, randomFrom } from "./history.js";

/** Weights under which only bodies count. */
export const BAD_WEIGHTS = { "words.name": 0, "words.description": 0, "words.nameMix": 0, "learn.weight": 0 };

export const byLabel = (row) => row.expect[0];
export const atRandom = (_, catalog, random) => catalog[Math.floor(random() * catalog.length)].name;

/** Gives a user the log of a suite's labelled prompts, shuffled, each followed by the pick that `choose` makes. */
export function liveSuite(user, { catalog, prompts }, settings, choose, seed = 7) {
  const history = newHistory("2026-03-01T09:00Z", user.path(".cuelog/log"));
  history.offer(catalog.map(({ name, description, body }) => entry(name, description, { body: body ?? "" })));
  history.set(settings);
  const random = randomFrom(seed);
  const rows = prompts.filter(({ expect }) => expect?.length > 0).map((row) => ({ ...row, order: random() }));
  for (const [index, row] of rows.sort((a, b) => a.order - b.order).entries()) {
    history.now += HOUR;
    history.prompt(`s${index >> 1}`, row.prompt);
    history.pick(`s${index >> 1}`, choose(row, catalog, random), "user");
  }
  history.flush();
  user.write(".cuelog/config.json", settings);
  user.at(history.now);
  return user;
}
