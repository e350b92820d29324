// Writes logs in-process, through the hook's own deciding code, for tests that need more history than processes can make.
import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { versionOf } from "../../src/events/catalog.ts";
import { digest } from "../../src/events/digest.ts";
import { DEFAULTS, settingsDigest } from "../../src/events/settings.ts";
import { folder, stateOf } from "../../src/projections/projection.ts";
import { ROUTING } from "../../src/projections/routing.ts";
import { buildPack } from "../../src/ranking/build-pack.ts";
import { Corpus } from "../../src/ranking/corpus.ts";
import { decide, RANKER } from "../../src/ranking/decide.ts";
import { draftsOf } from "../../src/ranking/record.ts";

export const entry = (name, description, more) => ({
  name,
  kind: "skill",
  path: `/skills/${name}/SKILL.md`,
  origin: "user",
  access: "tool",
  description,
  body: "",
  ...more,
});

/** A repeatable stream of numbers from 0 to 1. */
export const randomFrom = (seed) => {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
};

/** A log under construction. With a `logFolder`, `flush` writes it there in dated segments. */
export function newHistory(start, logFolder) {
  const state = stateOf(ROUTING);
  const apply = folder(ROUTING, state);
  const sizes = new Map();
  let [pending, count, corpus, catalog, settings] = [[], 0];

  const history = {
    now: Date.parse(start),
    events: [],
    state,
    add(draft) {
      const at = new Date(history.now).toISOString();
      const line = `${JSON.stringify({ v: 1, id: `e${(++count).toString(36).padStart(11, "0")}`, at, ...draft })}\n`;
      const event = JSON.parse(line);
      apply(event);
      sizes.set(at.slice(0, 10), (sizes.get(at.slice(0, 10)) ?? 0) + Buffer.byteLength(line));
      if (logFolder) pending.push([at.slice(0, 10), line]);
      else history.events.push(event);
      return event;
    },
    offer(entries) {
      const add = entries.map((one) => {
        const { body, ...card } = one;
        const version = versionOf(card, digest(body));
        // Written each time, since this state cannot tell what a compaction has dropped.
        history.add({ type: "context", version, entry: one });
        return version;
      });
      catalog = digest(add.toSorted().join());
      history.add({ type: "catalog", host: "claude-code", catalog, add, remove: [] });
      corpus = new Corpus([{ pack: buildPack(entries) }]);
    },
    set(values) {
      settings = { ...DEFAULTS, ...values };
      history.add({ type: "settings", settings: settingsDigest(settings), values: settings });
    },
    prompt(session, text) {
      const prompt = history.add({ type: "prompt", session, host: "claude-code", key: `k${count}`, text });
      const seen = Object.fromEntries([...sizes].slice(-2));
      const decision = decide({ corpus, state, settings, session, text, now: history.now });
      const basis = { ranker: RANKER, catalog, settings: settingsDigest(settings), seen };
      for (const draft of draftsOf(decision, prompt, { basis })) history.add(draft);
      return decision;
    },
    pick: (session, context, by = "model") => history.add({ type: "pick", session, host: "claude-code", context, by }),
    flush() {
      mkdirSync(logFolder, { recursive: true, mode: 0o700 });
      const days = new Map();
      for (const [day, line] of pending) days.set(day, (days.get(day) ?? "") + line);
      for (const [day, lines] of days) appendFileSync(join(logFolder, `${day}.ndjson`), lines, { mode: 0o600 });
      pending = [];
    },
  };
  history.set({});
  return history;
}
