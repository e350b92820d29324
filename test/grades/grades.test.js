import { rmSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { DAY } from "../../src/events/time.ts";
import { letterOf } from "../../src/ranking/grades/score.ts";
import { conversation, lines } from "../import/transcripts.js";
import { historyFor } from "../report/month.js";
import { ASKS, installCatalog } from "../support/catalog.js";
import { newUser } from "../support/index.js";

const START = Date.parse("2026-03-01T09:00Z");
const gradeOf = (user, name, ...flags) => user.json(["grades", name, ...flags])[0];

/** Lives through a history from START, and stops the clock `days` later. */
function after(days, user, live = () => {}) {
  const history = historyFor(user, START);
  live(history);
  history.flush();
  user.at(START + days * DAY);
  return user;
}

test("the letters change at 0.8, 0.6, 0.4 and 0.2, and what was never used is D at best", () => {
  const scores = [1, 0.8, 0.79, 0.6, 0.59, 0.4, 0.39, 0.2, 0.19, 0];
  expect(scores.map((score) => letterOf(score, true)).join("")).toBe("AABBCCDDFF");
  expect(scores.map((score) => letterOf(score, false)).join("")).toBe("DDDDDDDDFF");
});

test("a score is 0.45 usage, 0.30 hit rate and 0.25 structure, and the evidence says so", () => {
  const user = after(6, installCatalog(newUser()), (history) => {
    for (const session of "abcd") history.prompt(session, ASKS.sql);
    for (const session of "ab") history.pick(session, "sql-review");
  });
  const one = gradeOf(user, "SQL-Review");
  expect(one).toMatchObject({ grade: "B", picks: 2, shown: 4, hitRate: 0.5, structure: 1, diagnosis: "healthy" });
  expect(one.score).toBeCloseTo((0.45 * (1 + 2 / 3 + 24 / 30)) / 3 + 0.3 * 0.5 + 0.25, 4);
  expect(user.run(["grades", "sql-review"]).stdout).toMatch(/2 picks.*2026-03-01.*after 2 of 4 suggestions/s);
  expect(gradeOf(user, "sql-review", "--as-of", "2026-03-01T10:00Z").usage).toBeCloseTo((2 + 2 / 3) / 3, 4);
  expect(user.run(["grades", "sql-reveiw"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("sql-review"),
  });
});

test("an unpicked context is too new, then never needed; a picked one is in time no longer needed", () => {
  const user = after(13, installCatalog(newUser()), (history) => history.pick("a", "sql-review"));
  expect(gradeOf(user, "k8s-debug")).toMatchObject({ grade: "D", diagnosis: "too new to judge", unused: false });
  user.at(START + 14 * DAY);
  expect(gradeOf(user, "k8s-debug")).toMatchObject({ diagnosis: "never needed", remedy: "cuelog park k8s-debug" });
  const unused = user.json(["grades"]).filter((one) => one.unused);
  const tokens = unused.reduce((sum, one) => sum + one.tokens, 0);
  expect(user.run(["grades"]).stdout).toContain(`${tokens} of them for 15 unused contexts`);
  user.at(START + 30 * DAY);
  expect(gradeOf(user, "sql-review").diagnosis).toBe("no longer needed");
});

test("a missing file is F while it has history in the window, and one without history just goes", () => {
  const user = after(1, installCatalog(newUser()), (history) => history.pick("a", "sql-review"));
  for (const name of ["sql-review", "k8s-debug"]) rmSync(user.path(`.claude/skills/${name}`), { recursive: true });
  const failing = () => user.json(["grades"]).filter(({ grade }) => grade === "F");
  expect(failing()).toMatchObject([{ name: "sql-review", score: 0, picks: 1, diagnosis: "missing" }]);
  user.at(START + 31 * DAY);
  expect(failing()).toEqual([]);
});

test("a badly formed or unreadable file says which check failed, and a mended one recovers", () => {
  const user = newUser();
  user.skill("vague", "Helper");
  user.write(".claude/skills/binary/SKILL.md", Buffer.from([0, 1, 2, 0, 255]));
  expect(gradeOf(user, "vague")).toMatchObject({
    diagnosis: "badly formed",
    failedChecks: ["description", "headings", "body"],
    remedy: expect.stringContaining("description:"),
  });
  expect(gradeOf(user, "binary")).toMatchObject({ grade: "F", diagnosis: "unreadable" });
  user.skill("vague", "Rotate expired TLS certificates");
  expect(gradeOf(user, "vague").diagnosis).toBe("too new to judge");
});

test("a near-duplicate that gets the picks shadows the other, and a mere neighbour does not", () => {
  const user = installCatalog(newUser());
  user.skill("migration-review", "Review SQL migrations for table locks and unsafe schema changes");
  after(20, user, (history) => history.pick("a", "sql-review"));
  expect(user.json(["grades"]).filter(({ diagnosis }) => diagnosis.startsWith("shadowed"))).toMatchObject([
    { name: "migration-review", detail: expect.stringMatching(/^sql-review is \d+% alike/) },
  ]);
});

test("suggestions that nobody follows are diagnosed, until the context is muted", () => {
  const user = after(1, installCatalog(newUser()), (history) => {
    for (const session of "abc") history.prompt(session, ASKS.pods);
  });
  expect(gradeOf(user, "k8s-debug")).toMatchObject({ shown: 3, hitRate: 0, diagnosis: "suggested but ignored" });
  user.json(["mute", "k8s-debug"]);
  expect(gradeOf(user, "k8s-debug")).toMatchObject({ muted: true, diagnosis: "too new to judge" });
});

test("a context used but never suggested gets the words it lacks, and they work in simulate --edit", () => {
  const user = installCatalog(newUser());
  conversation("a").user("eyeball the flyway changeset").skill("sql-review").save(user);
  conversation("b").user(ASKS.docker).skill("docker-slim").save(user);
  user.json(["import"]);
  expect(gradeOf(user, "docker-slim").diagnosis).toBe("healthy");
  const [{ diagnosis, words }] = gradeOf(user, "sql-review").findings;
  expect([diagnosis, words.toSorted()]).toEqual(["used but never suggested", ["changeset", "eyeball", "flyway"]]);
  const edit = user.write("edit.txt", `Review SQL migrations: ${words.join(" ")}`);
  expect(user.json(["simulate", "--edit", `sql-review=${edit}`])).toMatchObject({ gained: 1, lost: 0 });
});

test("an import judges old files at once, and knows whose description the listing cut", () => {
  const user = installCatalog(newUser());
  const start = Date.now() - 20 * DAY;
  utimesSync(user.path(".claude/skills/a11y-audit/SKILL.md"), new Date(start), new Date(start));
  const content = "- sql-review: Review SQL migrations\n- k8s-debug";
  conversation("a", { start })
    .attach({ type: "skill_listing", names: ["sql-review", "k8s-debug"], content, isInitial: true })
    .user(ASKS.sql)
    .skill("sql-review")
    .save(user);
  user.json(["import"]);
  const diagnoses = Object.fromEntries(user.json(["grades"]).map(({ name, diagnosis }) => [name, diagnosis]));
  expect(diagnoses).toMatchObject({
    "sql-review": "healthy",
    "k8s-debug": "description cut from the listing",
    "a11y-audit": "never needed",
    "docker-slim": "too new to judge",
  });
  expect(gradeOf(user, "k8s-debug")).toMatchObject({ tokens: 3, saving: 0, unused: true });
});

test("a knowledge context that the router connects is in use, though it has no pick", () => {
  const user = after(20, installCatalog(newUser()), (history) => history.prompt("a", ASKS.refund));
  expect(gradeOf(user, "payments")).toMatchObject({ picks: 0, lastUsed: "2026-03-01", diagnosis: "healthy" });
  expect(gradeOf(user, "warehouse")).toMatchObject({ diagnosis: "never needed", tokens: 0 });
});

test("report 2: among 59 skills with history, the new one wins with a short description, and is too new to judge", () => {
  const user = newUser();
  const long = (job) => `${job}. Use it when the team asks for routine help with the project`.padEnd(600, " and so on");
  for (let i = 0; i < 59; i++) user.skill(`chore-${i}`, long(`Maintain the subsystem${i} service`));
  after(20, user, (history) => {
    for (let i = 0; i < 59 * 3; i++) history.pick(`s${i}`, `chore-${i % 59}`);
  });
  user.skill("cert-rotation", long("Rotate expired TLS certificates"));
  user.start();
  const [, ...told] = user.prompt("help the team rotate the expired TLS certificates of the service").split("\n");
  expect(told[0]).toMatch(/^- cert-rotation .*: Rotate expired TLS certificates/);
  expect(told[0].length).toBeLessThan(300);
  expect(gradeOf(user, "cert-rotation").diagnosis).toBe("too new to judge");
});

test("report 15: typed commands, tool calls and subagents all count as use, once", () => {
  const user = newUser();
  user.markdown(".claude/commands/acme/commit.md", { description: "Commit staged changes with a tidy message" });
  user.agent("tester", "Writes unit tests");
  const chat = conversation("s").slash("acme:commit").user("commit and test it").skill("acme:commit");
  user.json(["import", chat.tool("Agent", { subagent_type: "tester" }).save(user)]);
  user.json(["import", user.write("copy.jsonl", lines(chat.records))]);
  expect(user.json(["grades"])).toMatchObject([
    { name: "acme:commit", picks: 2, unused: false },
    { name: "tester", picks: 1, unused: false },
  ]);
});

test("grades are the same without the cache, and a name cannot act on the terminal", () => {
  const user = installCatalog(newUser());
  user.agent('"red\\e[31m"', "Paints the terminal red");
  after(3, user, (history) => history.pick("a", "sql-review"));
  user.run(["refresh"]);
  user.pick("docker-slim");
  const { stdout } = user.run(["grades"]);
  expect(stdout).toContain("red");
  expect(stdout).not.toContain("\x1b");
  rmSync(user.path(".cuelog/cache"), { recursive: true });
  expect(user.run(["grades"]).stdout).toBe(stdout);
});

test("a repeated call sees each new pick and each change to a file", () => {
  const user = installCatalog(newUser());
  const docker = () => user.json(["grades"]).find(({ name }) => name === "docker-slim");
  user.start();
  expect(docker()).toEqual(docker());
  user.pick("docker-slim");
  expect(docker()).toMatchObject({ picks: 1, structure: 1 });
  user.skill("docker-slim", "Helper");
  expect(docker()).toMatchObject({ picks: 1, diagnosis: "badly formed" });
  expect(docker()).toEqual(gradeOf(user, "docker-slim"));
});
