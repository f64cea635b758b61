// The pages that `baem check` writes. The solutions are in C, which is the quickest to check.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import {
  BAEM, ROOT, assertReadable, assertText, click, folder, openFile, press, texts,
} from "./harness.mjs";

const sample = (name) => fs.readFileSync(path.join(ROOT, "samples", name), "utf8");

function edited(source, from, to) {
  assert.ok(source.includes(from), from);
  return source.replace(from, to);
}

const RIGHT = sample("right/timestamps.c");
const GROWTH_LATE = sample("mistakes/growth-late.c");
const SWAPPED = sample("mistakes/turns-swapped.c");
const printing = (answer, source = RIGHT) =>
  edited(source, 'printf("%d\\n", play(n));', `int t = play(n); printf("%d\\n", ${answer});`);
const program = (body) => `#include <stdio.h>\nint main(void) { ${body} }\n`;

let reportCount = 0;

/** Checks files with these names and sources. Returns the page, and what baem printed. */
function check(files, { words = [], status = 1, operands = Object.keys(files) } = {}) {
  const cwd = path.join(folder, String(++reportCount));
  for (const [name, source] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    fs.writeFileSync(path.join(cwd, name), source);
  }
  const command = ["check", "--lang=en", "--reveal=cause", ...operands, "-oreport.html", ...words];
  const done = spawnSync(BAEM, command, { cwd, encoding: "utf8" });
  assert.equal(done.status, status, done.stdout + done.stderr);
  return { file: path.join(cwd, "report.html"), printed: done.stdout };
}

/** Every sentence of the explanation is one that the terminal shows too. */
async function assertTerminalAgrees(page, printed, styles) {
  const sentences = await page.$$eval(".report p[data-reveal]", (all) =>
    all.map((one) => [one.className, one.textContent]),
  );
  assert.match(sentences.map(([style]) => style).join(" "), styles);
  const plain = printed.replaceAll("`", "");
  for (const [, sentence] of sentences) assert.ok(plain.includes(`${sentence}\n`), sentence);
}

test("a named mistake is explained, and the steps open where it shows", async (t) => {
  const { file, printed } = check({ "snake.c": GROWTH_LATE });
  const page = await openFile(t, file, { permissions: ["clipboard-read", "clipboard-write"] });
  await assertText(page, ".badge", "wrong answer");
  await assertTerminalAgrees(page, printed, /heading departure .*finding advice/);
  await assertText(page, ".when b", "End of second 1");
  assert.equal(await page.locator(".player, .departs").count(), 0);
  await press(page, "End");
  await assertText(page, ".when b", "End of second 5");
  await click(page, "Copy");
  await page.getByText("Copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n");
});

test("with no clipboard, the button selects the game", async (t) => {
  const page = await openFile(t, check({ "snake.c": SWAPPED }).file);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await click(page, "Copy");
  assert.match(await page.evaluate(() => String(getSelection())), /^2\n0\n\d\n1 [LD]/);
});

for (const [answer, at, mark] of [
  ["t == 7 ? 3 : t", 3, "The program prints 3, but the snake lives until second 7."],
  ["t == 7 ? 99 : t", 7, "The program prints 99, but the game is over in second 7."],
  ["t == 7 ? -5 : t", 0, "The program prints -5, but the snake lives until second 7."],
]) {
  test(`with no name, a group's page marks the right game: ${answer}`, async (t) => {
    const { file } = check({ "snake.c": printing(answer), "broken.c": "?" });
    const page = await openFile(t, file, { fragment: "#file-snake.c" });
    assert.equal(await page.locator(".finding").count(), 0);
    assert.equal(await page.locator(".board").count(), 1);
    await assertText(page, ".clock", `Second ${at} of 7`);
    await assertText(page, ".mark span", mark);
  });
}

test("a crash has its message", async (t) => {
  const { file, printed } = check({ "snake.c": program('fputs("oh no", stderr); return 3;') });
  const page = await openFile(t, file);
  await assertTerminalAgrees(page, printed, /heading detail divergence$/);
  await assertText(page, ".explanation pre", "oh no");
  assert.ok(await page.locator(".mark").isHidden());
  assert.equal(await page.locator(".board:visible").count(), 1, "no seconds, so the replay stays");
});

test("a compile error has its message and its hint, and no game", async (t) => {
  const { file, printed } = check({ "snake.c": "#include <iostream>\nint main() {}\n" });
  const page = await openFile(t, file);
  await assertTerminalAgrees(page, printed, /^advice advice$/);
  assert.match((await texts(page, "pre")).join(), /snake\.c:1.*iostream/);
  assert.equal(await page.locator(".player, .failing").count(), 0);
});

