// The user inside the sandbox: a home, a project, and cuelog installed from its package.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, resolve } from "node:path";

export const HOME = "/home/dev";
export const PROJECT = "/home/dev/shop";
export const CLIENTS = "/home/pkgs/node_modules";
/** A copy that a scenario may delete. The space and the quote are there to be survived. */
export const PACKAGE = "/home/dev/Sam O'Example/node_modules/cuelog";

if (process.env.HOME !== HOME || Object.keys(networkInterfaces()).some((name) => name !== "lo")) {
  throw new Error("scenarios run only inside sandbox.sh");
}

export function write(path, content) {
  mkdirSync(dirname(resolve(HOME, path)), { recursive: true });
  writeFileSync(resolve(HOME, path), typeof content === "string" ? content : JSON.stringify(content, null, 2));
}

export const markdown = (path, fields, body) =>
  write(
    path,
    `---\n${Object.entries(fields)
      .map(([key, value]) => `${key}: ${value}\n`)
      .join("")}---\n${body}\n`,
  );

/** Asynchronous, because the scripted model answers from this same process. */
export const run = (command, args, { env = {}, input = "" } = {}) =>
  new Promise((done) => {
    const child = spawn(command, args, { cwd: PROJECT, env: { ...process.env, ...env }, timeout: 120_000 });
    const output = { stdout: "", stderr: "" };
    for (const name of Object.keys(output))
      child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
    child.stdin.on("error", () => {}).end(input);
    child.on("close", (status) => done({ status, ...output }));
  });

/** Runs a cuelog command, which must succeed, and returns what it printed. */
export async function cuelog(...args) {
  const { status, stdout, stderr } = await run("node", [`${PACKAGE}/dist/cuelog.cjs`, ...args]);
  if (status !== 0) throw new Error(`cuelog ${args.join(" ")} exited ${status}: ${stderr}${stdout}`);
  return stdout;
}

export const events = async (type) =>
  (await cuelog("log", "--json", "--type", type)).split("\n").flatMap((line) => (line ? JSON.parse(line) : []));

/** Each pick in the log, as a line. */
export const picks = async () => (await events("pick")).map(({ context, by, via }) => `${context} ${by} ${via}`);

/** How a client starts the MCP server. */
export const MCP = ["node", `${PACKAGE}/dist/cuelog.cjs`, "mcp"];

/** Fails unless `import` finds that the hook has already logged every prompt, pick and exchange. */
export async function assertNothingToImport() {
  await cuelog("import");
  const imported = (await Promise.all(["prompt", "pick", "exchange"].map(events))).flat().filter((e) => e.imported);
  assert.deepEqual(imported, []);
}

/** What a scripted model writes to orders.ts. */
export const ORDERS = "export function migrateOrders() {}\n";

/** Fails unless the turn that wrote orders.ts is found, once, by its words and by the symbol that it edited. */
export async function assertRecalled(prompt, answer) {
  for (const query of [["locks"], ["--symbol", "migrateOrders"], ["--at", "orders.ts:1"]]) {
    const found = JSON.parse(await cuelog("recall", ...query, "--json"));
    assert.deepEqual(
      found.map((exchange) => [exchange.prompt, exchange.answer, exchange.symbols]),
      [[prompt, answer, ["migrateOrders"]]],
    );
  }
}

export const SQL_REVIEW = {
  name: "sql-review",
  description: "Review SQL migrations for table locks and unsafe schema changes",
};

/** Every text inside a request. */
export const textsOf = (value) =>
  typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap((inner) => textsOf(inner));

cpSync("/home/product/node_modules", dirname(PACKAGE), { recursive: true, verbatimSymlinks: true });
mkdirSync(PROJECT, { recursive: true });
await run("git", ["init", "-q", "-b", "main"]);
