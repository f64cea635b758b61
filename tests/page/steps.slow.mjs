// Stepping through a program: on the page, and in a saved one.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { checking, paste, pick, revealAll, serveFolder } from "./driver.mjs";
import {
  BAEM, BUILD, PATIENCE, ROOT, assertReadable, assertText, click, folder, openAddress, openFile,
  press, texts,
} from "./harness.mjs";

const PHONE = { width: 320, height: 640 };
const sample = (name) => fs.readFileSync(path.join(ROOT, "samples", name), "utf8");
const textOf = async (page, selector) => (await texts(page, selector))[0].trim();
const boards = (page) => page.$$eval(".trace .board", (all) => all.map((one) => one.ariaLabel));

/** Each variable that is marked as changed, with its roles and its value. */
const changed = (page) =>
  page.$$eval(".variables .changed", (all) =>
    all.map((one) =>
      [...one.querySelectorAll("code, em, samp")].map((part) => part.textContent).join(" "),
    ),
  );

/** By keyboard, a line at a time from where it is. Returns how many that took. */
async function stepToDeparture(page) {
  await page.locator(".trace").focus();
  let count = 0;
  for (; !(await page.locator(".now.there").count()); count++) {
    assert.ok(count < 200, "it has gone past the departure");
    await press(page, "ArrowRight");
  }
  return count;
}

test("the page steps through a program", async (t) => {
  const host = await serveFolder(path.join(BUILD, "site"));
  t.after(host.close);
  const viewport = { width: 1440, height: 900 };
  const page = await openAddress(t, host.url, { locale: "en-US", viewport });
  const run = async (game) => {
    await page.fill("#own-input", game);
    await checking(page, () => press(page, "Control+Enter"));
  };

  for (const [name, second, line, differing] of [
    ["mistakes/apple-cell-unmarked.cpp", 1, /board\[nx\]\[ny\] == 1/, "head (1,2), body (1,1)"],
    ["drafts/tail-left-as-apple.js", 5, /'A'/, "head (1,2), body (1,2) (2,2) (2,3) (1,3)"],
    ["drafts/pops-the-head.py", 2, /snake\.pop\(\)/, "head (2,2), body (2,2) (1,1)"],
  ]) {
    await t.test(`to the departure of ${name}, whose line is marked only on request`, async () => {
      await pick(page, path.basename(name), sample(name));
      await page.getByText("The game starts").waitFor({ timeout: 3 * PATIENCE });
      // The steps do not wait for the search for a fix, which takes far longer.
      await page.$eval("[name=stop]", (stop) => stop.hidden || stop.click());
      assert.equal(await page.locator(".result .player").count(), 0);
      assert.ok((await stepToDeparture(page)) > 3);
      await assertText(page, ".when b", `End of second ${second}`);
      const [own, right] = await boards(page);
      assert.equal(own, differing);
      assert.notEqual(right, differing);
      assert.equal(await page.locator(".faulty, .departs").count(), 0);
      assert.doesNotMatch(await textOf(page, ".runs-next"), line);
      assert.doesNotMatch(await textOf(page, ".told-here"), /Line/);

      await revealAll(page);
      await page.locator(".trace").focus();
      await press(page, "Home");
      await stepToDeparture(page);
      assert.match(await textOf(page, ".runs-next"), line);
      assert.match(await textOf(page, ".listing .departs[aria-current]"), line);
    });
  }

  await t.test("by second, by line and by slider, with the changes and the tests", async () => {
    await page.locator(".trace [type=range]").fill("0");
    await assertText(page, ".when b", "Before the game");
    await click(page, "Next second");
    await press(page, "Shift+ArrowRight Shift+ArrowRight Shift+ArrowLeft");
    await assertText(page, ".when b", "End of second 1");
    assert.deepEqual((await changed(page)).slice(0, 2), ["d heading 1", "time clock 1"]);
    await click(page, "Next line");
    assert.deepEqual(await changed(page), ["time clock 2"]);
    await press(page, "ArrowRight ArrowRight ArrowRight ArrowLeft");
    assert.match(await textOf(page, ".runs-next"), /^if nx < 0/);
    await assertText(page, ".tests li:nth-child(2) > *", "nx >= n", "false", "nx = 1, n = 2");
    await click(page, "Play");
    await page.locator(".trace:not(.playing) .now.there").waitFor();
    await press(page, "End");
    await assertText(page, ".told-here", "The program answers 4. The right answer is 5.");
  });

  await t.test("on an input that is typed, even during the search", async () => {
    await click(page, "Check");
    await page.getByText("The game starts").waitFor();
    await page.fill("#own-input", "예제 입력\n7 0 1 9 D");
    await click(page, "Run on this input");
    await page.locator(".on").getByText("7  0  1  9 D").waitFor();
    await press(page, "End");
    await assertText(page, ".told-here", "The program answers 7, which is right.");
    assert.ok(await page.locator(".trace [name=mark]").isHidden());
    await run("4\n1\n9 9\n0\n");
    assert.match(await textOf(page, ".objection"), /:3: /);
    await run("");
    assert.notEqual(await textOf(page, ".objection"), "");
    await click(page, "Back to the failing input");
    await page.getByText("Failing input:").waitFor();
  });

  await t.test("on a phone in the dark, and on the same step in Korean", async () => {
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: "dark" });
    await press(page, "Shift+ArrowRight Shift+ArrowRight");
    await click(page, "한국어");
    await page.locator(".when").getByText("2초 끝").waitFor();
    assert.ok(await page.locator(".listing [aria-current]").isVisible());
    await assertReadable(page);
    await click(page, "English");
    await page.setViewportSize(viewport);
  });

  await t.test("an edit outdates it, until the code is run again", async () => {
    const mended = sample("drafts/pops-the-head.py").replace("snake.pop()", "snake.popleft()");
    await paste(page, mended);
    await page.getByText("Out of date").waitFor();
    assert.equal(await page.locator(".runs-next").count(), 0);
    assert.match(await page.locator(".listing").innerText(), /snake\.pop\(\)/);
    await run("2 1 1 2 3 1 D 2 D 3 D");
    await press(page, "End");
    await assertText(page, ".told-here", "The program answers 5, which is right.");
    assert.ok(await page.locator(".outdated").isHidden());
  });

  await t.test("a right program is offered the first sample", async () => {
    await page.fill("#own-input", "");
    await checking(page, () => click(page, "Check"));
    await checking(page, () => click(page, "Run on this input"));
    await press(page, "End");
    await assertText(page, ".told-here", "The program answers 9, which is right.");
  });
});

test("a saved page has the same view, and code stays text", async (t) => {
  const [source, html] = ["a.py", "steps.html"].map((name) => path.join(folder, name));
  const markup = "</script><img src=x>";
  fs.writeFileSync(source, `${sample("drafts/digit-for-letter.py")}\nword = "${markup}"\npass\n`);
  const done = spawnSync(BAEM, ["--lang=en", "trace", source, "-o", html], { encoding: "utf8" });
  assert.equal(done.status, 0, done.stderr);
  const page = await openFile(t, html, { viewport: PHONE });
  assert.match(await textOf(page, ".listing .departs[aria-current]"), /idx < 1/);
  assert.deepEqual(await texts(page, ".tests li > *"), ["idx < 1", "false", "idx = 1"]);
  await assertReadable(page);
  await press(page, "End");
  assert.deepEqual(await changed(page), [`word '${markup}'`]);
  assert.equal(await page.locator("img").count(), 0);
  await page.setViewportSize({ width: 1280, height: 800 });
  await assertReadable(page);
});
