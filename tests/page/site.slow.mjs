// The page as a site: its downloads, programs that misbehave, and Firefox.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkFile, checking, pick, serveFolder, verdictOf } from "./driver.mjs";
import { inFirefox } from "./firefox.mjs";
import { BUILD, PATIENCE, ROOT, assertReadable, click, openAddress, texts } from "./harness.mjs";

const sample = (name) => fs.readFileSync(path.join(ROOT, "samples", name), "utf8");
const RIGHT = {
  py: sample("right/deque.py"),
  js: sample("right/array.js"),
  c: sample("right/timestamps.c"),
};

async function openSite(t, options) {
  const host = await serveFolder(path.join(BUILD, "site"));
  t.after(host.close);
  return { host, page: await openAddress(t, host.url, { locale: "en-US", ...options }) };
}

test("the compiler is fetched when needed, with progress, and again if that fails", async (t) => {
  const { host, page } = await openSite(t, { viewport: { width: 360, height: 740 } });
  page.expected = /503/;
  await checkFile(page, "a.py", "print(");
  const sizes = host.asked.map((url) => path.join(BUILD, "site", url.replace("/some/path", "")))
    .reduce((sum, file) => sum + fs.statSync(file).size, 0);
  assert.ok(sizes < 8e6, `${sizes} bytes`);

  host.isDown = true;
  await checkFile(page, "a.c", RIGHT.c);
  await page.getByText("A download failed").waitFor();
  await assertReadable(page);
  host.isDown = false;
  const said = await page.evaluateHandle(() => {
    const [all, status] = [[], document.querySelector(".status span")];
    new MutationObserver(() => all.push(status.textContent)).observe(status, { childList: true });
    return all;
  });
  await checking(page, () => click(page, "Try again"));
  assert.deepEqual(await texts(page, ":focus"), ["Check"]);
  assert.match((await said.jsonValue()).join(), /Loading C: [\d.]+ of 2\d\.\d MB/);
  assert.equal(await verdictOf(page), "AC");
  assert.match((await texts(page, ".differences"))[0], /no sanitizer/);
});

const inMain = (body) => `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>
  int main(void) { ${body} }`;

const RUNAWAYS = {
  py: [
    ["TLE", "while True:\n  try: pass\n  except: pass"],
    ["OLE", "while True: print('x' * 100000)"],
    ["MLE", "a = []\nwhile True: a.append(bytearray(1 << 25))"],
    ["RE", "import os\nos.abort()"],
    ["RE", "import os\nos._exit(3)"],
    ["RE", "import functools, sys\nsys.setrecursionlimit(9**9)\n" +
           "f = functools.cache(lambda n: f(n + 1))\nf(0)"],
  ],
  js: [
    ["TLE", "for (;;) try { for (;;); } catch {}"],
    ["OLE", "const line = 'x'.repeat(100000); for (;;) console.log(line);"],
    ["MLE", "for (const a = []; ; ) a.push(new Uint8Array(1 << 25));"],
    ["RE", "null.length;"],
  ],
  c: [
    ["TLE", inMain("for (volatile int i = 0;; i++);")],
    ["OLE", inMain('for (;;) printf("%99999d", 1);')],
    ["MLE", inMain("for (;;) { char *volatile p = malloc(1 << 24); memset(p, 1, 1 << 24); }")],
    ["RE", inMain("int *volatile p = 0; return *p;")],
  ],
};

test("whatever a program does, it gets its verdict and the next check works", async (t) => {
  const { page } = await openSite(t);
  for (const [extension, programs] of Object.entries(RUNAWAYS)) {
    for (const [verdict, code] of programs) {
      await t.test(`${extension} ${verdict}`, async () => {
        await checkFile(page, `a.${extension}`, code);
        assert.equal(await verdictOf(page), verdict);
      });
    }
    await t.test(`${extension} AC`, async () => {
      await checkFile(page, `a.${extension}`, RIGHT[extension]);
      assert.equal(await verdictOf(page), "AC");
    });
  }

  await t.test("Stop ends even a loop that Python itself cannot leave", async () => {
    await pick(page, "a.py", "import itertools\nsum(itertools.repeat(0))");
    await page.getByText("runs so far").waitFor();
    await click(page, "Stop");
    await page.getByText("Stopped").waitFor();
  });

  await t.test("and without Stop the watchdog gives that its verdict", async () => {
    const code = `import io, itertools, sys
text = sys.stdin.read()
if text.startswith("6\\n3\\n3 4\\n2 5\\n5 3\\n3\\n3 D\\n15 L"): sum(itertools.repeat(0))
sys.stdin = io.StringIO(text)\n${RIGHT.py}`;
    await pick(page, "a.py", code);
    await page.locator(".result .badge").waitFor({ timeout: 3 * PATIENCE });
    assert.equal(await verdictOf(page), "TLE");
  });
});

