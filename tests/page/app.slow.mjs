// The page as one file, opened from disk with no network.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { checkFile, checking, paste, pick, revealAll, verdictOf } from "./driver.mjs";
import {
  BUILD, ROOT, assertReadable, assertText, click, openFile, press, texts,
} from "./harness.mjs";

const ONE_FILE = path.join(BUILD, "baem.html");
const PHONE = { width: 360, height: 740 };
const sample = (name) => fs.readFileSync(path.join(ROOT, "samples", name), "utf8");
const codeOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage[`baem.v2.${sessionStorage["baem.v2.tab"]}`]).code);

test("the file is small enough for a chat, and has its licences", () => {
  const html = fs.readFileSync(ONE_FILE, "utf8");
  assert.ok(fs.statSync(ONE_FILE).size <= 12e6);
  for (const name of ["pyodide", "@codemirror/view", "quickjs-emscripten-core", "wasi-libc"])
    assert.match(html, new RegExp(`^== .*${name}`, "m"));
  assert.ok(html.includes("Mozilla Public License Version 2.0"));
});

test("a learner's visit", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openFile(t, ONE_FILE, { locale: "en-GB", permissions });
  const notice = () => page.locator("#check-view .notice").innerText();

  await t.test("an empty editor, and text in no language, are told what to do", async () => {
    await checking(page, () => click(page, "Check"));
    assert.match(await notice(), /no code yet/);
    await paste(page, "hello");
    await checking(page, () => press(page, "Control+Enter"));
    assert.match(await notice(), /Which language/);
  });

  await t.test("other languages are told at once what they need", async () => {
    await paste(page, sample("right/Snake.java"));
    await page.getByText("Java needs baem.jar").waitFor();
    assert.match(await notice(), /where you got this file[^]*java -jar baem\.jar Main\.java/);
    await paste(page, "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }");
    await page.getByText("Go needs the baem command").waitFor();
    assert.match(await notice(), /baem check main\.go/);
    await paste(page, sample("right/queue.cpp"));
    await page.getByText("no room for a compiler").waitFor();
  });

  await t.test("a sample is checked with one click, and at first shows only an input", async () => {
    await checking(page, () => click(page, "Python"));
    assert.equal(await verdictOf(page), "WA");
    await assertText(page, ".stages [aria-current]", "bite");
    await page.locator(".result .own .board").waitFor();
    assert.equal(await page.locator(".result [data-reveal]:not([data-reveal=input])").count(), 0);
    await click(page, "Copy");
    await page.getByText("Copied").waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, (await texts(page, ".failing pre"))[0]);
  });

  await t.test("the cause, the line and the fix are each one key further", async () => {
    await page.getByRole("button", { name: "Show the cause" }).focus();
    await press(page, "Enter");
    assert.match((await texts(page, ".finding"))[0], /start-unmarked/);
    assert.equal(await page.locator(".faulty").count(), 0);
    await press(page, "Enter");
    const [quoted] = await texts(page, ".source pre");
    assert.equal((await texts(page, ".faulty"))[0].trim(), quoted.trim());
    assert.ok(await page.locator(".change pre").isHidden());
    await press(page, "Enter");
    assert.match(await page.locator(".change pre").innerText(), /^\+.*board\[/m);
  });

  await t.test("it speaks Korean at a click, and fits a phone in the dark", async () => {
    await page.setViewportSize(PHONE);
    await assertReadable(page);
    await page.emulateMedia({ colorScheme: "dark" });
    const slider = page.locator(".result [type=range]:visible").first();
    await slider.fill("1");
    await click(page, "한국어");
    await page.getByText("틀렸습니다", { exact: true }).waitFor();
    await page.getByRole("button", { name: "재생" }).waitFor();
    assert.equal(await slider.inputValue(), "1", "the replay is where it was");
    assert.ok(await page.locator(".change pre").isVisible());
    await assertReadable(page);
    await click(page, "English");
  });

  await t.test("after an edit, Ctrl-Enter shows the stages that now pass", async () => {
    await paste(page, `${await codeOf(page)}`.replace("time = 0", "time = 0; board[0][0] = 2"));
    await page.getByText("The code has changed").waitFor();
    await checking(page, () => press(page, "Control+Enter"));
    assert.equal(await verdictOf(page), "AC");
    await assertText(page, ".stages .new", "bite", "tail", "large games");
    assert.equal(await page.locator(".faulty").count(), 0);
  });

  await t.test("Tab passes through the editor, and indents once it is typed in", async () => {
    const code = await codeOf(page);
    await page.getByRole("button", { name: "Open a file" }).focus();
    while (!(await page.locator(".cm-content:focus").count())) await press(page, "Tab");
    await press(page, "Tab");
    assert.deepEqual([await texts(page, ":focus"), await codeOf(page)], [["Check"], code]);
    await press(page, "Shift+Tab Control+Home Tab");
    assert.equal(await codeOf(page), `    ${code}`);
  });

  await t.test("Stop in the search says so, and another program gains no stages", async () => {
    await pick(page, "a.js", sample("mistakes/turn-late.js"));
    await page.getByText("Looking for the line:").waitFor();
    await page.locator("[name=stop]").dispatchEvent("click");
    assert.match(await notice(), /Stopped[^]*did not finish/);
    assert.equal(await verdictOf(page), "WA");
    await paste(page, sample("right/array.js"));
    await checking(page, () => press(page, "Control+Enter"));
    assert.equal(await verdictOf(page), "AC");
    assert.deepEqual([await texts(page, ".gain"), await texts(page, ".stages .new")], [[""], []]);
  });

  await t.test("Stop ends an endless loop, and the next check works", async () => {
    await paste(page, "for (;;) console.log;");
    await page.getByLabel("Language").selectOption("javascript");
    await click(page, "Check");
    await page.getByText("runs so far").waitFor();
    await click(page, "Stop");
    assert.match(await notice(), /Stopped/);
    await checkFile(page, "a.js", "let a = 1;\nlet b = (;\n");
    assert.equal(await verdictOf(page), "CE");
    assert.match((await texts(page, ".quotation"))[0], /a\.js:2/);
  });

  await t.test("a name, and what a program prints, stay text", async () => {
    const markup = "</pre></script><img src=x onerror=alert(1)>";
    await checkFile(page, "<img src=x>.py", `print("${markup}"); raise Exception("${markup}")`);
    await revealAll(page);
    assert.ok((await page.locator(".result").innerText()).includes(markup));
    assert.equal(await page.locator("img").count(), 0);
    await assertReadable(page);
  });

  await t.test("a dropped file may be in CP949 or UTF-16, or be a notebook", async () => {
    const drop = (name, bytes) =>
      page.evaluate(([fileName, data]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(data)], fileName));
        const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
        document.querySelector(".cm-content").dispatchEvent(event);
      }, [name, [...bytes]]);
    const source = ["# 뱀 똠\n", "print(input("];
    const cells = [{ cell_type: "code", source }];
    for (const [name, bytes] of [
      ["a.py", Buffer.from("# \xb9\xec \x8c\x63\r\nprint(input(", "latin1")],
      ["b.py", Buffer.from(`\uFEFF${source.join("")}`, "utf16le")],
      ["c.ipynb", Buffer.from(JSON.stringify({ cells, nbformat: 4 }))],
    ]) {
      await checking(page, () => drop(name, bytes));
      assert.equal((await codeOf(page)).trim(), source.join(""), name);
    }
  });

  await t.test("the draft survives a reload and a sample, and is in no link", async () => {
    await paste(page, "# mine");
    await pick(page, "Main.java", "class Main {}");
    await page.getByText("Java needs").waitFor();
    await page.reload();
    await click(page, "Back to my code");
    await assertText(page, ".cm-line", "# mine");
    assert.equal(new URL(page.url()).hash, "");
  });
});

