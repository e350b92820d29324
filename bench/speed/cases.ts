// What is measured, and its targets at the usual size and at ten times that.
import { appendFileSync, readdirSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import MiniSearch from "minisearch";
import { BARE, type Process, run } from "../support/measure.ts";
import { promptOf } from "./turns.ts";
import type { World } from "./world.ts";

export interface Case {
  readonly name: string;
  readonly runs: number;
  readonly targets?: readonly [usual: string, ten: string];
  /** Prepares, and returns what makes the next process to time. */
  readonly of: (world: World) => () => Process;
  readonly baseline?: (world: World) => Process;
}

const near = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Waits for the workers that a hook has left running, as a person between two prompts does. */
export const settle = ({ user, cuelog }: World): void => {
  if (readdirSync(user.path(".cuelog/locks")).length > 0) run(user, cuelog("refresh"));
};

const peer = (fields: string[]) => (world: World) => {
  const index = new MiniSearch({ fields });
  for (const { name, file } of world.skills) {
    index.add({ id: name, name, description: /^description:(.*)/m.exec(file)![1], body: file });
  }
  const path = world.user.write("minisearch.json", JSON.stringify(index));
  return () => ({ ...world.prompt(), args: [near("minisearch-hook.cjs"), path, ...fields] });
};

const stop = ({ hook, writer }: World) => hook("Stop", { last_assistant_message: writer.text(80) });

export const CASES: readonly Case[] = [
  {
    name: "prompt hook",
    runs: 100,
    targets: ["2x, p95 3x, 80 MB", "3x, p95 4.5x, 120 MB"],
    of: (world) => () => {
      run(world.user, stop(world));
      return world.prompt();
    },
  },
  {
    name: "pick hook",
    runs: 40,
    targets: ["1.6x", "1.6x"],
    of:
      ({ hook, writer, skills }) =>
      () => {
        const tool_input = { skill: writer.oneOf(skills).name };
        return hook("PostToolUse", { tool_name: "Skill", tool_input, tool_use_id: `t${writer.random()}` });
      },
  },
  {
    name: "session start",
    runs: 30,
    targets: ["3x", "10x"],
    of: (world) => () => world.hook("SessionStart", { source: "startup" }),
  },
  {
    name: "end of turn",
    runs: 30,
    of: (world) => () => {
      run(world.user, world.prompt());
      return stop(world);
    },
  },
  { name: "why", runs: 20, targets: ["5x", "12x"], of: (world) => () => world.cuelog("why") },
  {
    name: "search",
    runs: 20,
    targets: ["5x", "12x"],
    of: (world) => () => world.cuelog("search", promptOf(world.writer, world.skills).text),
  },
  { name: "grades", runs: 20, targets: ["5x", "12x"], of: (world) => () => world.cuelog("grades") },
  {
    name: "replay",
    runs: 3,
    targets: ["2.5x", "2.5x, 500 MB"],
    of: (world) => () => world.cuelog("replay"),
    baseline: ({ user, log }) => {
      const outfile = user.path("bare-replay.cjs");
      buildSync({ entryPoints: [near("bare-replay.ts")], outfile, bundle: true, platform: "node" });
      return { args: [outfile, log] };
    },
  },
  ...["frecency.maxBoost=1.5", "words.body=0.5"].map(
    (change): Case => ({
      name: `simulate --set ${change}`,
      runs: 3,
      targets: ["200x", "2000x"],
      of: (world) => () => world.cuelog("simulate", "--log", world.simulated, "--set", change),
    }),
  ),
  {
    name: "session start, one skill edited",
    runs: 5,
    of: (world) => () => {
      appendFileSync(world.user.path(`.claude/skills/${world.skills[0]!.name}/SKILL.md`), "One more line.\n");
      return world.hook("SessionStart", { source: "startup" });
    },
  },
  {
    name: "prompt hook, cache deleted",
    runs: 3,
    of: (world) => () => {
      run(world.user, world.cuelog("refresh"));
      rmSync(world.user.path(".cuelog/cache"), { recursive: true });
      return world.prompt();
    },
  },
  { name: "MiniSearch hook, summaries", runs: 10, of: peer(["name", "description"]) },
  { name: "MiniSearch hook, whole bodies", runs: 3, of: peer(["name", "description", "body"]) },
];

export const baselineOf = (one: Case, world: World): Process => one.baseline?.(world) ?? BARE;
