import { existsSync, readdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { ASK, SQL, skillIn } from "../agents/support.js";
import { newUser } from "../support/index.js";

/** The official client, which checks each structured result against the tool's schema once it has listed them. */
async function connect(user, ...flags) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [join(user.dist, "cuelog.cjs"), "mcp", ...flags],
    env: user.env,
    cwd: user.project,
  });
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const raw = (name, args = {}) => client.callTool({ name, arguments: args });
  const call = async (name, args) => {
    const { isError, content, structuredContent } = await raw(name, args);
    if (isError) throw new Error(content[0].text);
    return structuredContent;
  };
  return { tools, call, pid: transport.pid };
}

const stocked = () => {
  const user = newUser();
  user.skill("sql-review", SQL, "Check locks.");
  user.markdown(".cuelog/contexts/payments/CONTEXT.md", { description: "Refunds and payouts" }, "THE PROFILE");
  return user;
};

test("six tools, each short and with a schema for its result", async () => {
  const { tools } = await connect(newUser());
  expect(tools.map(({ name }) => name).sort()).toEqual(["connect", "decline", "get", "recall", "search", "why"]);
  for (const { description, outputSchema } of tools) {
    expect(description.length).toBeLessThan(100);
    expect(outputSchema.type).toBe("object");
  }
});

test("the tools log what the commands log, under one session", async () => {
  const user = stocked();
  const { call } = await connect(user, "--host", "claude-code");
  const { results } = await call("search", { query: ASK });
  expect(results).toEqual(user.json(["search", ASK]).map(({ words, ...match }) => match));
  expect((await call("get", { name: "sql-review" })).text).toContain("Check locks.");
  const { text, session } = await call("connect", { name: "payments" });
  expect(text).toContain("THE PROFILE");
  expect(await call("decline", { name: "payments" })).toEqual({ declined: "payments", session, disconnected: true });

  const twin = stocked();
  const env = { CLAUDE_CODE_SESSION_ID: session };
  for (const args of ["get sql-review", "connect payments", "decline payments"]) twin.json(args.split(" "), { env });
  const logOf = (one) => one.events().map(({ id, at, ...event }) => event);
  expect(logOf(user)).toHaveLength(4);
  expect(logOf(user)).toEqual(logOf(twin));
});

test("why explains the hook's decision, and a call can act on the hook's session", async () => {
  const user = stocked();
  const { call } = await connect(user);
  user.prompt(ASK);
  await call("get", { name: "sql-review", session: "s1" });
  const { id, candidates } = user.json(["why"]);
  const told = await call("why", { not: "payments" });
  expect(told).toMatchObject({ id, suggested: ["sql-review"], candidates: [{ score: candidates[0].score }] });
  expect(told.text).toContain("suggested, and picked by the model");
});

test("recall finds an earlier exchange", async () => {
  const user = newUser();
  const say = (event) => user.rawHook(JSON.stringify({ session: "s", ...event }));
  say({ event: "prompt", prompt: "why does the payment retry use exponential backoff?" });
  say({ event: "stop", answer: "The gateway limits bursts." });
  const { call } = await connect(user);
  expect((await call("recall", { query: "exponential backoff" })).results).toMatchObject([
    { answer: "The gateway limits bursts." },
  ]);
});

test("every host's skills are on offer, in the project given, as soon as they are written", async () => {
  const user = newUser();
  skillIn(user, "other/.gemini/skills/a");
  const { call } = await connect(user, "--project", "../other");
  const found = async () => (await call("search", { query: ASK })).results.map(({ name }) => name);
  expect(await found()).toEqual(["a"]);
  skillIn(user, ".codex/skills/b");
  expect(await found()).toEqual(["a", "b"]);
});

test("a wrong call is refused with its reason, and the server goes on", async () => {
  const user = stocked();
  const { call } = await connect(user);
  await expect(call("get", { name: "sql-reviw" })).rejects.toThrow("the nearest is sql-review");
  await expect(call("connect", { name: "sql-review" })).rejects.toThrow("not a knowledge context");
  await expect(call("search", { limit: 0 })).rejects.toThrow(/query/);
  await expect(call("why")).rejects.toThrow("the log holds no decision");
  expect((await call("search", { query: ASK })).results[0].name).toBe("sql-review");
  expect(user.events()).toEqual([]);
});

test("calls leave no file open, and survive a damaged cache", async () => {
  const user = stocked();
  const { call, pid } = await connect(user);
  const search = () => call("search", { query: ASK });
  const open = () => (existsSync("/proc") ? readdirSync(`/proc/${pid}/fd`).length : 0);
  const first = await search();
  const before = open();
  await Promise.all(Array.from({ length: 30 }, search));
  expect(open()).toBe(before);

  const cache = join(user.data, "cache");
  for (const path of readdirSync(cache, { recursive: true }).map((name) => join(cache, name))) {
    if (statSync(path).isFile()) truncateSync(path, statSync(path).size >> 1);
  }
  expect(await search()).toEqual(first);
});

test("the server answers what it was sent, and ends when stdin does", () => {
  const params = { protocolVersion: "2024-11-05", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`;
  const { status, stdout, stderr } = newUser().run(["mcp"], { input });
  expect([status, stderr]).toEqual([0, ""]);
  expect(JSON.parse(stdout).result).toMatchObject({ protocolVersion: "2024-11-05", serverInfo: { name: "cuelog" } });
});