test("an accepted solution keeps its warnings", async (t) => {
  const source = edited(RIGHT, "int n, k, l;", 'int n, k, l; freopen("input.txt", "r", stdin);');
  const page = await openFile(t, check({ "snake.c": source }, { status: 0 }).file);
  await assertText(page, ".badge", "has warnings", "accepted");
  assert.match((await texts(page, ".warning")).join(), /^snake\.c:\d+: .*opens an input file/);
});

test("a group", async (t) => {
  const { file } = check(
    {
      "right.c": RIGHT,
      "notes.txt": "",
      "broken.c": "?",
      "late.c": GROWTH_LATE,
      "김 민수/snake.c": SWAPPED,
      "both.c": printing("t + 1", edited(RIGHT, "'D' ? 1 : 3", "'D' ? 3 : 1")),
      "long.c": printing("t == 10000 ? 5000 : t"),
    },
    { status: 2 },
  );
  const openMembers = (page) => texts(page, "[open] .file");

  await t.test("is sorted by mistake, the commonest first", async (inner) => {
    const page = await openFile(inner, file);
    const sections = await page.$$eval(".summary a", (links) =>
      links.map((link) => {
        const files = document.querySelectorAll(`${link.hash} .file`);
        const count = link.querySelector("b").textContent;
        return [link.hash, count, ...[...files].map((one) => one.textContent)];
      }),
    );
    assert.deepEqual(sections, [
      ["#turns-swapped", "2", "김 민수/snake.c", "both.c"],
      ["#growth-late", "1", "late.c"],
      ["#answer-plus-one", "1", "both.c"],
      ["#unnamed", "2", "broken.c", "long.c"],
      ["#unchecked", "1", "notes.txt"],
      ["#accepted", "1", "right.c"],
    ]);
    assert.match((await texts(page, ".summary p"))[0], /^1 of 7 accepted/);
    assert.match((await texts(page, "#unchecked .detail"))[0], /no code/);
    assert.equal(await page.locator(".board").count(), 0, "no player is built until it is opened");
  });

  await t.test("opens the member that the address names", async (inner) => {
    const page = await openFile(inner, file, { fragment: "#file-김 민수/snake.c" });
    assert.deepEqual(await openMembers(page), ["김 민수/snake.c"]);
    const top = await page.$eval("[open]", (member) => member.getBoundingClientRect().top);
    assert.ok(top >= 0 && top < 20, String(top));
    assert.equal(await page.locator("[open] .board").count(), 2);
    assert.equal(await page.$eval("[open] .permalink", (link) => link.href), page.url());
  });

  await t.test("keeps the address on the member opened last, who has the keys", async (inner) => {
    const page = await openFile(inner, file, { fragment: "#file-both.c" });
    const row = page.locator("details", { hasText: "late.c" });
    await row.locator("> summary").click();
    await page.waitForURL(/#file-late\.c$/);
    await press(page, "Home Minus Minus Space");
    await row.locator(".playing").waitFor();
    await row.locator("> summary").click();
    await page.waitForURL(/report\.html$/);
    assert.equal(await page.locator(".playing").count(), 0, "a closed row stops playing");
  });

  await t.test("takes a link however its path is spelt", async (inner) => {
    for (const name of ["./김 민수//snake.c", "/home/김 민수/snake.c".normalize("NFD")]) {
      const page = await openFile(inner, file, { fragment: `#file-${name}` });
      assert.deepEqual(await openMembers(page), ["김 민수/snake.c"]);
    }
    const page = await openFile(inner, file, { fragment: "#file-<b>nobody/snake.c" });
    assert.match((await texts(page, "[role=alert]:visible"))[0], /<b>nobody\/snake.c, which/);
  });

  await t.test("leads from a second mistake to the member, again and again", async (inner) => {
    const page = await openFile(inner, file);
    for (let i = 0; i < 2; i++) {
      await page.locator("#answer-plus-one .row").click();
      await page.locator("[open] .stage").waitFor();
      assert.deepEqual(await openMembers(page), ["both.c"]);
      await page.locator("[open] > summary").click();
    }
  });

  await t.test("keeps of a long replay the mark and the ending", async (inner) => {
    const page = await openFile(inner, file, { fragment: "#file-long.c" });
    assert.match((await texts(page, ".cut"))[0], /seconds 4800 to 5200 of 10000/);
    await assertText(page, ".clock", "Second 5000 of 10000", "Second 9950 of 10000");
    await page.locator(".board").last().click();
    await press(page, "End");
    await assertText(page, ".clock", "Second 5000 of 10000", "Second 10000 of 10000");
    assert.ok(fs.statSync(file).size < 130_000);
  });

  await t.test("fits a phone with every member open", async (inner) => {
    const page = await openFile(inner, file, { viewport: { width: 320, height: 640 } });
    for (const summary of await page.locator("summary").all()) await summary.click();
    await page.locator(".stage").nth(3).waitFor();
    await assertReadable(page);
  });
});

test("a study repository", async (t) => {
  const files = {
    "c/김 민수/[1주차] 뱀/main.c": GROWTH_LATE,
    "c/<b>lee/1000.c": program(""),
    [`c/${"park".repeat(12)}/3190.c`]: RIGHT,
  };
  const words = ["--members", "--feedback", "out"];
  const { file } = check(files, { words, operands: [".//c/"] });
  const phone = { viewport: { width: 320, height: 640 } };

  await t.test("goes by member, and is not the leader's own", async (inner) => {
    const page = await openFile(inner, file, phone);
    await assertText(page, ".summary .name", "<b>lee", "park".repeat(12), "김 민수");
    await page.locator(".summary a", { hasText: "(no solution)" }).click();
    assert.match((await texts(page, ":target"))[0], /^<b>lee\s+No solution/);
    await page.locator("summary", { hasText: /뱀\/main.c.*\d+\/10/ }).click();
    await page.locator(".stage").waitFor();
    assert.doesNotMatch(await page.locator("main").innerText(), /\byours?\b/i);
    await assertReadable(page);
  });

  await t.test("opens a link of either spelling", async (inner) => {
    for (const root of ["c", "./c"]) {
      const fragment = `#file-${root}/김 민수/[1주차] 뱀/main.c`;
      const page = await openFile(inner, file, { fragment });
      const id = await page.locator("[open]").getAttribute("id");
      assert.equal(decodeURIComponent(id), "file-c/김 민수/[1주차] 뱀/main.c");
    }
  });

  await t.test("opens and marks the member of a link, however it is spelt", async (inner) => {
    const page = await openFile(inner, file);
    for (const name of ["김 민수", "김 민수".normalize("NFD")]) {
      await page.evaluate((to) => (location.hash = to), "member-nobody");
      await page.locator(".no-such-row").waitFor();
      await page.evaluate((to) => (location.hash = to), `member-${name}`);
      await page.locator(".linked [open]").waitFor();
      await assertText(page, ".linked .name", "김 민수");
      await page.locator(".linked [open] > summary").click();
    }
  });

  await t.test("marks the rows of a section that it does not have", async (inner) => {
    for (const [fragment, name] of [["#accepted", "3190.c"], ["#growth-late", "[1주차] 뱀/main.c"]]) {
      const page = await openFile(inner, file, { fragment });
      await assertText(page, ".linked .file", name);
      assert.ok(await page.locator(".no-such-row").isHidden());
    }
  });

  await t.test("gives a member a page of their own", async (inner) => {
    const page = await openFile(inner, path.join(file, "../out/김 민수.html"), phone);
    await assertText(page, ".solution", "[1주차] 뱀/main.c");
    await assertText(page, ".game .title", "the right game", "yours");
    await assertReadable(page);
  });
});

test("names and output stay text, and every name has a link of its own", async (t) => {
  const markup = "</pre></script><img src=x onerror=alert(1)>";
  const files = {
    "<img src=x onerror=alert(1)>.c": program(`printf("${markup}");`),
    "</script>.c": program(`fputs("${markup}\\033[2J\\377", stderr); return 1;`),
    "\"' onclick='x' &amp; {{body}}.c": `#error ${markup}`,
    "뱀\x1b\n\u202e.c": "?",
    "[1주차] (뱀).c": "?",
    "a b.c": "?",
    "a%20b.c": "?",
  };
  const shown = Object.keys(files).map((name) => name.replace(/^뱀[^.]*/, "뱀\\x1b\\x0a\\u202e"));
  const page = await openFile(t, check(files, { words: ["--lang", "ko"] }).file);
  assert.equal(await page.locator("html").getAttribute("lang"), "ko");
  for (const hash of await page.$$eval(".permalink", (all) => all.map((link) => link.hash))) {
    await page.evaluate((to) => (location.hash = to), hash);
    await page.locator("[open]:target").waitFor();
  }
  await page.evaluate(() => (location.hash = "#file-[1주차] (뱀).c"));
  await page.locator("[open] > summary:focus", { hasText: "[1주차] (뱀).c" }).waitFor();
  await assertText(page, "[open] .file", ...shown);
  const reports = await texts(page, ".report");
  for (const report of reports.slice(0, 3)) assert.ok(report.includes("</pre></script><img"));
  assert.ok(reports[1].includes(`${markup}\\x1b[2J\\xff`));
  assert.equal(await page.locator("img, [onclick]").count(), 0);
});
