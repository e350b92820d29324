// Runs `cuelog tune` on a log made from each suite: npm run bench:tune -- FOLDER
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { atRandom, BAD_WEIGHTS, byLabel, liveSuite } from "../../test/support/suite-log.js";
import { makeUser } from "../../test/support/user.js";
import { folderArgument, points, printTable, suitesIn } from "./suites.ts";

const LOGS = [
  ["bad weights", BAD_WEIGHTS, byLabel],
  ["defaults", {}, byLabel],
  ["random picks", {}, atRandom],
] as const;

const rows = suitesIn(folderArgument())
  .filter(({ prompts }) => prompts.every(({ session }) => session == null))
  .flatMap((suite) =>
    LOGS.map(([log, settings, choose]) => {
      const user = liveSuite(makeUser(resolve("dist")), suite, settings, choose);
      const { baseline, candidate, recommended } = user.json(["tune"]);
      rmSync(user.root, { recursive: true, force: true });
      return [suite.name, log, points(baseline.mrr), points(candidate.mrr), recommended ? "yes" : "no"];
    }),
  );
printTable(["suite", "log", "later MRR", "tuned", "recommended"], rows);
