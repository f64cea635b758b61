// The page: three views, the switch between its languages, and what is taken anywhere on it.
import { find, listenForCopying } from "../player/dom.js";
import { listenForKeys } from "../player/players.js";
import { migrate } from "./drafts.js";
import { inJar, watchJar } from "./jar.js";
import { TAGS, locale, preferredLocale, say, setLocale, showPlayers } from "./locale.js";
import { rememberPlaces } from "./places.js";
import { HAS_PUBLIC_ADDRESS, VERSION, currentRoute } from "./route.js";
import { restoreFromJar, store } from "./storage.js";
import { CheckView } from "./views/check.js";
import { GameView } from "./views/game.js";
import { MistakesView } from "./views/mistakes.js";

const part = (/** @type {string} */ selector) => find(document, selector, HTMLElement);

restoreFromJar();
migrate();
const check = new CheckView(part("#check-view"));
/**
 * `show` gives false for a detail that it does not know.
 * @type {Record<string, {root: HTMLElement, show: (detail: string) => Promise<boolean | void>}>}
 */
const views = {
  check,
  game: new GameView(part("#game-view")),
  mistakes: new MistakesView(part("#mistakes-view")),
};

/** @type {Record<string, number>} The locale that each view was last shown in. */
const shownIn = {};

async function showRoute() {
  const { version, view, detail } = currentRoute();
  const isKnown = version === VERSION && Object.hasOwn(views, view);
  const shown = isKnown ? view : "check";
  part(".unknown-link").hidden = isKnown;
  for (const [name, { root }] of Object.entries(views)) {
    root.hidden = name !== shown;
    part(`nav [href$="/${name}"]`).ariaCurrent = name === shown ? "page" : null;
  }
  const isTranslated = (shownIn[shown] ?? locale) !== locale;
  const startPlayers = isTranslated ? rememberPlaces(views[shown].root) : showPlayers;
  shownIn[shown] = locale;
  if ((await views[shown].show(detail)) === false) part(".unknown-link").hidden = false;
  await startPlayers().catch(() => {}); // a view that needs the core has said so itself
}

/** @param {number} chosen */
function translate(chosen) {
  setLocale(chosen);
  part("[name=locale]").lang = TAGS[1 - chosen];
  part(".share button").dataset.done = say("copied");
  delete part(".share button").dataset.label;
  part(".share button").textContent = say(HAS_PUBLIC_ADDRESS ? "copyLink" : "copyInput");
  showRoute();
}

function goToCheck() {
  if (check.root.hidden) location.hash = `${VERSION}/check`;
}

part("[name=locale]").addEventListener("click", () => {
  translate(1 - locale);
  store("locale", TAGS[locale]);
});
addEventListener("hashchange", showRoute);
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || check.root.hidden) return;
  event.preventDefault();
  check.check();
});
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dragging");
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  goToCheck();
  check.open(event.dataTransfer.files[0]);
});
document.addEventListener("toggle", showPlayers, { capture: true });
listenForKeys();
listenForCopying();
translate(preferredLocale());
if (inJar) watchJar((file) => check.open(file), () => check.draw());