test("the other views, on a phone and in Korean by the browser's setting", async (t) => {
  const fragment = "#v1/game/6.3.3-4.2-5.5-3.3.3-D.15-L.17-D";
  const page = await openFile(t, ONE_FILE, { locale: "ko-KR", viewport: PHONE, fragment });

  await t.test("a link holds a game", async () => {
    await page.getByText("정답: 9").waitFor();
    await page.locator(".answers .board").click();
    await press(page, "End");
    await assertText(page, ".clock", "9초 / 9초");
    await assertReadable(page);
  });

  await t.test("pasted games are answered, and only they go into the link", async () => {
    await page.locator("#pasted").fill("예제 입력 1\n2\n0\n1\n1 D\n\n예제 입력 2\n5 0 1 9 L\n");
    await page.waitForURL(/#v1\/game\/2\.0\.1\.1-D\.\.5\.0\.1\.9-L$/);
    await page.reload();
    await page.locator(".answers .board").nth(1).waitFor();
    await assertText(page, ".answer b", "정답: 3", "정답: 5");
    await assertText(page, ".share > *", "이 입력 복사", "2\n0\n1\n1 D\n\n5\n0\n1\n9 L");
  });

  await t.test("a bad game is refused by its line", async () => {
    await page.locator("#pasted").fill("4\n1\n9 9\n0\n");
    await page.getByRole("alert").getByText("입력:3:").waitFor();
    assert.equal(await page.locator(".answer").count(), 0);
    await page.locator("#pasted").fill("4\n0\n2\n2 D\n1 D\n");
    await page.getByRole("alert").getByText("입력:5:").waitFor();
    assert.doesNotMatch(await page.locator(".remarks").innerText(), /--/, "it has no options");
    const markedLine = () => page.locator("#pasted").evaluate((box) => {
      const style = getComputedStyle(box);
      const line = parseFloat(style.backgroundPositionY) / parseFloat(style.lineHeight) + 1;
      return style.backgroundImage === "none" ? 0 : line;
    });
    assert.equal(await markedLine(), 5);
    await page.locator("#pasted").fill("입력: 4\n0\n1\n9 D\n");
    await page.getByText("정답: 4").waitFor();
    assert.equal(await markedLine(), 0);
  });

  await t.test("the limits of its replays are told", async () => {
    await page.locator("#pasted").fill(`30000 0 0\n${"2 0 1 1 D\n".repeat(10)}`);
    await page.getByText("10000초부터 보여 줍니다").waitFor();
    await page.getByText("재생은 앞의 10개까지만").waitFor();
    assert.equal(await page.locator(".answer").count(), 11);
  });

  await t.test("each mistake has its replay and its link", async () => {
    await page.getByRole("link", { name: "흔한 실수" }).click();
    await page.locator("[data-mistake=tail-first] summary").click();
    await page.waitForURL(/#v1\/mistakes\/tail-first$/);
    await page.reload();
    await page.locator("[open] .board").nth(1).waitFor();
    assert.ok((await page.locator("[data-mistake] > .player").count()) >= 29);
    assert.doesNotMatch((await texts(page, ".catalogue p")).join(), /`| --[a-z]/);
    await assertReadable(page);
  });

  await t.test("a link to an unknown mistake, or of another version, says so", async () => {
    for (const [hash, state] of [
      ["v1/mistakes/none-such", "visible"], ["v1/mistakes", "hidden"], ["v9/game/2.0.0", "visible"],
    ]) {
      await page.evaluate((to) => (location.hash = to), hash);
      await page.getByText("알 수 없는 링크").waitFor({ state });
    }
    await assertReadable(page);
  });
});
