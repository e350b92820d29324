// The baseline: every line of every transcript in a folder through JSON.parse, and nothing else.
const { createReadStream, readdirSync } = require("node:fs");
const { join } = require("node:path");
const { createInterface } = require("node:readline");

(async (folder) => {
  for (const name of readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".jsonl"))) {
    for await (const line of createInterface({ input: createReadStream(join(folder, name)) })) JSON.parse(line);
  }
})(process.argv[2]);
