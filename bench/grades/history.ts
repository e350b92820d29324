// A synthetic user: skills over a Zipf vocabulary, and 30 days of prompts, decisions and picks.
import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { DAY, isoOf } from "../../src/events/time.ts";

interface User {
  readonly data: string;
  skill(name: string, description: string, body: string): void;
  at(time: number): void;
  run(args: string[]): unknown;
}

const SYLLABLES = [..."bdfgklmnprstvz"].flatMap((first) => [..."aeiou"].map((second) => first + second));
const DAYS = 30;

export function makeHistory(user: User, contexts: number, events: number, now: number): void {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed / 0x7fffffff;
  };
  const zipf = (size: number) => Math.floor(size ** random()) - 1;
  const word = () => {
    const rank = zipf(20_000);
    return `${SYLLABLES[rank % 70]}${SYLLABLES[Math.floor(rank / 70) % 70]}${SYLLABLES[Math.floor(rank / 4900)]}k`;
  };
  const text = (length: number) => Array.from({ length }, word).join(" ");
  const skills: { name: string; description: string }[] = [];
  for (let i = 0; i < contexts; i++) {
    const description = i % 20 === 19 ? `${skills[i - 1]!.description} ${text(3)}` : text(30);
    skills.push({ name: `${word()}-${word()}-${i}`, description });
    user.skill(skills[i]!.name, description, `# ${text(3)}\n\n${text(120)}`);
  }
  user.at(now - DAYS * DAY);
  user.run(["refresh"]);

  mkdirSync(join(user.data, "log"), { recursive: true });
  let count = 0;
  for (let day = 1, turn = 0; day <= DAYS; day++) {
    const at = isoOf(now - (DAYS - day) * DAY);
    const lines: string[] = [];
    for (; count < (events * day) / DAYS; turn++) {
      const add = (event: object) =>
        lines.push(
          JSON.stringify({
            v: 1,
            id: `e${count++}`,
            at,
            session: `s${Math.floor(turn / 20)}`,
            host: "claude-code",
            ...event,
          }),
        );
      const { name, description } = skills[zipf(contexts)]!;
      const suggested = random() < 0.3 ? [name] : [];
      const prompt = `e${count}`;
      add({ type: "prompt", text: `${description.split(" ", suggested.length * 3 + 1).join(" ")} ${text(8)}` });
      const verdict = suggested[0]
        ? { outcome: "suggest", reason: "match" }
        : { outcome: "silent", reason: "below-gate" };
      add({ type: "injection", prompt, ...verdict, suggested, connected: null, candidates: [{ name, score: 3 }] });
      if (random() < (suggested[0] ? 0.5 : 0.05)) add({ type: "pick", context: name, by: "model" });
    }
    appendFileSync(join(user.data, "log", `${at.slice(0, 10)}.ndjson`), `${lines.join("\n")}\n`);
  }
  user.at(now);
  user.run(["refresh"]);
}
