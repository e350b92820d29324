// The baseline of `replay`: split and parse the log, and index its catalog once. The benchmark bundles this first.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildPack } from "../../src/ranking/build-pack.ts";

function* entriesIn(folder: string) {
  for (const name of readdirSync(folder)) {
    const bytes = readFileSync(join(folder, name));
    for (let start = 0, end = bytes.indexOf(10); end >= 0; start = end + 1, end = bytes.indexOf(10, start)) {
      const event = JSON.parse(bytes.toString("utf8", start, end));
      if (event.type === "context") yield event.entry;
    }
  }
}

console.log(buildPack(entriesIn(process.argv[2]!)).size);
