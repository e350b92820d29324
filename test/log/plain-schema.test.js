import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { fixture } from "../support/catalog.js";
import { seeded } from "../support/index.js";

const load = async () => ({
  ...(await import("../../src/events/event.ts")),
  ...(await import("../../src/events/parse-setting.ts")),
  ...(await import("../../src/events/settings.ts")),
  ...(await import("../../src/adapters/hosts/index.ts")),
});
const real = await load();
vi.resetModules();
vi.doMock("effect/Schema", () => import("../../src/events/plain-schema.ts"));
const plain = await load();

const filesIn = (folder) =>
  readdirSync(fixture(folder)).map((file) => readFileSync(fixture(`${folder}/${file}`), "utf8"));
const linesIn = (folder) => filesIn(folder).flatMap((text) => text.trim().split("\n").map(JSON.parse));

const EDGES = [
  "",
  "x".repeat(512),
  "x".repeat(513),
  "😀".repeat(300),
  -1,
  0,
  0.5,
  2 ** 53,
  null,
  [],
  {},
  [null],
  { 7: -1 },
  { day: -1 },
];
const odd = fc.oneof(fc.constant(undefined), fc.constantFrom(...EDGES), fc.jsonValue({ maxDepth: 2 }));

const pathsOf = (value) =>
  value !== null && typeof value === "object"
    ? Object.keys(value).flatMap((key) => [[key], ...pathsOf(value[key]).map((path) => [key, ...path])])
    : [];

/** A sample with one value, at any depth, replaced or removed. */
const spoiled = (samples) =>
  fc.tuple(fc.constantFrom(...samples), fc.nat(), odd).map(([sample, choice, value]) => {
    const [copy, paths] = [structuredClone(sample), pathsOf(sample)];
    const path = paths[choice % paths.length];
    path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
    return JSON.parse(JSON.stringify(copy));
  });

const agree = (arbitrary, verdictOf) => {
  const verdicts = new Set();
  const holds = (value) => {
    verdicts.add(verdictOf(real, value));
    expect(verdictOf(plain, value)).toBe(verdictOf(real, value));
  };
  fc.assert(fc.property(arbitrary, holds), seeded(20_000));
  expect(verdicts).toEqual(new Set([true, false]));
};

test("the small bundles accept exactly the events that Effect Schema does", () => {
  expect(plain.EVENTS.pick.ast).toBeUndefined();
  const events = linesIn("logs/format-1");
  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(Object.keys(real.EVENTS)));
  const byShape = new Map(events.map((event) => [event.type + Object.keys(event), event]));
  agree(spoiled([...byShape.values()]), ({ isEvent }, value) => isEvent(value));
});

test("and the same payloads", () => {
  const payloads = [
    ...filesIn("payloads/claude-code").map(JSON.parse),
    ...["codex", "gemini"].flatMap((host) => linesIn(`payloads/${host}`)),
  ];
  const neutral = { event: "pick", session: "s", name: "n", by: "user" };
  agree(fc.tuple(fc.nat(real.HOSTS.length - 1), spoiled([...payloads, neutral])), ({ HOSTS }, [host, payload]) => {
    try {
      return Array.isArray(HOSTS[host].read(payload, {}));
    } catch {
      return false;
    }
  });
});

test("and the same settings", () => {
  const typed = fc.tuple(fc.constantFrom(...Object.keys(real.SETTINGS)), fc.oneof(odd, fc.double(), fc.nat(40)));
  agree(typed, ({ parseSetting }, [key, value]) => parseSetting(key, value)._tag === "Success");
});
