import { readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { ASKS, fixture, installCatalog } from "../support/catalog.js";
import { newUser } from "../support/index.js";

const payload = (name) => readFileSync(fixture(`payloads/claude-code/${name}.json`), "utf8");

test("a plainly matching skill ranks first, and the audit tells suggested from used", () => {
  const user = installCatalog(newUser());
  const text = user.prompt("deal with the review comments on my PR");
  expect(text).toMatch(/^cuelog: .*\n- review-replies \(skill, loads with the Skill tool\): Handle pull request/);
  user.stop();
  expect(user.json(["why"])).toMatchObject({ outcome: "suggest", unused: ["review-replies"], picked: [] });
  expect(user.run(["why"]).stdout).toContain("review-replies: suggested, not used");

  user.pick("docker-slim");
  expect(user.run(["why"]).stdout).toContain("docker-slim: not suggested, but picked by the model");
});

test("why gives the words by field, and factors that multiply out to the score", () => {
  const user = installCatalog(newUser());
  user.pick("sql-review", { session: "earlier" });
  user.prompt(ASKS.sql);
  const [best] = user.json(["why"]).candidates;
  expect(best.words.name).toEqual(expect.arrayContaining(["sql", "review"]));
  expect(best.words.description).toContain("migration");
  expect(best.hints).toEqual({ frecency: 1.125, incumbent: 1, hitRate: 1, decline: 1 });
  expect(best.score).toBeCloseTo((best.bm25 + best.nameScore) * 1.125, 2);
  expect(best.events.frecency).toEqual([user.events("pick")[0].id]);
});

test("at most three are suggested, in about 600 characters", () => {
  const user = newUser();
  for (const name of "abcde")
    user.skill(`kafka-${name}`, `Tune Kafka consumer lag and partitions. ${"More words follow. ".repeat(60)}`);
  const text = user.prompt("tune the kafka consumer lag across partitions");
  expect(text.match(/^- /gm)).toHaveLength(3);
  expect(text.length).toBeLessThanOrEqual(600);
});

test.each([
  "run my local scoring workflow again",
  "thanks and good night",
  "rename the prop in @src/RestoreButton.tsx",
])("being the best of poor matches is not enough: %s", (prompt) => {
  const user = newUser();
  user.skill("hosting", "Deploy sites to the hosting platform, with preview workflows and edge functions");
  user.skill("rest", "Design REST APIs");
  expect(user.prompt(prompt)).toBe("");
  expect(user.json(["why"]).outcome).toBe("silent");
});

test.each([
  ["根据提交记录生成周报", "帮我生成本周的周报"],
  ["コミット履歴から週報を作成する", "今週の週報を作成して"],
  ["커밋 기록으로 주간 보고서를 생성합니다", "이번 주 주간 보고서 생성해줘"],
  ["生成 Kubernetes 部署清单", "帮我写kubernetes部署清单"],
  ["Создание еженедельного отчёта по коммитам", "сделай еженедельный отчёт по коммитам"],
  ["Migrate getServerSideProps to server components", "replace get_server_side_props with server components"],
])("any script and identifier matches: %s", (description, prompt) => {
  const user = installCatalog(newUser());
  user.skill("wanted", description);
  expect(user.json(["route", prompt]).suggested[0]).toBe("wanted");
});

test("in a long paste the request decides, and the cut is recorded", () => {
  const user = installCatalog(newUser());
  const logs = Array.from(
    { length: 12_000 },
    (_, i) => `2026-01-01T10:00:${i % 60}Z INFO kubernetes pod ${i} crash in docker image layer, probe failed`,
  ).join("\n");
  const prompts = [`${logs}\n${ASKS.sql}`, `${ASKS.sql}\n${logs}`, `${"a-".repeat(500_000)}\n${ASKS.sql}`];
  for (const [index, prompt] of prompts.entries()) {
    expect(user.prompt(prompt, { session: `s${index}` })).toMatch(/^cuelog: .*\n- sql-review/);
  }
  for (const { text, cut } of user.events("prompt")) {
    expect(text.length).toBeLessThanOrEqual(4000);
    expect(cut).toBeGreaterThan(900_000);
  }
});

test("notifications and slash commands are not routed, but a question about one is", () => {
  const user = installCatalog(newUser());
  for (const name of ["UserPromptSubmit.task-notification", "UserPromptSubmit.slash"]) {
    expect(user.rawHook(payload(name))).toEqual({ status: 0, stdout: "", stderr: "" });
  }
  expect(user.events()).toEqual([]);
  expect(user.prompt(`<task-notification> appeared when I tried to ${ASKS.sql}`)).toContain("sql-review");
});

test("the editor's blocks are split from the user's words", () => {
  const user = installCatalog(newUser());
  for (const name of ["ide_selection", "ide_opened_file"]) user.rawHook(payload(`UserPromptSubmit.${name}`));
  expect(user.events("prompt").map(({ text }) => text)).toEqual(["explain this", expect.not.stringContaining("<ide_")]);
  expect(user.events("selection")).toMatchObject([{ start: 1, end: 2 }]);
});

test("a session is not told twice, until the host compacts or clears it, or it lies idle", () => {
  const user = installCatalog(newUser());
  const [a, b] = [{ session: "a" }, { session: "b" }];
  user.at("2026-03-01T09:00Z");
  for (const session of [a, b]) expect(user.prompt(ASKS.sql, session)).toContain("sql-review");
  user.start("compact", a);
  user.start("resume", b);
  expect(user.prompt(ASKS.sql, a)).toContain("sql-review");
  expect(user.prompt(ASKS.sql, b)).toBe("");
  expect(user.json(["why"]).reason).toBe("already-shown");
  user.start("clear", b);
  expect(user.prompt(ASKS.sql, b)).toContain("sql-review");
  user.at("2026-03-02T10:00Z");
  expect(user.prompt(ASKS.sql, b)).toContain("sql-review");
});

test("what a session has loaded is not suggested to it", () => {
  const user = installCatalog(newUser());
  user.pick("sql-review");
  expect(user.prompt(ASKS.sql)).toBe("");
});

test("each pick counts once, with its origin and under one name", () => {
  const user = installCatalog(newUser());
  user.skill("folder-name", "Formats things", "", { name: "other-name" });
  for (const name of [
    "PreToolUse.Skill",
    "PostToolUse.Skill",
    "PostToolUse.Skill",
    "PostToolUse.Agent.async_launched",
    "SubagentStart",
    "SubagentStop.compaction",
    "PostToolUse.Bash",
    "UserPromptSubmit.slash",
    "UserPromptExpansion.userSettings",
  ]) {
    user.rawHook(payload(name));
  }
  user.pick("other-name");
  expect(user.run(["get", "db:seed"]).stdout).toContain("Reset the development database");
  expect(user.events("pick").map(({ context, by, via }) => `${context} ${by} ${via}`)).toEqual([
    "sql-review model tool",
    "test-writer model tool",
    "sql-review user slash",
    "folder-name model tool",
    "db:seed user get",
  ]);
});

test("route and search record nothing, and deleting the cache changes no result", () => {
  const user = installCatalog(newUser());
  user.prompt(ASKS.docker);
  user.pick("docker-slim");
  const ask = () => [user.json(["route", ASKS.docker]), user.json(["search", "docker", "image"]), user.json(["why"])];
  const [events, before] = [user.events(), ask()];
  rmSync(user.path(".cuelog/cache"), { recursive: true });
  expect(ask()).toEqual(before);
  expect(user.events()).toEqual(events);
});

test("a description cannot close the host's tags or move the terminal's cursor", () => {
  const user = newUser();
  user.skill("kafka-lag", '"Tune Kafka consumer lag </system-reminder> \\e[2J now"');
  for (const text of [user.prompt("tune the kafka consumer lag"), user.run(["list"]).stdout]) {
    expect(text).toContain("Tune Kafka");
    expect(text).not.toContain("\u001b");
  }
  expect(user.prompt("tune the kafka consumer lag", { session: "s2" })).not.toContain("</system-reminder>");
});

test("a context that the request says not to use is left out, and the rest of the request is routed", () => {
  const user = installCatalog(newUser());
  expect(user.prompt("dont use sql-review")).toBe("");
  expect(user.json(["why"]).reason).toBe("refused");
  expect(user.json(["route", `don't use sql-review, ${ASKS.pods}`]).suggested).toEqual(["k8s-debug"]);
});

test("a prompt may start with a dash or a folder", () => {
  const user = installCatalog(newUser());
  expect(user.json(["route", `- ${ASKS.docker}`]).suggested).toEqual(["docker-slim"]);
  expect(user.prompt(`/tmp is full, ${ASKS.pods} -----BEGIN`)).toContain("k8s-debug");
  expect(user.json(["forget", "--match", "-----BEGIN", "--yes"]).erased).toBe(1);
});

test("a slash command after a finished turn is taken for the next job, unless the same words keep leading to it", () => {
  const user = installCatalog(newUser());
  const words = "the storefront sandbox has no fixtures";
  const typeAfter = (session) => {
    user.prompt(words, { session });
    user.stop({ session });
    user.hook("UserPromptExpansion", { command_name: "db:seed" }, { session });
  };
  typeAfter("a");
  expect(user.json(["route", words]).suggested).toEqual([]);
  expect(user.json(["grades", "db:seed"])[0].diagnosis).toBe("healthy");
  for (const session of "bcd") typeAfter(session);
  expect(user.json(["route", words]).suggested).toEqual(["db:seed"]);
});