test("the ways in which right programs are written", async (t) => {
  const { page } = await openSite(t);
  const indented = RIGHT.py.replace(/^/gm, "    ");
  const reading = (text) =>
    RIGHT.js.replace(/^const fs.*/m, "").replace(/fs\.readFileSync\(.*?\)/, text);
  const programs = {
    "thread.py": `import threading\ndef run():\n${indented}\n` +
                 "threading.stack_size(1 << 26)\nthreading.Thread(target=run).start()",
    "descriptors.py": "import atexit, io, os, sys\nfrom turtle import right\n" +
      "sys.stdin = io.StringIO(os.read(0, os.fstat(0).st_size).decode())\n" +
      "out = sys.stdout = io.StringIO()\n" +
      `atexit.register(lambda: os.write(1, out.getvalue().encode()))\n${RIGHT.py}`,
    "state.py": "import math, sys\nassert not hasattr(math, 'seen')\nmath.seen = 1\n" +
                `sys.stdin = open('/dev/stdin')\n${RIGHT.py}`,
    "readline.js": "const lines = [];\n" +
      "require('readline').createInterface({ input: process.stdin })" +
      `.on('line', (line) => lines.push(line)).on('close', () => {${reading("lines.join(' ')")}` +
      "process.exit(); console.log(0); });",
    "habits.cpp": `#include <bits/stdc++.h>\n${RIGHT.c.replace("int n, k, l;", `int n, k, l;
      freopen("input.txt", "r", stdin); system("pause"); clock();
      try { } catch (...) { throw; }`)}`,
    "module.mjs": `import { readFileSync } from "node:fs";\n${reading("`${readFileSync(0)}`")}`,
  };
  for (const [name, code] of Object.entries(programs)) {
    await t.test(name, async () => {
      await checkFile(page, name, code);
      assert.equal(await verdictOf(page), "AC", await page.locator(".outcome").innerText());
    });
  }

  await t.test("what only a browser lacks is no verdict", async () => {
    const deep = RIGHT.js.replace("console.log(play())",
      "const count = (t) => (t ? 1 + count(t - 1) : 0); console.log(count(play()))");
    for (const [name, code, why] of [
      ["a.js", deep, /recurses deeper/],
      ["a.js", "require('crypto').randomInt(9)", /uses crypto\.randomInt/],
      ["a.py", "import turtle\nturtle.right(90)", /uses turtle\.right/],
    ]) {
      await checkFile(page, name, code);
      assert.match(await page.locator("#check-view .notice").innerText(), why);
      assert.ok(await page.locator(".result").isHidden());
    }
  });
});

