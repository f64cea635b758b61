// The pages that `baem show` writes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import {
  BAEM, ROOT, assertReadable, assertText, click, folder, openFile, press, texts,
} from "./harness.mjs";

const sample = (number) => path.join(ROOT, `examples/sample-${number}.in`);

const baem = (words, input = "") =>
  execFileSync(BAEM, ["--lang", "en", ...words], { input, encoding: "utf8" });

function open(t, words, { input, edit = (html) => html, ...options } = {}) {
  const file = path.join(folder, "game.html");
  baem(["show", ...words, "-o", file], input);
  fs.writeFileSync(file, edit(fs.readFileSync(file, "utf8")));
  return openFile(t, file, options);
}

test("the buttons, the keys and the timeline move through the game", async (t) => {
  const page = await open(t, [sample(1)]);
  const assertAt = (second) => assertText(page, ".clock", `Second ${second} of 9`);
  const moves = [
    ["End", "End", 9],
    ["Step back", "ArrowLeft", 8],
    ["Previous event", "p", 5],
    ["Start", "Home", 0],
    ["Next event", "n", 3],
    ["Step forward", "ArrowRight", 4],
  ];
  for (const [, key, second] of moves) await press(page, key).then(() => assertAt(second));
  for (const [name, , second] of moves) await click(page, name).then(() => assertAt(second));
  await page.getByRole("slider").fill("7");
  await press(page, "ArrowLeft");
  await assertAt(6);
  const marks = await page.$$eval(".events line", (all) => all.map((one) => one.classList[0]));
  assert.deepEqual(marks, ["turn", "apple", "end"]);
});

test("it plays to the end and stops", async (t) => {
  const page = await open(t, [sample(2)]);
  await press(page, "Minus Minus Space");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.getByLabel("Speed").selectOption("256");
  await page.getByRole("button", { name: "Play" }).waitFor();
  await assertText(page, ".clock", "Second 21 of 21");
});

test("the phases of a second come in the order of the rules", async (t) => {
  const page = await open(t, [], { input: "4 1 1 2 2 1 D 3 L" });
  const state = async () => [
    ...(await texts(page, ".phases [aria-current]")),
    (await texts(page, ".queue li")).join(""),
    await page.locator(".board .apple").count(),
    ...(await texts(page, ".input .now")),
  ];
  await press(page, "s");
  for (const expected of [
    ["1 head", "(1,1)", 1],
    ["2 collision", "(1,1)", 1],
    ["3 apple/tail", "(1,2)(1,1)", 0, "1 2"],
    ["4 turn", "(1,2)(1,1)", 0, "1 2", "1 D"],
    ["1 head", "(1,2)(1,1)", 0],
  ]) {
    await press(page, "ArrowRight");
    assert.deepEqual(await state(), expected);
  }
  await assertText(page, ".turns [aria-current]", "3 L");
});

test("under every mistake the page tells the story that the frames tell", async (t) => {
  const mistakes = baem(["mistakes", "--json"]).trim().split("\n").map(JSON.parse);
  const page = await open(t, [sample(1)]);
  for (const { id, input } of mistakes) {
    const frames = baem(["show", "--mistake", id], input);
    baem(["show", "--mistake", id, "-o", path.join(folder, "game.html")], input);
    await page.reload();
    const told = await page.evaluate(() => {
      const slider = document.querySelector("[type=range]");
      return Array.from({ length: Number(slider.max) + 1 }).flatMap(() => {
        const stories = [...document.querySelectorAll(".story")].map((one) => one.textContent);
        document.querySelector("[name=forward]").click();
        return stories;
      });
    });
    assert.deepEqual(told, frames.match(/(?<=^ {2}(Right game|With the mistake): ).*/gm), id);
    await assertText(page, ".mark span", frames.trim().split("\n").at(-1));
  }
});

test("a button goes to where two games part", async (t) => {
  const page = await open(t, [sample(3), "--mistake", "tail-first"]);
  await click(page, "Go to that second");
  await assertText(page, ".clock", "Second 13 of 21");
  const heads = await page.$$eval(".board > use", (all) => all.map((one) => one.classList[0]));
  assert.deepEqual(heads, ["fatal", "head"]);
});

test("the longest game", async (t) => {
  const page = await open(t, [path.join(ROOT, "tests/page/longest.in")]);
  await page.getByRole("slider").fill("9999");
  await assertText(page, ".queue li:first-child", "(1,100)");
  await assertText(page, ".length", "101");
  await click(page, "+85");
  assert.equal(await page.locator(".queue li").count(), 101);
  await assertReadable(page);
});

test("a late stretch of a huge game follows the head", async (t) => {
  const input = "1000000000 1 3 1000000000 2 999999999 D 999999999999999999 L";
  const page = await open(t, ["--from", "999999999", "--to", "1000000001", "--window", "5"], {
    input,
  });
  assert.equal(await page.locator(".board .apple").count(), 1);
  await press(page, "End");
  await assertText(page, ".clock", "Second 1000000001 of 1999999999");
  await assertText(page, ".queue li", "(3,1000000000)", "(2,1000000000)");
  await assertText(page, ".turns [aria-current]", "999999999999999999 L");
  assert.match(await page.locator(".board .head").getAttribute("transform"), /^translate\(4 2\)/);
});

test("seconds beyond 2^53 stay exact", async (t) => {
  // A game that gets there takes ten million lines of input.
  const edit = (html) => html.replace('"first":"0"', '"first":"9007199254740993"');
  const page = await open(t, [sample(1)], { edit });
  await assertText(page, ".clock", "Second 9007199254740993 of 9");
});

