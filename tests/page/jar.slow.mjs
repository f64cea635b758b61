// baem.jar, as a learner and as a stranger meet it. same.slow.mjs compares its reports.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { checkFile, checking, paste, pick, revealAll, serveFolder, verdictOf } from "./driver.mjs";
import {
  BUILD, JAR, PATIENCE, ROOT, assertReadable, assertText, click, folder, openAddress, openJar,
  texts,
} from "./harness.mjs";

const sample = (name) => fs.readFileSync(path.join(ROOT, "samples", name), "utf8");
const javaOf = (jdk) => fs.realpathSync(path.join(BUILD, jdk, "bin/java"));
const inMain = (body) =>
  `public class Main { public static void main(String[] a) throws Exception {\n${body}\n} }`;
const noticeOf = (page) => page.locator("#check-view .notice").innerText();

async function visit(t, jar) {
  const page = await openAddress(t, jar.url, { locale: "en-US" });
  page.expected = /net::ERR_/; // the jar ends before its tab
  return page;
}

async function until(holds) {
  for (const began = Date.now(); !holds(); await sleep(50))
    assert.ok(Date.now() - began < PATIENCE, `still not so: ${holds}`);
}

const ps = (...words) => spawnSync("ps", words, { encoding: "utf8" }).stdout.split("\n");
const childrenOf = (jar, name = "") =>
  ps("-ww", "-o", "pid=,args=", "--ppid", jar.child.pid).filter((row) => row && row.includes(name))
    .map((row) => parseInt(row));
const isRunning = (pid) => /^[^Z]/.test(ps("-o", "stat=", "-p", pid)[0]);

function script(file, text) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `#!/bin/sh\n${text}\n`, { mode: 0o755 });
}

/** As the page would. */
async function call(jar, name, body) {
  const headers = { Origin: new URL(jar.url).origin };
  const answer = await fetch(jar.url + name, { method: "POST", headers, body });
  assert.equal(answer.status, 200);
  return new URLSearchParams(await answer.text());
}

test("it is closed to all but its page", async (t) => {
  const file = path.join(folder, "Main.java");
  fs.writeFileSync(file, "class Main {}");
  const jar = await openJar(t, { words: [file] });
  const { host, port, origin, pathname: root } = new URL(jar.url);
  const own = { Host: host, Origin: origin, "Content-Length": 0 };

  /** Sends a request's head, and reads the answer's head. */
  async function status(line, changes = {}) {
    const headers = Object.entries({ ...own, ...changes }).filter(([, value]) => value !== null);
    const socket = net.connect(port, "127.0.0.1").on("error", () => {});
    const head = [`${line} HTTP/1.1`, ...headers.map((pair) => pair.join(": "))].join("\r\n");
    socket.write(`${head}\r\n\r\n`);
    const answer = String(await once(socket, "data"));
    socket.destroy();
    assert.doesNotMatch(answer.split("\r\n\r\n")[0], /access-control/i);
    return Number(answer.split(" ")[1]);
  }

  await t.test("it listens on loopback alone, with a port and token of its own", async (inner) => {
    const hex = `:${Number(port).toString(16).toUpperCase().padStart(4, "0")}`;
    const listening = ["tcp", "tcp6"].map((name) => `/proc/net/${name}`).filter(fs.existsSync)
      .flatMap((table) => fs.readFileSync(table, "utf8").split("\n"))
      .map((row) => row.trim().split(/\s+/))
      .filter(([, local, , state]) => state === "0A" && local.endsWith(hex));
    assert.equal(listening.length, 1);
    assert.match(listening[0][1], /^(0{16}FFFF0000)?0100007F:/);
    assert.match(root, /^\/[0-9a-f]{32}\/$/);
    const other = new URL((await openJar(inner)).url);
    assert.ok(other.port !== port && other.pathname !== root);
    assert.equal(await status(`GET ${other.pathname}`), 403);
  });

  const post = `POST ${root}release`;
  for (const [expected, name, line, changes] of [
    [200, "the page", `GET ${root}`, { Origin: null }],
    [200, "a call", post],
    [403, "no token", "GET /"],
    [403, "a call with no token", "POST /release"],
    [403, "most of the token", `GET ${root.slice(0, -2)}/`],
    [403, "another Host", `GET ${root}`, { Host: `rebound.invalid:${port}`, Origin: null }],
    [403, "no Host", post, { Host: null }],
    [403, "another Origin", post, { Origin: "http://127.0.0.1:1" }],
    [403, "another Origin for the page", `GET ${root}`, { Origin: "http://other.invalid" }],
    [403, "a worker's Origin", post, { Origin: "null" }],
    [403, "no Origin", post, { Origin: null }],
    [403, "a preflight", `OPTIONS ${root}run`, { Origin: "http://other.invalid" }],
    [405, "a call by GET", `GET ${root}watch`],
    ...["Main.java", "../Main.java", "%2e%2e/", "page.html", "baem/jar/Main.class", file, "?a"].map(
      (rest) => [404, `the path ${rest}`, `GET ${root}${rest}`],
    ),
    [413, "too much, of which none is sent", post, { "Content-Length": (8 << 20) + 1 }],
    [411, "no length", post, { "Content-Length": null, "Transfer-Encoding": "chunked" }],
  ])
    await t.test(`${expected}: ${name}`, async () =>
      assert.equal(await status(line, changes), expected));

  await t.test("a call names no file outside the jar's folders", async () => {
    assert.match((await call(jar, "store", "key=../out&value=1")).get("trouble"), /not a key/);
    const build = "program=1&name=../../out&text=1";
    assert.match((await call(jar, "build", build)).get("trouble"), /not a name/);
    assert.deepEqual([fs.readdirSync(jar.home), fs.readdirSync(jar.temporary).length], [[], 1]);
  });
});

