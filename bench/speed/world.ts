// A user of one size: a temporary home with skills, a month of history, and warm caches.
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { DAY } from "../../src/events/time.ts";
import { makeUser } from "../../test/support/user.js";
import { type Process, run } from "../support/measure.ts";
import { newWriter } from "../support/text.ts";
import { inventedSkill, realSkills } from "./skills.ts";
import { promptOf, writeTurns } from "./turns.ts";

const DAYS = 29;
const SIMULATED_PROMPTS = 10_000;

export const megabytesIn = (folder: string): number =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).reduce(
    (sum, file) => sum + (file.includes(".") ? statSync(join(folder, file)).size / 1e6 : 0),
    0,
  );

/** A user with a catalog, recorded `days` ago. */
export const newWorld = (contexts: number, days: number, real?: string) => {
  const writer = newWriter(contexts);
  const user = makeUser(resolve("dist"));
  const makeSkill = real ? realSkills(real) : inventedSkill;
  const skills = Array.from({ length: contexts }, (_, index) => makeSkill(writer, index));
  for (const { name, file } of skills) user.write(`.claude/skills/${name}/SKILL.md`, file);

  const cuelog = (...args: string[]): Process => ({ args: [join(user.dist, "cuelog.cjs"), ...args] });
  let calls = 0;
  const hook = (hook_event_name: string, fields: object): Process => ({
    ...cuelog("hook", "--host", "claude-code"),
    input: JSON.stringify({ session_id: `live-${calls++ >> 5}`, cwd: user.project, hook_event_name, ...fields }),
  });
  const prompt = () => hook("UserPromptSubmit", { prompt: promptOf(writer, skills).text, prompt_id: `p${calls}` });

  const from = Date.now() - days * DAY;
  user.at(from);
  run(user, cuelog("refresh"));
  run(user, prompt());
  delete user.env.CUELOG_NOW;
  const log = join(user.data, "log");
  const { basis } = JSON.parse(
    readFileSync(join(log, readdirSync(log)[0]!), "utf8")
      .trim()
      .split("\n")
      .at(-1)!,
  );
  const plan = { folder: log, project: user.project, skills, basis, from, days };
  return { user, writer, skills, log, plan, cuelog, hook, prompt };
};

export const busyWorld = ({ contexts, events }: { contexts: number; events: number }, real?: string) => {
  const world = newWorld(contexts, DAYS, real);
  const { user, writer, log, plan } = world;
  const simulated = user.path("simulated");
  cpSync(log, simulated, { recursive: true });
  writeTurns(writer, { ...plan, folder: simulated, amount: { prompts: SIMULATED_PROMPTS } });
  writeTurns(writer, { ...plan, amount: { events } });
  run(user, world.cuelog("refresh"));
  return { ...world, simulated };
};

export type World = ReturnType<typeof busyWorld>;