test("many players share a page, and a hidden one waits until it is opened", async (t) => {
  const edit = (html) =>
    html.replace(/<div class="player">.*/, "$&<details><summary>More</summary>$&</details>");
  const page = await open(t, [sample(1)], { edit });
  await assertText(page, ".clock", "Second 0 of 9");
  await page.getByText("More").click();
  await page.locator("details .board").click();
  await press(page, "End");
  await assertText(page, ".clock", "Second 0 of 9", "Second 9 of 9");
});

test("a file's name stays text", async (t) => {
  const name = "<i>{{body}} & 뱀.in";
  fs.copyFileSync(sample(1), path.join(folder, name));
  await assertText(await open(t, [path.join(folder, name)]), "h1", `baem ${name}`);
});

test("a screen reader gets Korean names, and the story of each step", async (t) => {
  const page = await open(t, [sample(1), "--lang", "ko"]);
  await click(page, "다음 이벤트");
  assert.equal(await page.locator("html").getAttribute("lang"), "ko");
  assert.equal(await page.getByRole("slider").getAttribute("aria-valuetext"), "3초 / 9초");
  assert.equal(await page.getByRole("img", { name: "보드: 머리 (1,4), 길이 1" }).count(), 1);
  assert.match((await texts(page, "[aria-live=polite]"))[0], /이제 남쪽을 봅니다/);
  assert.doesNotMatch(await page.content(), /\{\{/);
});

test("two games fit a phone, in the dark", async (t) => {
  const phone = { viewport: { width: 320, height: 640 }, colorScheme: "dark" };
  const page = await open(t, [sample(3), "--mistake", "tail-first"], phone);
  await press(page, "m s");
  await assertReadable(page);
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.ok(background.match(/\d+/g).every((channel) => channel < 64), background);
});

test("on a phone both queues are whole, and no number is small", async (t) => {
  const words = [sample(3), "--mistake", "tail-first", "--lang", "ko"];
  const page = await open(t, words, { viewport: { width: 390, height: 844 } });
  const controlsAt = async () => (await page.locator(".controls").boundingBox()).y;
  const before = await controlsAt();
  await press(page, "m");
  assert.equal(await page.locator(".queue li").count(), 12);
  await assertReadable(page);
  assert.equal(await controlsAt(), before, "the controls stay under the finger");
});

for (const language of ["en", "ko"]) {
  test(`a laptop shows the boards, the controls and the mark at once: ${language}`, async (t) => {
    const words = [sample(3), "--mistake", "tail-first", "--lang", language];
    const page = await open(t, words, { viewport: { width: 1366, height: 650 } });
    await press(page, "m");
    const bottoms = await page.$$eval(".board, .story, .queue, .controls, .mark", (all) =>
      all.map((one) => one.getBoundingClientRect().bottom),
    );
    assert.ok(Math.max(...bottoms) <= 650, String(bottoms));
    await assertReadable(page);
  });
}

test("the keys do what the help line says, whatever was clicked last", async (t) => {
  const page = await open(t, [sample(3), "--mistake", "tail-first"]);
  assert.match((await texts(page, ".help .key:visible")).join(), /M the marked second/);
  await page.getByLabel("Speed").focus();
  await page.getByLabel("Speed").selectOption("1");
  await press(page, "ArrowRight ArrowRight");
  await assertText(page, ".clock", "Second 2 of 21");
  assert.equal(await page.getByLabel("Speed").inputValue(), "1");
  for (const control of [page.getByTitle("Step back"), page.getByRole("checkbox")]) {
    await control.click();
    await press(page, "Space");
    assert.equal(await page.locator(".playing").count(), 1);
    await press(page, "Space");
  }
  assert.ok(await page.getByRole("checkbox").isChecked());
});

test("Space still works a control that Tab reached", async (t) => {
  const page = await open(t, [sample(1)]);
  await press(page, "End Tab Tab Space");
  await assertText(page, ".clock", "Second 0 of 9");
});

test("phase by phase, the mark is the collision test", async (t) => {
  const page = await open(t, [sample(3), "--mistake", "tail-first"]);
  await press(page, "s");
  await click(page, "Go to that second");
  await assertText(page, ".phases [aria-current]", "2 collision");
});

test("an early turn is told before the move", async (t) => {
  const page = await open(t, ["--mistake", "turn-early"], { input: "5 0 1 1 D" });
  for (const [keys, told] of [
    ["ArrowRight", /^The snake turns right[^.]*\. The head moves to \(2,1\)[^.]*\.$/],
    ["s", /^The snake turns right[^.]*\. The head stretches out to \(2,1\)/],
    ["ArrowRight ArrowRight ArrowRight", /^The snake has turned already/],
  ]) {
    await press(page, keys);
    assert.match((await texts(page, ".story"))[1], told);
  }
});

test("a part of a game tells the length and the end of the whole", async (t) => {
  const page = await open(t, [sample(3), "--at", "7"]);
  await assertText(page, ".clock", "Second 7 of 13");
  assert.match((await texts(page, ".ending"))[0], /second 13, when the snake hits itself/);
});

test("the input follows the apples and the turns", async (t) => {
  const page = await open(t, [path.join(ROOT, "tests/page/longest.in")]);
  for (let i = 0; i < 6; i++) {
    await press(page, "n n n n n n n n n n n n");
    const inSight = await page.$$eval(".input [aria-current]", (all) =>
      all.map(({ offsetTop, parentElement: list }) => {
        return offsetTop >= list.scrollTop && offsetTop < list.scrollTop + list.clientHeight;
      }),
    );
    assert.deepEqual(inSight, [true, true]);
  }
});
