// Drives `--format html` in headless Chromium. KNIGHT names the binary, CHROMIUM the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

const knight = (words) => execFileSync(process.env.KNIGHT ?? "knight", words.split(" "), { maxBuffer: 1 << 28 }).toString();

async function open(t, words, options = {}) {
  const page = await browser.newPage({ offline: true, ...options });
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => troubles.push(request.url()));
  t.after(() => assert.deepEqual(troubles, []));
  await page.setContent(knight(`${words} --format html`));
  return page;
}

const status = (page) => page.textContent("#status");
const place = async (page) => (await page.getAttribute("#knight", "transform")).match(/translate\((.*?)\)/)[1];

test("the buttons and the slider walk the tour", async (t) => {
  const page = await open(t, "3 4");
  assert.equal(await status(page), "Step 0 of 11: a3");
  await page.click("#next");
  await page.click("#next");
  await page.click("#back");
  assert.deepEqual([await status(page), await place(page)], ["Step 1 of 11: c2", "2 1"]);
  assert.equal(await page.locator(".visit:visible").count(), 1);
  const { width, height } = await page.locator("#scrub").boundingBox();
  await page.click("#scrub", { position: { x: width - 2, y: height / 2 } });
  assert.equal(await status(page), "Step 11 of 11: a2");
});

test("the keyboard follows a route, revisits included", async (t) => {
  const page = await open(t, "a1 b3 --closed");
  for (const [key, square] of [["ArrowRight", "1 of 2: b3"], ["End", "2 of 2: a1"], ["ArrowRight", "2 of 2: a1"], ["ArrowLeft", "1 of 2: b3"], ["Home", "0 of 2: a1"]]) {
    await page.keyboard.press(key);
    assert.equal(await status(page), `Step ${square}`);
  }
  await page.keyboard.press("+");
  assert.equal(await page.inputValue("#speed"), "10");
});

test("it plays, pauses, and stops at the end", async (t) => {
  const page = await open(t, "8 8 --base 1");
  await page.keyboard.press("Space");
  await page.waitForFunction(() => Number(document.getElementById("scrub").value) > 0);
  await page.click("#play");
  const paused = await status(page);
  await page.waitForTimeout(500);
  assert.equal(await status(page), paused);
  await page.selectOption("#speed", "1000");
  await page.click("#play");
  await page.getByText("Step 64 of 64").waitFor();
  assert.equal(await page.textContent("#play"), "Play");
});

for (const [reducedMotion, glides] of [["reduce", false], ["no-preference", true]]) {
  test(`with motion set to ${reducedMotion} the knight ${glides ? "glides" : "hops"}`, async (t) => {
    const page = await open(t, "8 8", { reducedMotion });
    await page.click("#play");
    const places = [];
    while (places.length < 10) places.push(await page.waitForTimeout(60).then(() => place(page)));
    assert.equal(places.some((text) => text.includes(".")), glides);
  });
}

for (const board of ["8 8", "3 40", "40 3", "200 200"]) {
  test(`${board} fits a phone`, async (t) => {
    const page = await open(t, board, { viewport: { width: 320, height: 568 }, hasTouch: true });
    for (const part of ["svg", "#play", "#speed", "#scrub"]) {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      assert.ok(x >= 0 && y >= 0 && x + width <= 320 && y + height <= 568 && height >= 30, part);
    }
    await page.tap("#next");
    assert.match(await status(page), /^Step 1 /);
  });
}
