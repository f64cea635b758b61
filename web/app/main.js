// The page: three views, the switch between its languages, and what is taken anywhere on it.
import { find, listenForCopying } from "../player/dom.js";
import { listenForKeys } from "../player/players.js";
import { migrate } from "./drafts.js";
import { inJar, watchJar } from "./jar.js";
import { TAGS, locale, preferredLocale, say, setLocale, showPlayers } from "./locale.js";
import { VERSION, currentRoute } from "./route.js";
import { restoreFromJar, store } from "./storage.js";
import { CheckView } from "./views/check.js";
import { GameView } from "./views/game.js";
import { MistakesView } from "./views/mistakes.js";

const part = (/** @type {string} */ selector) => find(document, selector, HTMLElement);

restoreFromJar();
migrate();
const check = new CheckView(part("#check-view"));
/** @type {Record<string, {root: HTMLElement, show: (detail: string) => Promise<void>}>} */
const views = {
  check,
  game: new GameView(part("#game-view")),
  mistakes: new MistakesView(part("#mistakes-view")),
};

async function showRoute() {
  const { version, view, detail } = currentRoute();
  const isKnown = version === VERSION && Object.hasOwn(views, view);
  const shown = isKnown ? view : "check";
  part(".unknown-link").hidden = isKnown;
  for (const [name, { root }] of Object.entries(views)) {
    root.hidden = name !== shown;
    part(`nav [href$="/${name}"]`).ariaCurrent = name === shown ? "page" : null;
  }
  await views[shown].show(detail);
  await showPlayers().catch(() => {}); // a view that needs the core has said so itself
}

/** @param {number} chosen */
function translate(chosen) {
  setLocale(chosen);
  part("[name=locale]").lang = TAGS[1 - chosen];
  part(".share button").dataset.done = say("copied");
  delete part(".share button").dataset.label;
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
