// The catalog to measure with: invented skills of about 8 KB, or copies of real ones.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { words } from "../../src/projections/terms.ts";
import type { Writer } from "../support/text.ts";

export interface Skill {
  readonly name: string;
  readonly file: string;
  /** Words with which a user would ask for it. */
  readonly topic: readonly string[];
}

export const inventedSkill = ({ text, topic: newTopic }: Writer, index: number): Skill => {
  const topic = newTopic();
  const name = `${topic[0]}-${topic[1]}-${index}`;
  const section = () =>
    `## ${text(3, topic, 0.4)}\n\n${text(70, topic)}.\n\n- ${text(35, topic)}\n- ${text(30, topic)}\n`;
  const body = Array.from({ length: 9 }, section).join("\n");
  return { name, topic, file: `---\nname: ${name}\ndescription: ${text(40, topic, 0.35)}\n---\n${body}` };
};

/** Goes round the Markdown files of a folder. Each copy has a name and a subject of its own. */
export const realSkills = (folder: string) => {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".md"))
    .map((path) => readFileSync(join(folder, path), "utf8"))
    .filter((file) => /^description:/m.test(file));
  if (files.length === 0) throw new Error(`${folder} holds no skill files`);
  return (writer: Writer, index: number): Skill => {
    const file = files[index % files.length]!;
    const own = writer.topic().slice(0, 4);
    const name = `${own[0]}-${own[1]}-${index}`;
    const topic = [...own, ...words(file.slice(file.indexOf("description:") + 12).slice(0, 100))];
    return { name, topic, file: `${file.replace(/^name:.*/m, `name: ${name}`)}\n${own.join(" ")}\n` };
  };
};
