// Opens pages in the Chromium on PATH: those that the command writes, and that of `make site`.
import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { findOnPath, launchChromium, startJar } from "./driver.mjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BAEM = process.env.BAEM ?? path.join(ROOT, "build/baem");
export const BUILD = path.dirname(BAEM);
export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "baem-page-"));

export const PATIENCE = Number(process.env.PATIENCE_MS ?? 120_000);

let browser;

before(async () => {
  browser = await launchChromium();
});

after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

/** The test fails if the page throws or complains, or asks for anything that is not `own`. */
export async function openAddress(t, url, { own = url, fragment = "", ...options } = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const troubles = [];
  context.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => troubles.push(error));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => {
    const asked = request.url();
    if (!asked.startsWith(own) && !/^(data|blob):/.test(asked)) troubles.push(asked);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(troubles.filter((trouble) => !page.expected?.test(trouble)), []);
  });
  await page.goto(url + fragment);
  return page;
}

export const openFile = (t, file, options = {}) =>
  openAddress(t, pathToFileURL(file).href, { offline: true, ...options });

export const JAR = path.join(BUILD, "baem.jar");

/** A jar with a home and a temporary folder of its own, both with Hangul and a space in them. */
export async function openJar(t, options = {}) {
  const { java = findOnPath("java"), flags = [], words = [], env, browses } = options;
  const home = options.home ?? fs.mkdtempSync(path.join(folder, "홍 길동"));
  const temporary = fs.mkdtempSync(path.join(folder, "임시 폴더"));
  const jar = await startJar(java, [
    `-Duser.home=${home}`, `-Djava.io.tmpdir=${temporary}`, ...flags, "-jar", JAR, ...words,
    ...(browses ? [] : ["--no-browser"]),
  ], { env: { ...process.env, LC_ALL: "C.UTF-8", ...env } });
  t.after(() => jar.close());
  return Object.assign(jar, { home, temporary });
}

/** A second tab of the same browser, at the same address. */
export async function openTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

export const texts = (page, selector) => page.locator(selector).allTextContents();
export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export async function assertText(page, selector, ...expected) {
  assert.deepEqual(await texts(page, selector), expected);
}

/** Runs in the page: what is cut off or scrolls sideways, code apart, and text under 12 px. */
function findUnreadable() {
  const name = (element) => `${element.tagName}.${element.getAttribute("class")}`;
  const found = [];
  for (const element of document.querySelectorAll("html, body *")) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const style = getComputedStyle(element);
    const isCode = element.closest("pre, textarea, .cm-editor");
    const isDrawn = element instanceof SVGElement;
    if (!isCode && !isDrawn && element.scrollWidth > element.clientWidth + 1 && element.clientWidth)
      found.push(`${name(element)} overflows`);
    const hasText = [...element.childNodes].some((node) => node.nodeValue?.trim());
    const pixels = parseFloat(style.fontSize) * (isDrawn && hasText ? element.getScreenCTM().a : 1);
    if (hasText && pixels < 12) found.push(`${name(element)} is ${pixels} px`);
    if (!isDrawn || !hasText) continue;
    const [box, frame] = [element, element.closest("svg")].map((e) => e.getBoundingClientRect());
    if (box.left < frame.left - 1 || box.right > frame.right + 1 || box.top < frame.top - 1)
      found.push(`${element.textContent} is cut off`);
  }
  return found;
}

export async function assertReadable(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  assert.deepEqual(await page.evaluate(findUnreadable), []);
}
