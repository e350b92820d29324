// Times `cuelog report`, and its page in Chromium. Usage: npm run bench:report -- [CONTEXTS PROMPTS]
import { rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { DAY } from "../../src/events/time.ts";
import { historyFor } from "../../test/report/month.js";
import { makeUser } from "../../test/support/user.js";
import { inventedSkill } from "../speed/skills.ts";
import { promptOf } from "../speed/turns.ts";
import { metered, quantile } from "../support/measure.ts";
import { newWriter } from "../support/text.ts";

const [contexts = 1000, prompts = 6000] = process.argv.slice(2).map(Number);
const [SPAN, RUNS] = [29 * DAY, 5];

/** What is clicked or typed. Each is timed in the page, up to the frame after it. */
const ACTIONS = {
  "sort the grades": `document.querySelectorAll("th button")[1].click()`,
  "search the decisions": `Object.assign(document.querySelector("#decisions input"), { value: "a e" }).dispatchEvent(new Event("input"))`,
  "show 100 more": `document.querySelector("#decisions > button").click()`,
  "open a decision": `document.querySelector("#decisions summary").click()`,
};
const PAINTED = "await new Promise((done) => requestAnimationFrame(() => setTimeout(done)))";

const user = makeUser(resolve("dist"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", env: user.env });
try {
  const writer = newWriter(contexts);
  const skills = Array.from({ length: contexts }, (_, index) => inventedSkill(writer, index));
  for (const { name, file } of skills) user.write(`.claude/skills/${name}/SKILL.md`, file);
  const history = historyFor(user, Date.now() - SPAN);
  for (let turn = 0; turn < prompts; turn++, history.now += Math.floor(SPAN / prompts)) {
    const { skill, text } = promptOf(writer, skills);
    history.prompt(`s${turn >> 4}`, text);
    if (skill && writer.random() < 0.5) history.pick(`s${turn >> 4}`, skill.name);
  }
  history.flush();
  user.at(history.now);
  user.run(["refresh"]);

  const { ms, megabytes, stdout } = metered(user, { args: [join(user.dist, "cuelog.cjs"), "report"] });
  const path = stdout.trim();
  console.log(`${contexts} contexts, ${prompts} prompts: a page of ${(statSync(path).size / 1e6).toFixed(1)} MB`);
  console.log(`  write it: ${ms.toFixed(0)} ms, ${megabytes.toFixed(0)} MB of memory`);

  const times: Record<string, number[]> = {};
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ offline: true });
    const time = async (name: string, start: string, action = "") => {
      const script = `(async (start) => { ${action}; ${PAINTED}; return performance.now() - start; })(${start})`;
      times[name] = [...(times[name] ?? []), await page.evaluate<number>(script)];
    };
    await page.goto(pathToFileURL(path).href);
    await time("load it", "0");
    for (const [name, action] of Object.entries(ACTIONS)) await time(name, "performance.now()", action);
    await page.close();
  }
  for (const [name, each] of Object.entries(times)) console.log(`  ${name}: ${quantile(each, 0.5).toFixed(0)} ms`);
} finally {
  await browser.close();
  rmSync(user.root, { recursive: true, force: true, maxRetries: 5 });
}
