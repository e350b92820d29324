// Opens reports in real Chromium, offline. CHROMIUM names the browser; a folder given as argument gets screenshots.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { conversation } from "../import/transcripts.js";
import { ASKS, installCatalog } from "../support/catalog.js";
import { makeUser } from "../support/user.js";
import { liveMonth } from "./month.js";

const [shots] = process.argv.slice(2);
const users = [];
const newUser = () => users[users.push(makeUser(resolve("dist"))) - 1];
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  env: newUser().env,
});
const tally = { passed: 0, failed: 0 };

/** Runs a check on a fresh page, which must also raise no error and ask for nothing but its own file. */
async function check(title, { path }, run, options) {
  const page = await browser.newPage({
    offline: true,
    viewport: { width: 1280, height: 900 },
    timezoneId: "UTC",
    ...options,
  });
  const url = pathToFileURL(path).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  page.setDefaultTimeout(8000);
  try {
    await page.goto(url);
    await run(page);
    assert.deepEqual(faults, []);
    console.log(`ok  ${title}`);
    tally.passed++;
  } catch (error) {
    console.log(`FAILED  ${title}\n${error.stack}`);
    tally.failed++;
  }
  await page.close();
}

const texts = (page, selector) => page.locator(selector).allTextContents();
const names = (page) => texts(page, "#grades td.name-column");
const pixels = (page) => page.$$eval("canvas", (all) => all.map((canvas) => canvas.toDataURL()));
const background = (page) => page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
const fitsWindow = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
const open = async (details) => {
  await details.locator("summary").click();
  await details.locator(".more").waitFor();
  return details.locator(".more");
};