test("by the page's advice alone, a file that is saved again and again gets to AC", async (t) => {
  const file = path.join(fs.mkdtempSync(path.join(folder, "내 풀이")), "Main.java");
  let code = sample("unexplained/strings-by-identity.java");
  fs.writeFileSync(file, code);
  const jar = await openJar(t, { java: javaOf("jdk-25"), words: [file] });
  const page = await visit(t, jar);
  await page.locator(".outcome[aria-busy=false] .badge").waitFor();
  const equals = "public boolean equals(Object o) { return r == ((Pos) o).r && c == ((Pos) o).c; }";
  for (const [line, old, mended] of [
    [/== "D"/, ' == "D"', '.equals("D")'],
    [/contains\(next\)/, "int r, c;", `int r, c; ${equals}`],
  ]) {
    await revealAll(page);
    assert.match((await texts(page, ".editor .faulty")).join(), line);
    for (const fold of await page.locator(".change summary").all()) await fold.click();
    assert.match(await page.locator(".result").innerText(), /\bequals\b/);
    // As many editors save: another file takes its name.
    fs.writeFileSync(`${file}~`, (code = code.replace(old, mended)));
    await checking(page, () => fs.renameSync(`${file}~`, file));
  }
  assert.equal(await verdictOf(page), "AC");
  assert.match((await texts(page, ".gain"))[0], /Stages gained/);
  await page.locator("#own-input").fill("3 0 1 1 D");
  await checking(page, () => page.locator("[name=follow]").click());
  await page.locator(".trace .own .board").waitFor();
  await until(() => !childrenOf(jar, "Guard").length);
});

