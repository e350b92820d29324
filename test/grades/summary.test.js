import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { conversation } from "../import/transcripts.js";
import { liveMonth } from "../report/month.js";
import { ASKS, installCatalog } from "../support/catalog.js";
import { newUser } from "../support/index.js";

const next = (user) => user.json([]).next.command;

test("a newcomer is led from doctor to import, init and the report", () => {
  const user = newUser();
  expect(next(user)).toBe("cuelog doctor");
  conversation("s").user(ASKS.sql).skill("sql-review").save(installCatalog(user));
  expect(user.run([])).toMatchObject({ status: 0, stdout: expect.stringContaining("Next: cuelog import") });
  expect(user.events("pick")).toEqual([]);
  user.json(["import"]);
  expect(next(user)).toBe("cuelog init");
  user.json(["init", "--yes"]);
  expect(next(user)).toBe("cuelog report");
});

test("after a month it fits one screen, and leads to parking and then to a remedy", () => {
  const user = installCatalog(newUser());
  liveMonth(user, Date.parse("2026-03-31T17:00Z")).flush();
  user.json(["init", "--yes"]);
  const { stdout } = user.run([]);
  expect(stdout).toMatch(/installed in Claude Code.*16: A \d.*9 unused.*Next: cuelog park --unused/s);
  expect(stdout.split("\n").length).toBeLessThan(20);
  for (const line of stdout.split("\n")) expect(line.length).toBeLessThanOrEqual(80);
  user.json(["park", "--unused", "--yes"]);
  expect(next(user)).toBe("cuelog grades k8s-debug");
});

// util-linux's `script` supplies the terminal.
test.skipIf(process.platform !== "linux")("on a terminal the first run offers the import, and no later run", () => {
  const user = installCatalog(newUser());
  conversation("s").user(ASKS.sql).skill("sql-review").save(user);
  const command = `'${process.execPath}' '${join(user.dist, "cuelog.cjs")}'`;
  const options = { input: "y\n", cwd: user.project, env: user.env, encoding: "utf8", timeout: 60_000 };
  const onTerminal = () => spawnSync("script", ["-qec", command, "/dev/null"], options).stdout;
  expect(onTerminal()).toMatch(/Import your agents' past sessions.*Imported .*sql-review 1/s);
  expect(onTerminal()).not.toContain("Import");
});
