import { expect, test } from "vitest";
import { DAY } from "../../src/events/time.ts";
import { entry, newHistory } from "../support/history.js";

const DEPLOY = "Deploy the service with a rolling update and a health check";
const VAGUE = "deploy the service with a rolling update";

function twins(kind = "skill") {
  const history = newHistory("2026-03-01T09:00Z");
  history.offer(["deploy-prod", "deploy-staging"].map((name) => entry(name, DEPLOY, { kind })));
  return history;
}
const hintOf = (decision, name, hint) => decision.candidates.find((one) => one.name === name).hints[hint].factor;

test("frecency saturates, and halves every 14 days", () => {
  const history = twins();
  history.pick("old", "deploy-staging");
  expect(hintOf(history.prompt("a", VAGUE), "deploy-staging", "frecency")).toBeCloseTo(1 + 0.25 / 2);
  history.now += 14 * DAY;
  expect(hintOf(history.prompt("b", VAGUE), "deploy-staging", "frecency")).toBeCloseTo(1 + 0.25 / 3);
  for (let i = 0; i < 500; i++) history.pick("many", "deploy-staging");
  expect(hintOf(history.prompt("c", VAGUE), "deploy-staging", "frecency")).toBeCloseTo(1.25, 2);
});

test("being shown, or connected by the router, earns nothing and teaches nothing", () => {
  for (const kind of ["skill", "knowledge"]) {
    const history = twins(kind);
    for (const session of "abc")
      expect(history.prompt(session, "use deploy-prod for the quokka").outcome).not.toBe("silent");
    expect([...history.state.frecency.keys(), ...history.state.learned.keys()]).toEqual([]);
  }
});

test("the hit rate is neutral under three showings, bounded, and credited once a showing", () => {
  const history = twins();
  const rates = [..."abcd"].map((session) => {
    const decision = history.prompt(session, VAGUE);
    history.pick(session, "deploy-prod");
    history.pick(session, "deploy-prod");
    return ["deploy-prod", "deploy-staging"].map((name) => Number(hintOf(decision, name, "hitRate").toFixed(3)));
  });
  expect(rates).toEqual([
    [1, 1],
    [1, 1],
    [1, 1],
    [1.15, 0.85],
  ]);
  history.now += 31 * DAY;
  expect(hintOf(history.prompt("e", VAGUE), "deploy-staging", "hitRate")).toBe(1);
});

test("a decline bars a context in its session, and holds it back elsewhere for a while", () => {
  const history = twins();
  history.add({ type: "decline", session: "a", context: "deploy-prod" });
  expect(history.prompt("a", VAGUE).suggested).toEqual(["deploy-staging"]);
  expect(history.prompt("b", VAGUE).suggested).toEqual(["deploy-staging", "deploy-prod"]);
  history.now += 200 * DAY;
  expect(hintOf(history.prompt("c", VAGUE), "deploy-prod", "decline")).toBeCloseTo(1, 3);
});

test("a name beats all hints together, whose product is capped; and corrections move the order", () => {
  const history = twins("knowledge");
  for (let i = 0; i < 50; i++) history.pick("old", "deploy-staging");
  history.add({ type: "connection", session: "a", context: "deploy-staging", by: "user" });
  const named = history.prompt("a", "now deploy-prod please");
  expect(named).toMatchObject({ outcome: "connect", connected: "deploy-prod" });
  expect(named.candidates[1].boost).toBe(1.5);

  expect(history.prompt("b", "push the rolling update out to customers").candidates[0].name).toBe("deploy-staging");
  for (const session of "bcd") {
    history.prompt(session, "push the rolling update out to customers");
    history.add({ type: "connection", session, context: "deploy-prod", by: "user" });
  }
  expect(history.prompt("e", "push the rolling update out to customers").candidates[0].name).toBe("deploy-prod");
});

test("the user's own words are learned from picks, far less from following a suggestion, and expire", () => {
  const history = newHistory("2026-03-01T09:00Z");
  history.offer([entry("sql-review", "Review SQL migrations"), entry("docker-slim", "Shrink Docker images")]);
  const words = "eyeball the flyway changeset";
  expect(history.prompt("a", words).candidates).toEqual([]);
  for (const session of "abc") {
    history.prompt(session, words);
    history.pick(session, "sql-review", "user");
  }
  expect(history.prompt("d", words).suggested).toEqual(["sql-review"]);

  history.prompt("e", "shrink the docker images for quokka");
  history.pick("e", "docker-slim");
  expect(history.state.learned.get("quokka")[0][2] * 15).toBe(history.state.learned.get("flywai")[0][2]);
  history.now += 181 * DAY;
  expect(history.prompt("f", words).candidates).toEqual([]);
});