try {
  const user = installCatalog(newUser());
  const history = liveMonth(user, Date.parse("2026-03-31T17:00Z"));
  history.prompt("last", "this postgres migration is slow and takes table locks, review it");
  history.pick("last", "sql-review");
  history.flush();
  const month = user.json(["report"]);
  const grades = user.json(["grades"]);
  const injections = user.events("injection");

  await check("the figures and the days add up to the log", month, async (page) => {
    const [picks, silences] = [user.events("pick"), injections.filter(({ outcome }) => outcome === "silent")];
    const figures = await texts(page, "#figures .value");
    assert.deepEqual(
      [figures[0], figures[2], figures[3]],
      [grades, injections, picks].map(({ length }) => `${length}`),
    );
    const cells = await (await open(page.locator("#time details"))).locator("td").allTextContents();
    const total = (column) => cells.reduce((sum, cell, index) => sum + (index % 4 === column ? Number(cell) : 0), 0);
    assert.deepEqual([1, 2, 3].map(total), [injections.length - silences.length, silences.length, picks.length]);
    assert.match(
      await (await open(page.locator("#frecency details"))).innerText(),
      /Boost\s+sql-review\s+[\d.]+\s+× 1\.2/,
    );
  });

  await check("the charts are drawn in the system's theme, and again when it is switched", month, async (page) => {
    const [light, drawn] = [await background(page), await pixels(page)];
    await page.getByRole("button", { name: "Dark" }).click();
    const dark = await background(page);
    assert.notEqual(dark, light);
    assert.deepEqual(
      (await pixels(page)).map((image, index) => image !== drawn[index]),
      [true, true],
    );
    await page.emulateMedia({ colorScheme: "dark" });
    await page.reload();
    assert.equal(await background(page), dark);
  });

  await check("grades sort both ways, filter, and open to their remedy", month, async (page) => {
    assert.deepEqual(
      await names(page),
      grades.slice(0, 10).map(({ name }) => name),
    );
    const costs = grades.map(({ tokens }) => tokens).sort((a, b) => a - b);
    for (const expected of [costs.toReversed(), costs]) {
      await page.getByRole("button", { name: "Tokens" }).click();
      assert.deepEqual((await texts(page, "#grades td:nth-child(9)")).map(Number), expected.slice(0, 10));
    }
    await page.getByLabel("Filter contexts").selectOption("suggested but ignored (1)");
    assert.deepEqual(await names(page), ["k8s-debug"]);
    assert.match(await (await open(page.locator("#grades details"))).innerText(), /Remedy: .*cuelog mute k8s-debug/);
  });

  await check("a decision opens to the scores that `why` gives, as bars to scale", month, async (page) => {
    const { candidates, id } = user.json(["why"]);
    const opened = await open(page.locator("#decisions details").first());
    assert.deepEqual(
      await texts(opened, ".candidate .number"),
      candidates.map(({ score }) => score.toFixed(2)),
    );
    assert.match(await opened.innerText(), new RegExp(`× frecency .*cuelog why ${id}`, "s"));
    const widths = await opened
      .locator(".bar")
      .evaluateAll((bars) =>
        bars.map((bar) =>
          [...bar.querySelectorAll(":not(.part-loss)")].reduce((sum, part) => sum + part.offsetWidth, 0),
        ),
      );
    assert.ok(candidates.length > 1);
    for (const [index, { score }] of candidates.entries())
      assert.ok(Math.abs(widths[index] / widths[0] - score / candidates[0].score) < 0.01);
  });

  await check("the keyboard alone sorts, searches, opens and shows more", month, async (page) => {
    const tabTo = async (target) => {
      for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
        assert.ok(presses < 60, "Tab never reached it");
        await page.keyboard.press("Tab");
      }
    };
    await tabTo(page.getByRole("button", { name: "Name" }));
    await page.keyboard.press("Enter");
    assert.equal((await names(page))[0], "a11y-audit");
    await tabTo(page.getByLabel("Search decisions"));
    await page.keyboard.type("Multi-Stage SHRINK");
    const found = user.events("prompt").filter(({ text }) => text === ASKS.docker).length;
    assert.deepEqual(await texts(page, "#decisions [role=status]"), [`Showing 10 of ${found}`]);
    await tabTo(page.getByRole("button", { name: "Show more decisions" }));
    await page.keyboard.press("Enter");
    await page.keyboard.press("Space");
    await page.locator("#decisions li:nth-child(11) .bar").first().waitFor();
    assert.equal(await page.locator("#decisions li").count(), found);
  });

  await check(
    "a phone needs no sideways scrolling",
    month,
    async (page) => {
      await open(page.locator("#decisions details").first());
      assert.ok(await fitsWindow(page));
      if (shots) await page.screenshot({ path: join(shots, "phone.png"), fullPage: true });
    },
    { viewport: { width: 390, height: 800 } },
  );

  const markup = `</script><!-- <b id=bold>$& "x" &amp;</b> \u2028 日本語`;
  const writer = newUser();
  writer.skill("html-tidy", JSON.stringify(`Tidy HTML markup ${markup}`));
  writer.agent("<i id=slanted>", "Reviews italic typography");
  writer.prompt(`tidy this HTML markup ${markup} ${"x".repeat(300)}`);
  await check("markup in prompts, names and descriptions stays text", writer.json(["report"]), async (page) => {
    const opened = await open(page.locator("#decisions details"));
    assert.deepEqual(await texts(opened, "blockquote"), [writer.events("prompt")[0].text]);
    for (const details of await page.locator("#grades details").all()) await open(details);
    assert.ok((await page.locator("#grades").innerText()).includes(`</script><!-- <b id=bold>$& "x" &amp;</b>`));
    assert.ok((await names(page)).includes("<i id=slanted>"));
    assert.equal(await page.locator("#bold, #slanted").count(), 0);
    assert.ok(await fitsWindow(page));
  });

  const newcomer = installCatalog(newUser());
  conversation("s")
    .user(ASKS.sql)
    .skill("sql-review")
    .user("and the rest")
    .skill("docker-slim")
    .user("thanks")
    .save(newcomer);
  newcomer.json(["import"]);
  await check("imported prompts show what would have been caught", newcomer.json(["report"]), async (page) => {
    assert.match(await page.locator("#figures").innerText(), /Would have caught\s+50%\s+1 of 2 imported prompts/);
    await page.getByLabel("Filter decisions").selectOption("Named, and picked");
    assert.match(
      await (await open(page.locator("#decisions details"))).innerText(),
      /suggested sql-review.*No hook saw/s,
    );
  });

  await check("an empty report says what to do", newUser().json(["report"]), async (page) => {
    assert.match(await page.locator("main").innerText(), /No contexts.*cuelog import.*No decisions/s);
    assert.doesNotMatch(await page.locator("main").innerText(), /NaN|undefined/);
  });

  for (const colorScheme of shots ? ["light", "dark"] : []) {
    await check(
      `a screenshot, ${colorScheme}`,
      month,
      async (page) => {
        await open(page.locator("#decisions details").first());
        const { y } = await page.locator("#decisions li:nth-child(4)").evaluate((item) => ({ y: item.offsetTop }));
        const clip = { x: 0, y: 0, width: 1280, height: y };
        await page.screenshot({ path: join(shots, `${colorScheme}.png`), fullPage: true, clip });
      },
      { colorScheme },
    );
  }
} finally {
  await browser.close();
  for (const { root } of users) rmSync(root, { recursive: true, force: true, maxRetries: 5 });
}
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
