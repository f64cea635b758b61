// Whatever takes the place of typed code, it can be had back.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { paste, pick, serveFolder } from "./driver.mjs";
import { BUILD, assertReadable, click, openAddress, openTab, press, texts } from "./harness.mjs";

async function open(t) {
  const host = await serveFolder(path.join(BUILD, "site"));
  t.after(host.close);
  return openAddress(t, host.url, { locale: "en-US" });
}

const codeOf = async (page) => (await texts(page, ".cm-line")).join("\n");

async function type(page, text) {
  await page.locator(".cm-content").focus();
  await press(page, "Control+End");
  await page.keyboard.type(text);
}

/** Java, which the page does not go on to check. */
async function openJava(page, name) {
  await pick(page, `${name}.java`, `class ${name} {}`);
  await page.locator(".cm-line", { hasText: `class ${name} ` }).waitFor();
}

/** The line that stands for each earlier draft. */
async function earlier(page, count) {
  await page.getByText(`Earlier drafts (${count})`).waitFor();
  await page.locator(".drafts").evaluate((list) => (list.open = true));
  await page.locator(".drafts li").nth(count - 1).waitFor();
  return texts(page, ".drafts code");
}

const reopen = (page, text) => page.locator("[name=draft]", { hasText: text }).click();

test("in one tab", async (t) => {
  const page = await open(t);

  await t.test("typing and rubbing out make one draft", async () => {
    await type(page, "a");
    await press(page, "Backspace");
    await type(page, "# typed");
    assert.ok(await page.locator(".drafts").isHidden());
  });

  await t.test("a sample is loaded and edited, and another is loaded", async () => {
    await click(page, "Python");
    await type(page, "# my change");
    await page.locator("[name=sample][value=javascript]").dispatchEvent("click");
    await page.reload();
    await click(page, "Back to my code");
    assert.match(await codeOf(page), /# my change$/);
    assert.equal((await earlier(page, 2))[1], "# typed");
  });

  await t.test("many files in a row push out only files", async () => {
    for (const name of "ABCDEFG") await openJava(page, name);
    const lines = await earlier(page, 6);
    assert.deepEqual([lines[0], lines[3], lines[5]], ["class F {}", "class C {}", "# typed"]);
  });

  await t.test("the list works by keyboard, and brings back the language", async () => {
    await reopen(page, "# typed");
    await page.getByLabel("Language").selectOption("c");
    await paste(page, "pasted over it");
    await page.getByLabel("Language").selectOption("python");
    await page.locator(".drafts summary").press("Enter");
    await page.locator(".drafts li").first().waitFor();
    await press(page, "Tab Enter");
    assert.equal(await codeOf(page), "# typed");
    assert.equal(await page.getByLabel("Language").inputValue(), "c");
  });

  await t.test("an emptied editor stays empty, and its code is in the list", async () => {
    await page.locator(".cm-content").focus();
    await press(page, "Control+a Delete");
    await page.reload();
    await page.locator(".cm-placeholder").waitFor();
    assert.deepEqual((await earlier(page, 8)).slice(0, 2), ["# typed", "pasted over it"]);
  });

  await t.test("a draft is deleted only when that is confirmed", async () => {
    for (const [answer, count] of [["dismiss", 8], ["accept", 7]]) {
      page.once("dialog", (dialog) => dialog[answer]());
      await page.locator("[name=delete]").first().click();
      assert.equal((await earlier(page, count)).includes("# typed"), answer === "dismiss");
    }
  });

  await t.test("the list stays short, stays text, and fits a phone", async () => {
    for (let i = 0; i < 22; i++) await paste(page, `<img src=x> ${i} ${"w".repeat(80)}`);
    await page.setViewportSize({ width: 360, height: 740 });
    assert.match((await earlier(page, 24))[18], /^<img src=x> 2 /);
    await assertReadable(page);
    await click(page, "한국어");
    await page.getByText("이전 코드 (24개)").waitFor();
    await assertReadable(page);
  });
});

test("two tabs each keep their own, and list the other's", async (t) => {
  const first = await open(t);
  await type(first, "# both");
  const second = await openTab(first);
  await type(second, ", then second");
  assert.deepEqual(await earlier(second, 1), ["# both"]);
  await type(first, ", then first");
  await second.locator(".drafts code", { hasText: "then first" }).waitFor();
  for (const page of [second, first]) await page.reload();
  assert.equal(await codeOf(first), "# both, then first");
  assert.equal(await codeOf(second), "# both, then second");
  assert.deepEqual(await earlier(first, 1), ["# both, then second"]);
});

const V1 = JSON.stringify({
  draft: { code: "# 뱀\nprint(1)", file: "뱀.py", language: "python" },
  replaced: { code: "int mine;", file: "mine.txt", language: "cpp" },
  locale: "ko",
});

/** Runs in the page. */
function fillStorage() {
  for (let size = 1 << 23, key = 0; size >= 1; ) {
    try {
      localStorage.setItem(key++, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

for (const isFull of [false, true]) {
  test(`what baem.v1 holds opens whole${isFull ? ", with no room to move it" : ""}`, async (t) => {
    const page = await open(t);
    page.expected = /beforeunload/;
    page.on("dialog", (dialog) => dialog.accept());
    await page.evaluate((old) => localStorage.setItem("baem.v1", old), V1);
    if (isFull) await page.evaluate(fillStorage);
    const shown = async () => ({
      code: await codeOf(page),
      file: await page.locator(".code .name").innerText(),
      language: await page.getByLabel("언어").inputValue(),
    });
    await page.reload();
    await page.reload();
    assert.deepEqual(await shown(), JSON.parse(V1).draft);
    await page.getByText("이전 코드 (1개)").click();
    await reopen(page, "mine.txt");
    assert.deepEqual(await shown(), JSON.parse(V1).replaced);
    assert.equal(await page.evaluate(() => localStorage.getItem("baem.v1")), isFull ? V1 : null);
  });
}

test("full storage is told, until a draft is deleted", async (t) => {
  const page = await open(t);
  page.on("dialog", (dialog) => dialog.accept());
  await paste(page, "# old ".repeat(99));
  await page.evaluate(fillStorage);
  await paste(page, "# new");
  await page.getByRole("alert").getByText("storage is full").waitFor();
  await earlier(page, 1);
  await page.locator("[name=delete]").click();
  await page.locator(".unkept").waitFor({ state: "hidden" });
  await page.reload();
  assert.equal(await codeOf(page), "# new");
});

test("refused storage is told, and the drafts last while the tab does", async (t) => {
  const page = await open(t);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  await page.reload();
  await type(page, "# typed");
  await page.getByRole("alert").getByText("does not let the page save").waitFor();
  await openJava(page, "A");
  assert.deepEqual(await earlier(page, 1), ["# typed"]);
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).accept();
});
