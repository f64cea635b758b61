// Works the page of `make site` as a learner does. The tests and bench/page.mjs share this.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import readline from "node:readline";
import { chromium } from "playwright-core";

export function findOnPath(...names) {
  const found = names
    .flatMap((name) => process.env.PATH.split(path.delimiter).map((at) => path.join(at, name)))
    .find(fs.existsSync);
  assert.ok(found, `there is no ${names[0]} on PATH`);
  return found;
}

export const launchChromium = () =>
  chromium.launch({ executablePath: findOnPath("chromium", "chromium-browser", "google-chrome") });

/** A plain static host on loopback, with the folder under a path. It lists what it is asked. */
export async function serveFolder(folder) {
  const PREFIX = "/some/path/";
  const host = { asked: [], isDown: false };
  const server = http.createServer((request, response) => {
    host.asked.push(request.url);
    const file = path.join(folder, request.url.slice(PREFIX.length) || "index.html");
    if (host.isDown || !request.url.startsWith(PREFIX) || !fs.existsSync(file))
      return response.writeHead(host.isDown ? 503 : 404).end();
    const type = file.endsWith(".html") ? "text/html" : "application/octet-stream";
    fs.createReadStream(file).pipe(response.writeHead(200, { "content-type": type }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  return Object.assign(host, { url, close: () => server.close().closeAllConnections() });
}

/** Starts `java` with words that name baem.jar, and waits for the address that it prints. */
export async function startJar(java, words, options) {
  const child = spawn(java, words, options);
  const jar = { child, said: "", ended: once(child, "close") };
  child.stderr.on("data", (bytes) => (jar.said += bytes));
  const printed = once(readline.createInterface({ input: child.stdout }), "line");
  [jar.url] = await Promise.race([printed, jar.ended]);
  assert.match(String(jar.url), /^http:/, jar.said);
  jar.close = (signal = "SIGINT") => (child.kill(signal), jar.ended);
  return jar;
}

/** Does something that starts a check, and returns the milliseconds for which the page was busy. */
export async function checking(page, start) {
  const busy = await page.evaluateHandle(() => ({
    ms: new Promise((resolve) => {
      const outcome = document.querySelector(".outcome");
      let since;
      new MutationObserver((changes, observer) => {
        if (!since && !changes.some(({ oldValue }) => oldValue === "true") &&
            outcome.ariaBusy !== "true") return;
        since ??= performance.now();
        if (outcome.ariaBusy === "true") return;
        observer.disconnect();
        resolve(performance.now() - since);
      }).observe(outcome, { attributeFilter: ["aria-busy"], attributeOldValue: true });
    }),
  }));
  await start();
  return busy.evaluate(({ ms }) => ms);
}

export const pick = (page, name, content) =>
  page.setInputFiles("[type=file]", { name, mimeType: "text/plain", buffer: Buffer.from(content) });

export const checkFile = (page, name, content) => checking(page, () => pick(page, name, content));

export async function paste(page, code) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(code);
}

export async function revealAll(page) {
  const more = page.locator("[name=more]");
  while (await more.isVisible()) await more.click();
}

export const verdictOf = (page) =>
  page.$eval(".verdict .badge:not(.warned)", (badge) => badge.classList[1]);
