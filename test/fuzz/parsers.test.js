import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withShelf } from "../../src/adapters/cache/open.ts";
import { CacheDamaged, writeShelf } from "../../src/adapters/cache/shelf.ts";
import { replaceFile } from "../../src/adapters/files.ts";
import { newUser, seeded } from "../support/index.js";
import { numbered, PARSERS } from "./parsers.js";

test.each(PARSERS)("no text crashes the parser: $name", ({ run, pieces, all }) => {
  const { home } = newUser();
  const piece = fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(...all), fc.string({ unit: "binary" }));
  const repeated = fc.tuple(piece, fc.constantFrom(1, 1, 1, 1, 2, 40)).map(([text, times]) => text.repeat(times));
  const texts = fc.array(repeated, { maxLength: 30, size: "max" }).map((parts) => numbered(parts.join("")));
  fc.assert(
    fc.property(texts, (text) => void run(text, home)),
    seeded(200),
  );
});

test("a damaged index file gives the right value or says that it is damaged", () => {
  const path = newUser().path("index");
  const entries = Array.from({ length: 60 }, (_, index) => [`term/${index}`, "value ".repeat(index % 7)]);
  replaceFile(path, (fd) => writeShelf(fd, entries));
  const whole = readFileSync(path);
  const place = fc.nat(whole.length - 1);
  const damage = fc.oneof(
    place.map((at) => whole.subarray(0, at)),
    place.map((at) => Buffer.concat([whole, whole.subarray(at)])),
    fc.tuple(place, fc.nat(7)).map(([at, bit]) => Buffer.from(whole).fill(whole[at] ^ (1 << bit), at, at + 1)),
    fc.tuple(place, place, fc.nat(255)).map(([from, to, byte]) => Buffer.from(whole).fill(byte, from, to)),
    fc.tuple(place, place).map(([from, to]) => Buffer.from(whole).copyWithin(to, from, from + 256)),
  );
  let refused = 0;
  const isSound = (bytes) => {
    writeFileSync(path, bytes);
    try {
      expect(withShelf(path, (shelf) => entries.map(([key]) => [key, shelf.get(key)?.toString()]))).toEqual(entries);
    } catch (error) {
      if (!(error instanceof CacheDamaged)) throw error;
      refused++;
    }
  };
  fc.assert(fc.property(damage, isSound), seeded(1000));
  expect(refused).toBeGreaterThan(500);
});