test("the verdict is the judge's, where the page's tools would give another", async (t) => {
  const { page } = await openSite(t);
  const solve = `const solve = (text) => {${
    RIGHT.js.replace(/^const fs.*/m, "").replace(/fs\.readFileSync\(.*?\)/, "text")}};\n`;
  const lines = ".createInterface({ input: process.stdin })";
  const afterRight = (code) => `${RIGHT.js}\n${code}`;
  const recursive = sample("judge/recursion-ends-in-exit.py");
  const clashing = sample("judge/globals-y1-and-index.cpp");
  const cases = [
    ["AC", "exit.py", recursive],
    ["AC", "caught.py", recursive.replace("exit()", "raise EOFError")
      .replace("go(1, 0, 1)", "try: go(1, 0, 1)\nexcept EOFError: pass")],
    ["RE", "annotation.py", sample("judge/annotation-not-imported.py"), /NameError/],
    ["AC", "once.js", sample("judge/awaits-its-input.js")],
    ["AC", "promises.js", `${solve}require("fs").promises.readFile("/dev/stdin")
      .then((bytes) => solve(bytes.toString()))`],
    ["AC", "promises.mjs", `import { readFile } from "node:fs/promises";
      ${solve}solve(await readFile("/dev/stdin", "utf8"))`],
    ["AC", "lines.js", `${solve}(async () => {
      const reader = require("readline/promises")${lines}, all = [];
      for await (const line of reader) all.push(line);
      solve(all.join("\\n"));
    })()`],
    ["RE", "question.js", `require("readline").promises${lines}.question("")
      .then((line) => { throw Error(\`got \${line}\`); })`, /got \d+$/m],
    ["AC", "handled.js", afterRight(`const fail = async () => null.a;
      class A { n = 1; async f() { try { await fail(); } catch { return this.n; } } }
      new A().f().then((n) => n === 1 || process.exit(1));
      Promise.all([fail(), fail()]).catch(() => {});`)],
    ["RE", "async.js", "async function main() {\n  await 0;\n  null.a;\n}\nmain();", /async\.js:3/],
    ["RE", "listener.js", afterRight(`require("readline")${lines}.on("close", async () => a)`)],
    ["RE", "rejected.js", afterRight("Promise.reject(Error('no')).then(() => {})"), /Error: no/],
    // `count` is a global and a method, so it is renamed only once it has clashed.
    ["AC", "globals.cpp", `#include <set>\n${clashing.replace("int main() {",
      `int count, visit;
      int main() { register int r = visit;
        int a[r + 1] = { 0, }; count = set<int>().count(*a);`)}`],
    ["AC", "globals.c", `int clock = 1, y1, index;\n${RIGHT.c}`],
    ["CE", "no-main.c", "int solution(void) { return 0; }", /undefined symbol: main/],
    ["CE", "data.cpp", `#include <cmath>\n${sample("judge/global-named-data.cpp")
      .replace("int main", 'int time, y1, length = strlen("");\n$&')}`,
    /data\.cpp:7:.*'time'[^]*of 'y1'[^]*undeclared identifier 'strlen'[^]*'data' is ambiguous/],
  ];
  for (const [verdict, name, code, said = /./] of cases) {
    await t.test(`${name} ${verdict}`, async () => {
      await pick(page, name, code);
      await page.locator(".code .name").getByText(name, { exact: true }).waitFor();
      // The search for a fix takes long, and changes no verdict.
      await page.locator(".result .badge, #check-view .notice").first().waitFor();
      const text = await page.locator(".outcome").innerText();
      assert.equal(await verdictOf(page), verdict, text);
      assert.match(text, said);
    });
  }
});

test("a program reaches neither the network nor the page", async (t) => {
  const { host, page } = await openSite(t);
  page.expected = /Content Security Policy|Refused/;
  const url = `${host.url}reached`;
  const { port } = new URL(url);
  for (const attempt of [
    `import js; js.fetch("${url}")`,
    `import socket; socket.create_connection(("127.0.0.1", ${port}))`,
  ]) {
    await checkFile(page, "a.py", attempt);
    assert.equal(await verdictOf(page), "RE");
  }
  await checkFile(page, "a.js", `fetch("${url}")`);
  await page.getByText("It uses fetch").waitFor();
  await checkFile(page, "a.js", "(");

  const waysOut = () =>
    ["fetch", "XMLHttpRequest", "WebSocket", "postMessage", "document"].filter((n) => n in self);
  const found = await Promise.all(page.workers().map((worker) => worker.evaluate(waysOut)));
  assert.equal(found.filter((names) => !names.length).length, 2, "both runners have none of these");
  assert.deepEqual(host.asked.filter((asked) => asked.includes("reached")), []);
});

test("a whole check in Firefox, from the one file", async (t) => {
  const url = pathToFileURL(path.join(BUILD, "baem.html")).href;
  const { text, marked } = await inFirefox(t, url, 5 * PATIENCE, async () => {
    const part = (selector) => document.querySelector(selector);
    part("[name=sample][value=python]").click();
    while (!part("[name=stop]").hidden) await new Promise((resolve) => setTimeout(resolve, 100));
    while (!part(".result").hidden && !part("[name=more]").hidden) part("[name=more]").click();
    return { text: part(".outcome").textContent, marked: part(".faulty")?.textContent };
  });
  assert.match(text, /start-unmarked[^]*\+.*board\[/);
  assert.ok(marked, "the line is marked");
});