test("programs are held to their limits, and end with Stop and with the jar", async (t) => {
  const jar = await openJar(t, { java: javaOf("jdk-11"), env: { JAVA_HOME: "not a program's" } });
  const page = await visit(t, jar);

  // A whole check would spend many seconds on each, so these take only the page's commands.
  const asked = page.waitForRequest(/build$/);
  await checkFile(page, "Main.java", "!");
  const build = new URLSearchParams((await asked).postData());
  const [runner] = build.getAll("text");
  build.set("program", "own");
  build.set("text", runner);
  build.append("text", inMain(`
    int order = new java.io.FileInputStream(java.io.FileDescriptor.in).read();
    if (order == 'K') new java.io.File(System.getenv("TMP"), "runs").createNewFile();
    while (order == 'T' || order == 'K');
    while (order == 'O') System.out.print(new char[99999]);
    if (order == 'S') Thread.sleep(999999);
    if (order == 'M') System.out.print(new long[40 << 20]);
    if (order == 'H') Runtime.getRuntime().halt(3);
    System.out.print(order + " " + System.getenv("JAVA_HOME"));`));
  assert.equal(String(await call(jar, "build", build)), "");
  function run(of, inputs, isFresh, ms) {
    const options = { isFresh, isAlone: false, cpuMs: ms, wallMs: ms, keepsErrors: false, stop: 0 };
    const jobs = [...inputs].flatMap((input) => [["input", input], ["request", ""]]);
    const fields = [["program", "own"], ...Object.entries(options), ...jobs];
    return call(of, "run", new URLSearchParams(fields));
  }
  for (const isFresh of [false, true]) {
    await t.test(isFresh ? "in fresh processes" : "in a runner", async () => {
      const got = await run(jar, "TSOMHA", isFresh, 1000);
      const [EXITED, OUT_OF_TIME, FLOODED] = [1, 3, 5];
      assert.deepEqual(got.getAll("end").map(Number),
                       [OUT_OF_TIME, OUT_OF_TIME, FLOODED, EXITED, EXITED, EXITED]);
      assert.deepEqual(got.getAll("code").slice(3), ["1", "3", "0"]);
      assert.ok(got.getAll("ms")[1] < 1000, "sleep takes no CPU time");
      assert.match(atob(got.getAll("err")[3]), /OutOfMemoryError/);
      assert.equal(atob(got.getAll("out")[5]), "65 null");
    });
  }
  await call(jar, "release", "program=own");

  /** Returns the jar's children, once the program has said that it runs. */
  async function startEndless() {
    const sign = path.join(fs.mkdtempSync(path.join(folder, "sign")), "runs");
    await pick(page, "Main.java", inMain(`new java.io.File("${sign}").createNewFile(); for (;;);`));
    await until(() => fs.existsSync(sign) && childrenOf(jar, "Guard").length);
    return childrenOf(jar);
  }

  await t.test("Stop", async () => {
    await startEndless();
    await click(page, "Stop");
    assert.match(await noticeOf(page), /Stopped/);
    await until(() => !childrenOf(jar, "Guard").length);
  });

  await t.test("Ctrl-C leaves no process and no file, and the page says so", async () => {
    const children = await startEndless();
    await jar.close();
    assert.deepEqual([children.filter(isRunning), fs.readdirSync(jar.temporary)], [[], []]);
    await page.getByText("baem.jar has ended", { exact: true }).waitFor();
    await paste(page, "// too late");
    await page.getByText("your code is not saved").waitFor();
  });

  await t.test("nor does a program outlive a jar that is killed", async (inner) => {
    const killed = await openJar(inner, { java: javaOf("jdk-8"), env: { TMP: folder } });
    const forJdk8 = [...build].filter(([, word]) => !word.startsWith("--release"));
    await call(killed, "build", new URLSearchParams(forJdk8));
    const cutOff = assert.rejects(run(killed, "K", false, PATIENCE));
    await until(() => fs.existsSync(path.join(folder, "runs")));
    const children = childrenOf(killed);
    assert.equal(children.length, 2, "javac and the program");
    await Promise.all([killed.close("SIGKILL"), cutOff]);
    await until(() => !children.some(isRunning));
  });
});

