// The page says of a file what the command's own report says: every sentence, the input, the
// line, the fix, and each second of the steps. For Java, the page is the jar's.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { checkFile, revealAll, serveFolder, verdictOf } from "./driver.mjs";
import { BAEM, BUILD, ROOT, folder, openAddress, openFile, openJar } from "./harness.mjs";

// Some of each kind and language, since a search takes seconds. FILES names others to compare.
const SAMPLES = `right/deque.py right/array.js mistakes/start-unmarked.py
  mistakes/turn-list-overrun.py mistakes/rigid-body.py mistakes/turn-late.js mistakes/growth-late.c
  mistakes/stops-at-last-turn.cpp drafts/two-bugs.py forms/input-file.py forms/never-called.py
  drafts/missing-break.java`;
const FILES = (process.env.FILES ?? SAMPLES).trim().split(/\s+/)
  .map((name) => path.resolve(ROOT, "samples", name));

/** Runs in either page. Times, and a runtime's own wording, are free to differ. */
function readReport() {
  const report = document.querySelector(".report").cloneNode(true);
  for (const part of report.querySelectorAll(".steps, .replay, .quotation")) part.remove();
  const blocks = [...report.querySelectorAll("[data-reveal]")].map(
    (block) => `${block.dataset.reveal} ${block.textContent.replace(/\d+(?= ms)|`/g, "").trim()}`,
  );
  const press = (name) => document.querySelector(`.report [name=${name}]`)?.click();
  const seconds = Number(document.querySelector(".report [type=range]")?.max ?? -1) + 1;
  press("start");
  const replay = Array.from({ length: Math.min(seconds, 50) }, () => {
    const told = [...document.querySelectorAll(".report :is(.title, .story, .queue)")];
    const text = told.map((one) => one.textContent).join(" ");
    press("forward");
    return text;
  });
  return { blocks, replay };
}

/** Runs in either page: where the steps open, and then the first seconds. */
function readSteps() {
  const read = () => [
    ...[...document.querySelectorAll(".trace :is(.when, .now)")].map((one) => one.textContent),
    ...[...document.querySelectorAll(".trace .board")].map((one) => one.ariaLabel),
  ];
  const opening = read();
  const slider = document.querySelector(".trace [type=range]");
  slider.value = 0;
  slider.dispatchEvent(new Event("input"));
  const next = document.querySelector(".trace [name=next]");
  return [opening, ...Array.from({ length: 10 }, () => (next.click(), read()))];
}

test("the page and the command agree", async (t) => {
  const host = await serveFolder(path.join(BUILD, "site"));
  t.after(host.close);
  const site = await openAddress(t, host.url, { locale: "en-US" });
  const jar = await openAddress(t, (await openJar(t)).url, { locale: "en-US" });
  jar.expected = /net::ERR_/; // the jar ends before its tab
  const seen = [];
  for (const file of FILES) {
    await t.test(path.basename(file), async (inner) => {
      const [name, html] = [path.basename(file), path.join(folder, "report.html")];
      const words = ["--lang", "en", "check", name, "--reveal", "fix", "--json", "-o", html];
      const [page, began] = [name.endsWith(".java") ? jar : site, performance.now()];
      const command = JSON.parse(spawnSync(BAEM, words, { cwd: path.dirname(file) }).stdout);
      const times = [performance.now() - began, await checkFile(page, name, fs.readFileSync(file))];
      inner.diagnostic(`the command and the page took ${times.map(Math.round).join(" and ")} ms`);
      await revealAll(page);
      await page.locator(".result .player > script").waitFor({ state: "detached" });
      assert.equal(await verdictOf(page), command.verdict);
      const passed = command.stages.findIndex((stage) => !stage.passed);
      assert.equal(await page.locator(".stages .passed").count(),
                   passed < 0 ? command.stages.length : passed);
      const report = await openFile(inner, html);
      assert.deepEqual(await page.evaluate(readReport), await report.evaluate(readReport));
      if (command.departure) {
        await page.locator(".trace .now.there").waitFor();
        assert.deepEqual(await page.evaluate(readSteps), await report.evaluate(readSteps));
      }
      seen.push(command);
    });
  }
  if (process.env.FILES) return;
  const mended = new Set(seen.filter(({ patch }) => patch).map(({ language }) => language));
  assert.deepEqual([...mended].sort(), ["c", "cpp", "java", "javascript", "python"],
                   "fixes were compared");
  assert.ok(seen.filter(({ own_snake: snake }) => snake).length >= 3, "and own snakes");
});
