import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BLOCK } from "../../src/projections/exchange-index.ts";
import { newUser } from "../support/index.js";
import { appendExchanges, PAYMENTS } from "./support.js";

const withExchanges = () => {
  const user = newUser();
  user.at("2026-06-01T12:00:00Z");
  user.write("shop/src/payments.ts", PAYMENTS);
  const about = (id, day, name, file, answer = "") => ({
    id,
    at: `${day}T09:00:00Z`,
    answer,
    symbols: [{ name, file }],
  });
  appendExchanges(user, [
    about("new", "2026-05-01", "retryPayment", "src/payments.ts", "Renamed a variable."),
    about(
      "old",
      "2026-01-01",
      "retryPayment",
      user.path("shop/src/payments.ts"),
      `Added jitter. ${"So. ".repeat(200)}End`,
    ),
    about("expired", "2025-06-01", "retryPayment", "src/payments.ts", "Added jitter."),
    about("cart", "2026-02-01", "Cart.total", "src/cart.ts", "消費税は切り捨てにした"),
    about("order", "2026-03-01", "Order.total", "src/order.ts"),
  ]);
  return [user, (...args) => user.json(["recall", ...args]).map(({ id }) => id)];
};

test("a symbol's exchanges come newest first, unless the words prefer one", () => {
  const [, ids] = withExchanges();
  expect(ids("--symbol", "retryPayment")).toEqual(["new", "old"]);
  expect(ids("--symbol", "RETRYPAYMENT()", "--limit", "1")).toEqual(["new"]);
  expect(ids("--symbol", "retryPayment", "jitter")).toEqual(["old", "new"]);
  expect(ids("--symbol", "unknown")).toEqual([]);
});

test("a common name is narrowed by its class or its file", () => {
  const [, ids] = withExchanges();
  expect(ids("--symbol", "total")).toEqual(["order", "cart"]);
  for (const args of [["Cart::total"], ["Cart"], ["total", "--file", "src/cart.ts"], ["total", "--file", "cart.ts"]]) {
    expect(ids("--symbol", ...args)).toEqual(["cart"]);
  }
  expect(ids("--file", "src/order.ts")).toEqual(["order"]);
});

test("lines stand for their symbol, and words find text in any script", () => {
  const [, ids] = withExchanges();
  expect(ids("--at", "src/payments.ts:4-5")).toEqual(["new", "old"]);
  expect(ids("--at", "src/payments.ts:10")).toEqual([]);
  expect(ids("--at", "gone.ts:1", "jitter")).toEqual(["old"]);
  expect(ids("消費税")).toEqual(["cart"]);
});

test("results are short, and --show gives one whole", () => {
  const [user] = withExchanges();
  expect(user.run(["recall", "jitter"]).stdout).toMatch(/^2026-01-01 {2}old {2}retryPayment\n.*…\n/s);
  expect(user.run(["recall", "--show", "old"]).stdout).toContain("So. End");
  expect(user.run(["recall", "--show", "expired"])).toMatchObject({ status: 1, stdout: "" });
});

test("the window and --as-of apply when reading", () => {
  const [user, ids] = withExchanges();
  expect(ids("--symbol", "retryPayment", "--as-of", "2026-04-01")).toEqual(["old", "expired"]);
  user.run(["config", "set", "windows.recallDays", "60"]);
  expect(ids("--symbol", "retryPayment")).toEqual(["new"]);
});

test.each([
  [[]],
  [["--at", "a.ts"]],
  [["--at", "a.ts:5-2"]],
  [["--at", "a.ts:1", "--symbol", "a"]],
  [["--show", "a", "b"]],
])("%j is a wrong call", (args) => {
  expect(newUser().run(["recall", ...args])).toMatchObject({ status: 2, stdout: "" });
});

test("a snapshot with a tail, a damaged one and none give the same results", () => {
  const [user, ids] = withExchanges();
  const filler = (from, count) =>
    Array.from({ length: count }, (_, n) => ({
      answer: `jitter topic${(from + n) % 7} ${"padding ".repeat(200 + n)}`,
    }));
  appendExchanges(user, filler(0, 120));
  user.run(["refresh", "--recall"]);
  const snapshot = join(user.data, "cache", readdirSync(join(user.data, "cache"))[0], "recall.snapshot");
  expect(existsSync(snapshot)).toBe(true);
  appendExchanges(user, filler(120, 5));
  const expected = ids("jitter", "topic3", "--limit", "30");
  expect(expected).toHaveLength(30);
  writeFileSync(snapshot, "damaged");
  expect(ids("jitter", "topic3", "--limit", "30")).toEqual(expected);
  rmSync(join(user.data, "cache"), { recursive: true, force: true });
  expect(ids("jitter", "topic3", "--limit", "30")).toEqual(expected);
});

test("the quick bundle and the command line print the same, and only the latter knows --as-of and --help", () => {
  const [user] = withExchanges();
  for (const args of [["jitter"], ["--symbol=total", "--limit", "1", "--json"], ["--show", "old"], ["nothing"]]) {
    expect(user.run(["recall", ...args])).toEqual(user.run(["recall", ...args, "--as-of", user.env.CUELOG_NOW]));
  }
  expect(user.run(["recall", "--help"]).stdout).toContain("--symbol");
  expect(user.run(["recall", "jitter", "--limit", "0"]).status).toBe(2);
});

test("a word is found in each of its forms, before and after it is indexed", () => {
  const user = newUser();
  const forms = { retries: "retrying", db: "database", k8s: "Kubernetes", café: "cafe", backOff: "backoff" };
  appendExchanges(
    user,
    Object.keys(forms).map((answer) => ({ answer })),
  );
  const found = () => Object.values(forms).map((word) => user.json(["recall", word])[0]?.answer);
  expect(found()).toEqual(Object.keys(forms));
  user.json(["replay"]);
  expect(found()).toEqual(Object.keys(forms));
});

test("words are found on both sides of the index's blocks, whether it grew or was rebuilt", () => {
  const user = newUser();
  const telling = [0, BLOCK - 1, BLOCK, BLOCK + 2999];
  const exchanges = Array.from({ length: BLOCK + 3000 }, (_, n) => ({
    id: `x${n}`,
    answer: telling.includes(n) ? "quokka" : "done",
  }));
  for (const part of [exchanges.slice(0, BLOCK), exchanges.slice(BLOCK)]) {
    appendExchanges(user, part);
    user.run(["refresh"]);
  }
  const found = () => new Set(user.json(["recall", "quokka"]).map(({ id }) => id));
  expect(found()).toEqual(new Set(telling.map((n) => `x${n}`)));
  user.json(["replay"]);
  expect(found()).toEqual(new Set(telling.map((n) => `x${n}`)));
});
