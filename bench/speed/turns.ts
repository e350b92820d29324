// A made-up history with the sizes and proportions of a real one. Its decisions are invented, so it does not verify.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../../src/events/digest.ts";
import { DAY, isoOf } from "../../src/events/time.ts";
import type { Writer } from "../support/text.ts";
import type { Skill } from "./skills.ts";

const TURNS_A_SESSION = 20;

/** A third of the prompts ask for a skill, the popular ones most. One in twenty is a long paste. */
export const promptOf = ({ random, text, zipf }: Writer, skills: readonly Skill[]) => {
  const skill = random() < 1 / 3 ? skills[zipf(skills.length, 5)] : undefined;
  const length = random() < 0.05 ? 200 : 4 + Math.floor(random() * 30);
  return { skill, text: text(length, skill?.topic, 0.4) };
};

interface Plan {
  readonly folder: string;
  readonly project: string;
  readonly skills: readonly Skill[];
  readonly basis: object;
  /** The time of the first turn. */
  readonly from: number;
  readonly days: number;
  /** How much to write: so many events, or so many prompts. */
  readonly amount: { readonly events: number } | { readonly prompts: number };
}

/** Every turn is a prompt, a decision and an exchange for recall; about one in five has a pick. */
export const writeTurns = (writer: Writer, { folder, project, skills, basis, from, days, amount }: Plan): void => {
  const { random, text, zipf, oneOf } = writer;
  let [events, turns] = [0, 0];
  const done = () => ("events" in amount ? events / amount.events : turns / amount.prompts);
  let [lines, day] = ["", isoOf(from).slice(0, 10)];
  const flush = () => {
    appendFileSync(join(folder, `${day}.ndjson`), lines);
    lines = "";
  };

  for (; done() < 1; turns++) {
    const at = isoOf(from + Math.floor(done() * days * DAY));
    if (!at.startsWith(day)) flush();
    day = at.slice(0, 10);
    const session = digest(`${from} ${Math.floor(turns / TURNS_A_SESSION)}`).padEnd(36, "-");
    const add = (type: string, fields: object) => {
      const id = digest(`${from} ${events++}`).slice(2);
      lines += `${JSON.stringify({ v: 1, id, at, type, session, host: "claude-code", ...fields })}\n`;
      return id;
    };
    if (turns % TURNS_A_SESSION === 0) add("session", { source: "startup" });

    const { skill, text: asked } = promptOf(writer, skills);
    const key = digest(`key ${from} ${turns}`);
    const prompt = add("prompt", { key, text: asked });
    const speaks = skill !== undefined && random() < 0.8;
    add("injection", {
      prompt,
      ...(speaks ? { outcome: "suggest", reason: "match" } : { outcome: "silent", reason: "below-gate" }),
      suggested: speaks ? [skill.name] : [],
      connected: null,
      confidence: 0.4321,
      candidates: [skill ?? oneOf(skills), oneOf(skills), oneOf(skills)].map(({ name }) => ({ name, score: 7.6543 })),
      chars: speaks ? 300 : 0,
      basis: { ...basis, seen: { [isoOf(Date.parse(at) - DAY).slice(0, 10)]: 1e9, [day]: lines.length } },
    });
    if (skill && random() < 0.6) add("pick", { key: digest(key), context: skill.name, by: "model", via: "tool" });
    const file = `src/module${zipf(500)}.ts`;
    const edited = random() < 0.5 ? [{ name: `handle${zipf(5000)}`, file, how: "edited" }] : [];
    const memory = { files: edited.map(({ file }) => file), symbols: edited };
    add("exchange", { place: project, asked: key, prompt: asked.slice(0, 400), answer: text(80), ...memory });
  }
  flush();
};
