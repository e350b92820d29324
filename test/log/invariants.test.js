import { spawn } from "node:child_process";
import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadView, saveView } from "../../src/adapters/cache/snapshot.ts";
import { appendLines } from "../../src/adapters/log/append.ts";
import { inspectLog } from "../../src/adapters/log/inspect.ts";
import { eventsIn, newestFirst } from "../../src/adapters/log/read.ts";
import { listSegments } from "../../src/adapters/log/segments.ts";
import { ROUTING_VIEW } from "../../src/adapters/state.ts";
import { folder, stateOf } from "../../src/projections/projection.ts";
import { ROUTING } from "../../src/projections/routing.ts";
import { runIn } from "../support/in-process.js";
import { newUser, seeded } from "../support/index.js";
import { live, steps } from "../support/lives.js";

const line = (id, text = "x") => JSON.stringify({ v: 1, id, at: "2026-03-01T09:00:00Z", type: "prompt", text });

test("1: twenty writers at once lose and double nothing, while a compaction runs", async () => {
  const user = newUser();
  user.at("2026-01-01T09:00Z");
  user.json(["append"], { input: '{"type":"prompt","text":"old"}' });
  user.at("2026-03-01T09:00Z");
  const run = (args, input) =>
    new Promise((done) => {
      const child = spawn(process.execPath, [join(user.dist, "cuelog.cjs"), ...args], {
        env: user.env,
        stdio: ["pipe", "ignore", "inherit"],
      });
      child.on("close", done).stdin.end(input);
    });
  const batches = Array.from({ length: 20 }, (_, writer) => Array.from({ length: 200 }, (_, i) => `w${writer}-${i}`));
  const writers = batches.map((ids) => run(["append"], ids.map((id) => line(id, "é".repeat(300))).join("\n")));
  expect(new Set(await Promise.all([...writers, run(["compact"], "")]))).toEqual(new Set([0]));
  expect(
    user
      .events("prompt")
      .map(({ id }) => id)
      .sort(),
  ).toEqual(batches.flat().sort());
});

test("1 and 2: whatever damage lies between appends, each is read once, in order, from either end", async () => {
  const { data } = newUser();
  const damage = fc.oneof(
    fc.nat(60).map((length) => line("torn").slice(0, length)),
    fc.uint8Array({ maxLength: 200 }).map((bytes) => Buffer.from(bytes)),
    fc.constantFrom(
      "null\n",
      "\r\n",
      '{"v":2,"type":"prompt"}\n',
      '{"v":1,"type":"later"}\n',
      `${"x".repeat(70_000)}\n`,
    ),
  );
  const step = fc.record({
    day: fc.integer({ min: 1, max: 4 }),
    texts: fc.array(fc.string({ unit: "binary" }), { minLength: 1, maxLength: 3 }),
    damage: fc.option(damage),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 8 }), async (history) => {
      const log = join(data, "log");
      rmSync(log, { recursive: true, force: true });
      const written = history.flatMap(({ day, texts, damage }, index) => {
        appendLines(
          log,
          `2026-03-0${day}`,
          texts.map((text, i) => line(`${index}.${i}`, text)),
        );
        if (damage) appendFileSync(listSegments(log).at(-1).path, damage);
        return texts;
      });
      const segments = listSegments(log);
      expect([...eventsIn(segments)].map(({ text }) => text)).toEqual(written);
      expect([...newestFirst(segments)].map(({ event }) => event.text).reverse()).toEqual(written);

      const { events, damaged } = await runIn(data, inspectLog);
      const lines = segments
        .flatMap(({ path }) => readFileSync(path, "utf8").split("\n"))
        .filter((text) => text.trim());
      expect(events).toBe(written.length);
      expect(events + damaged.filter(({ fault }) => fault !== "torn").length).toBeLessThanOrEqual(lines.length);
      expect(events + damaged.length).toBeGreaterThanOrEqual(lines.length);
    }),
    seeded(),
  );
});

test("3: a snapshot plus the tail equals a full fold, wherever snapshots were taken", async () => {
  const { data } = newUser();
  const plain = (state) =>
    JSON.parse(
      JSON.stringify(
        Object.entries(state).map(([name, table]) => [
          name,
          [...table.keys()].sort().map((key) => [key, table.get(key)]),
        ]),
      ),
    );
  await fc.assert(
    fc.asyncProperty(steps, async (history) => {
      rmSync(data, { recursive: true, force: true });
      await live(history, join(data, "log"), () => runIn(data, saveView(ROUTING_VIEW)));
      const full = stateOf(ROUTING);
      const apply = folder(ROUTING, full);
      for (const event of eventsIn(listSegments(join(data, "log")))) apply(event);
      expect(
        await runIn(
          data,
          Effect.map(loadView(ROUTING_VIEW), ({ state }) => plain(state)),
        ),
      ).toEqual(plain(full));
    }),
    seeded(40),
  );
});
