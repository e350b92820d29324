import { execSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { ASKS, installCatalog } from "../support/catalog.js";
import { filesUnder } from "../support/files.js";
import { newUser } from "../support/index.js";

describe("two identically described contexts", () => {
  const twins = () => {
    const user = newUser();
    const description = "Refunds, chargebacks, payouts and the payment ledger";
    for (const name of ["team-alpha", "team-beta"])
      user.markdown(`.cuelog/contexts/${name}/CONTEXT.md`, { description }, `Profile of ${name}`);
    return user;
  };

  test("with no history the tie breaks by name, and is asked once a session", () => {
    const user = twins();
    expect(user.prompt(ASKS.refund)).toMatch(/- team-alpha: .*\n- team-beta: /);
    expect(user.json(["why"])).toMatchObject({ outcome: "ask", asked: ["team-alpha", "team-beta"], connected: null });
    expect(user.prompt(ASKS.refund)).toBe("");
  });

  test("with history the used one leads, but the question is still asked", () => {
    const user = twins();
    for (const session of "abcdefg") user.json(["connect", "team-beta", "--session", session]);
    expect(user.json(["route", ASKS.refund])).toMatchObject({ outcome: "ask", asked: ["team-beta", "team-alpha"] });
  });

  test("connected, the incumbent holds; named by the request, the other takes it anyway", () => {
    const user = twins();
    user.json(["connect", "team-beta", "--session", "s1"]);
    expect(user.prompt(ASKS.refund)).toContain("Profile of team-beta");
    expect(user.json(["why"])).toMatchObject({ outcome: "stay", connected: "team-beta" });
    expect(user.prompt(ASKS.refund)).toBe("");
    expect(user.prompt(`in team-alpha, ${ASKS.refund}`)).toContain("Profile of team-alpha");
  });

  test("the command in the question works as it is written", () => {
    const user = twins();
    const [, command] = /- team-beta: .* \(if chosen: `(.*)`/.exec(user.prompt(ASKS.refund, { session: "it's mine" }));
    expect(execSync(command, { env: user.env, cwd: user.project, encoding: "utf8" })).toContain("Profile of team-beta");
    expect(user.events("connection")).toMatchObject([{ context: "team-beta", session: "it's mine" }]);
  });
});

test("a clear leader connects, a follow-up stays, a new topic switches, and each session has its own", () => {
  const user = installCatalog(newUser());
  const text = user.prompt(ASKS.refund);
  expect(text).toContain("Money is stored in minor units");
  expect(text).toContain(`Its documents are in ${user.path(".cuelog/contexts/payments")}`);
  expect(text).not.toContain("description:");
  expect(user.prompt("yes, do that")).toBe("");
  expect(user.json(["why"])).toMatchObject({ outcome: "stay", connected: "payments" });
  expect(user.json(["route", "yes, do that", "--session", "other"]).connected).toBe(null);
  expect(user.prompt(ASKS.stock)).toContain("Stock is reserved");
  expect(user.start("compact")).toContain("Stock is reserved");
  expect(user.start("resume")).not.toContain("Stock is reserved");
  expect(user.json(["disconnect", "--session", "s1"]).was).toBe("warehouse");
  expect(user.start("compact")).not.toContain("Stock is reserved");
});

test("a long profile is cut to the host's limit, and says where the rest is", () => {
  const user = newUser();
  const path = user.markdown(
    ".cuelog/contexts/payments/CONTEXT.md",
    { description: "Refunds, chargebacks and the ledger" },
    "退款 rules. ".repeat(9000),
  );
  const text = user.prompt(ASKS.refund);
  expect(Buffer.byteLength(text)).toBeLessThan(10_000);
  expect(text).toContain(`The rest of the profile is in ${path}`);
});

test("declining the connected context disconnects it for the rest of the session", () => {
  const user = installCatalog(newUser());
  user.prompt(ASKS.refund);
  expect(user.json(["decline", "payments"], { env: { CLAUDE_CODE_SESSION_ID: "s1" } }).disconnected).toBe(true);
  expect(user.prompt(ASKS.refund)).toBe("");
  expect(user.json(["why"])).toMatchObject({ reason: "declined", connected: null });
});

test("the modes", () => {
  const user = installCatalog(newUser());
  const outcomes = ["auto", "ask", "manual"].map((mode) => {
    user.json(["config", "set", "mode", mode]);
    return [ASKS.refund, ASKS.sql].map((prompt) => user.json(["route", prompt]).outcome).join(" ");
  });
  expect(outcomes).toEqual(["connect suggest", "ask suggest", "silent silent"]);
});

test("a mute survives an update, shows in the audit, can be undone, and writes nothing into the skill", () => {
  const user = installCatalog(newUser());
  user.json(["mute", "docker-slim"]);
  const path = user.skill("docker-slim", "Shrink Docker images with multi-stage builds, now faster");
  const written = user.read(path);
  user.start();
  expect(user.prompt(ASKS.docker)).toBe("");
  expect(user.json(["why"]).reason).toBe("muted");
  user.json(["mute", "docker-slim", "--undo"]);
  expect(user.prompt(ASKS.docker)).toContain("docker-slim");
  expect(user.read(path)).toBe(written);
});

test("an alias names a context, in prompts and in commands", () => {
  const user = installCatalog(newUser());
  user.json(["alias", "warehouse", "big", "shed"]);
  expect(user.json(["route", "what is going on in the Big Shed?"])).toMatchObject({
    connected: "warehouse",
    reason: "named",
  });
  expect(user.json(["get", "big shed"]).name).toBe("warehouse");
  user.json(["alias", "warehouse", "big shed", "--undo"]);
  expect(user.json(["route", "what is going on in the big shed?"]).outcome).toBe("silent");
});

test("NeatContext's bundles are read in place", () => {
  const user = newUser();
  const folder = ".neatcontext/contexts/ctx-1";
  const bundle = {
    schema: 2,
    id: "ctx-1",
    name: "Billing Team",
    routingDescription: "Invoices and dunning",
    knowledgeFolder: "knowledge",
  };
  user.write(`${folder}/context.json`, {
    ...bundle,
    routingQuestions: ["why was the invoice reissued?"],
    routingEntities: ["INV-4", "Dunning"],
  });
  user.write(`${folder}/profile.md`, "# Billing\nInvoices are immutable.");
  const text = user.prompt("why was this invoice reissued after dunning?");
  expect(text).toContain("Invoices are immutable.");
  expect(text).toContain(user.path(`${folder}/knowledge`));
  expect(filesUnder(user.path(".neatcontext"))).toHaveLength(2);
});

test("a context is created from a folder of notes, and never over another", () => {
  const user = newUser();
  user.write(
    "notes/refunds.md",
    "\ufeff# Refunds and chargebacks\r\n\r\nA refund is two ledger entries.\r\n\r\n## Disputes\r\n",
  );
  user.write("notes/deep/payout-runbook.txt", "Retry a payout once.");
  expect(user.json(["create", "payments", user.path("notes")]).documents).toBe(2);
  expect(user.prompt(ASKS.refund)).toContain("In notes/refunds.md. A refund is two ledger entries.");
  expect(user.read(".cuelog/contexts/payments/notes/deep/payout-runbook.txt")).toBe("Retry a payout once.");
  expect(user.run(["create", "payments", user.path("notes")])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("exists already"),
  });
  expect(user.run(["create", "../out", user.path("notes")]).status).toBe(2);
});

test("connect refuses a skill, an unknown name and a missing session", () => {
  const user = installCatalog(newUser());
  expect(user.run(["connect", "sql-review", "--session", "s"]).stderr).toContain("not a knowledge context");
  expect(user.run(["connect", "paymnts", "--session", "s"]).stderr).toContain("the nearest is payments");
  expect(user.run(["connect", "payments"]).status).toBe(2);
  expect(user.events("connection")).toEqual([]);
});