test("as on a Korean Windows, with a JRE 8 that has to find the JDK", async (t) => {
  const windows = ["-Dfile.encoding=x-windows-949", "-Dline.separator=\r\n", "-Duser.language=ko"];
  const [jre, jdk] = ["jre", "my jdk"].map((name) => path.join(folder, name));
  execFileSync("cp", ["-rL", path.join(BUILD, "jdk-8/jre"), jre]);
  script(path.join(jdk, "bin/javac"), "");
  script(path.join(jdk, "bin/java"), `exec ${javaOf("jdk-8")} '${windows.join("' '")}' "$@"`);
  const java = path.join(jre, "bin/java");
  const home = fs.mkdtempSync(path.join(folder, "홍 길동"));

  await t.test("with no JDK, it says what to install, and keeps a draft", async (inner) => {
    const env = { PATH: "", JAVA_HOME: "" };
    const jar = await openJar(inner, { java, home, flags: windows, env });
    const page = await visit(inner, jar);
    await checkFile(page, "Main.java", "class Main {}");
    assert.match(await noticeOf(page), /no compiler[^]*Install a JDK/);
    assert.match(jar.said, /JDK/);
    await paste(page, "// 내 코드 & <b>\"");
    const kept = path.join(home, ".baem");
    await until(() => fs.readdirSync(kept).filter((name) => name.includes("draft")).length === 2);
  });

  const file = path.join(home, "뱀 풀이.java");
  // Unlike Windows, Linux hands a child its folder's name in the default charset.
  const flags = [...windows, `-Djava.io.tmpdir=${folder}`];
  const options = { java, home, flags, env: { PATH: "", JAVA_HOME: jdk } };

  await t.test("the draft is there after a restart, on another port", async (inner) => {
    const page = await visit(inner, await openJar(inner, options));
    await assertText(page, ".cm-line", "// 내 코드 & <b>\"");
    await page.getByText("Earlier drafts (1)").waitFor();
    await page.evaluate(() => (location.hash = "v1/game/2.0.1.1-D"));
    await page.locator(".share button:visible").waitFor();
    await assertText(page, ".share pre", "2\n0\n1\n1 D"); // and not the token
  });

  const save = (code) => fs.writeFileSync(file, Buffer.from(
    code.replaceAll("뱀", "\xb9\xec").replaceAll("\n", "\r\n"), "latin1"));
  save(inMain("int 뱀 = ;"));
  const page = await visit(t, await openJar(t, { ...options, words: [file] }));

  await t.test("a file in CP949 with CRLF is quoted as it was written", async () => {
    await page.locator(".outcome[aria-busy=false] .badge").waitFor();
    assert.equal(await verdictOf(page), "CE");
    assert.match((await texts(page, ".quotation"))[0], /^뱀 풀이\.java:2: error: .*\nint 뱀 = ;\n/);
  });

  await t.test("what needs a later JDK gets no verdict", async () => {
    await checking(page, () => save(inMain("var n = 1;")));
    assert.match(await page.locator(".result").innerText(), /too old[^]*Install JDK 15/);
  });

  await t.test("a crash is quoted, and without a sandbox no changed copy is run", async () => {
    const code = inMain('new java.io.FileWriter("a");\nthrow new Error("뱀");');
    await checking(page, () => save(code));
    await revealAll(page);
    assert.equal(await verdictOf(page), "RE");
    assert.equal((await texts(page, ".quotation"))[0].replace(/\s+at/, " at").trim(),
                 "Exception in thread \"main\" java.lang.Error: 뱀 at Main.main(뱀 풀이.java:3)");
    assert.match(await page.locator(".result").innerText(), /No fix was searched for/);
  });

  await t.test("a right program is accepted", async () => {
    await checking(page, () => save(sample("right/Snake.java")));
    assert.equal(await verdictOf(page), "AC");
  });
});

test("it opens a browser, and ends a while after its last tab", async (t) => {
  const opened = path.join(folder, "opened");
  script(path.join(folder, "bin/xdg-open"), `echo "$1" >>'${opened}'`);
  const [env, flags] = [{ PATH: path.join(folder, "bin") }, ["-Djava.awt.headless=true"]];
  await openJar(t, { env, flags });
  const jar = await openJar(t, { env, flags: [...flags, "-Dbaem.idleSeconds=4"], browses: true });
  for (let asked = 0; asked < 3; asked++) await call(jar, "watch", "seen=");
  assert.deepEqual(await jar.ended, [0, null]);
  assert.equal(fs.readFileSync(opened, "utf8"), `${jar.url}\n`, "and only without --no-browser");
  assert.deepEqual(fs.readdirSync(jar.temporary), []);
});

test("it refuses a missing file and an unknown option", () => {
  for (const [word, said] of [["Nothing.java", /cannot read.*Nothing/], ["--port", /^usage:/]]) {
    const words = ["-Duser.language=en", "-jar", JAR, "--no-browser", word];
    const { status, stderr } = spawnSync("java", words, { encoding: "utf8", cwd: folder });
    assert.equal(status, 2);
    assert.match(stderr, said);
  }
});

test("the site offers it for Java code, and only the site's address is for sharing", async (t) => {
  const host = await serveFolder(path.join(BUILD, "site"));
  t.after(host.close);
  const viewport = { width: 360, height: 740 };
  const page = await openAddress(t, host.url, { locale: "en-US", viewport });
  await paste(page, sample("right/Snake.java"));
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download baem.jar" }).click();
  assert.ok(fs.readFileSync(await (await download).path()).equals(fs.readFileSync(JAR)));
  await assertReadable(page);
  await page.evaluate(() => (location.hash = "v1/game/2.0.1.1-D"));
  await page.locator(".share button:visible").waitFor();
  await assertText(page, ".share > *", "Copy a link to this game", page.url());
});
