// `npm start`: sends sample days through the built hook in a temporary home, then asks cuelog about them.
import { fileURLToPath } from "node:url";
import { installCatalog } from "../../test/support/catalog.js";
import { makeUser } from "../../test/support/user.js";
import { BETTER_DESCRIPTION, DAYS, PAYMENTS } from "./days.mjs";

const [MINUTE, DAY] = [60_000, 86_400_000];
const SHOWN_DAYS = 2;
const AGENTS = ["test-writer"];

const user = installCatalog(makeUser(fileURLToPath(new URL("../../dist", import.meta.url))));
const heading = (text) => console.log(`\n── ${text} ${"─".repeat(Math.max(3, 96 - text.length))}`);
const indent = (text) => console.log(text.trimEnd().replace(/^(?=.)/gm, "    "));

let now;
const wait = (time) => {
  now += time;
  user.at(now);
};

const cuelog = (...args) => {
  const { status, stdout, stderr } = user.run(args);
  if (status !== 0) throw new Error(`cuelog ${args.join(" ")} exited ${status}: ${stderr}`);
  console.log(`\n$ cuelog ${args.join(" ")}\n${stdout.trimEnd()}`);
};

const turn = (session, prompt, { loads, answer = "Done.", typed = prompt, show = true }) => {
  wait(5 * MINUTE);
  const injected = user.prompt(prompt, { session });
  const tool = AGENTS.includes(loads)
    ? { tool_name: "Agent", tool_input: { subagent_type: loads } }
    : { tool_name: "Skill", tool_input: { skill: loads } };
  if (loads) user.hook("PostToolUse", tool, { session });
  user.hook("Stop", { last_assistant_message: answer }, { session });
  if (!show) return;
  console.log(`\n> ${typed}`);
  indent(injected || "(cuelog is silent)");
  if (loads) indent(`(the agent loads ${loads})`);
};

const selecting = (session, words, answer) => {
  const [file, code] = [user.write("shop/src/payments.ts", PAYMENTS), PAYMENTS.split("\n")[1]];
  const block = `<ide_selection>The user selected the lines 2 to 2 from ${file}:\n${code}\n\nThis may or may not be related to the current task.</ide_selection>`;
  turn(session, `${block}\n${words}`, { answer, typed: `[line 2 of src/payments.ts is selected] ${words}` });
};

// The catalog is found a while before the first prompt, so that no context is too new to grade.
now = Date.now() - 2 * (DAYS.length + 1) * DAY;
wait(0);
user.run(["refresh"]);

heading("Prompts, and what the hook told the model");
for (const [day, turns] of DAYS.entries()) {
  wait(2 * DAY - 30 * MINUTE);
  const session = `day-${day + 1}`;
  user.start("startup", { session });
  for (const [prompt, loads] of turns) turn(session, prompt, { loads, show: day < SHOWN_DAYS });
}
console.log(`\n(and ${DAYS.length - SHOWN_DAYS} more days like these)`);

heading("The log, and why");
cuelog("log", "--session", "day-1");
cuelog("why");
cuelog("why", "--session", "day-9");

heading("Recall");
selecting("monday", "cut this down to three attempts", "Done. The gateway locks a card after four declines.");
wait(DAY);
selecting("tuesday", "why did we do this?");

heading("What if, and an exact replay");
user.write("shop/better.md", `---\ndescription: ${BETTER_DESCRIPTION}\n---\n`);
console.log(`\nbetter.md describes postgres-tuning as: ${BETTER_DESCRIPTION}`);
cuelog("simulate", "--edit", "postgres-tuning=better.md");
cuelog("replay", "--verify");

heading("Grades");
cuelog("grades");
cuelog("report", "--out", user.path("report.html"));
