// All the players of a page: bringing them to life, and giving the keys to the right one.
import { Player } from "./player.js";
import { StepsView } from "./steps.js";

/** @import { Words } from "./replay.js" */

/**
 * By the key's place, so that they also work while a Korean input method is on.
 * @type {Record<string, string>}
 */
const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  Space: "play",
  KeyP: "previous",
  KeyN: "next",
  Home: "start",
  End: "end",
  Equal: "faster",
  NumpadAdd: "faster",
  Minus: "slower",
  NumpadSubtract: "slower",
  KeyS: "phases",
  KeyM: "mark",
};

/** @type {Record<string, string>} */
const SHIFTED_KEYS = { ArrowLeft: "previous", ArrowRight: "next" };

/** @type {Set<Player | StepsView>} */
export const players = new Set();

/** @param {Element} element */
const isShown = (element) =>
  element.isConnected && !element.closest("details:not([open]), [hidden]");

/**
 * Starts each player that has come into sight, from the JSON inside it, and stops each that has
 * left. A report may hold hundreds, so one in a closed <details> costs nothing until it is opened.
 * @param {Words} words
 */
export function refreshPlayers(words) {
  for (const player of players) {
    if (player.playing && !isShown(player.root)) player.setPlaying(false);
    if (!player.root.isConnected) players.delete(player);
  }
  for (const data of document.querySelectorAll(".player > script")) {
    const root = data.parentElement;
    if (!root || !isShown(root)) continue;
    data.remove();
    const player = new Player(root, JSON.parse(data.textContent ?? ""), words);
    // A report's first picture is of the second that its text speaks of.
    if (root.closest(".report")) player.act("mark");
    players.add(player);
  }
  for (const data of document.querySelectorAll(".trace > script")) {
    const root = data.parentElement;
    if (!root) continue;
    const { steps, departure } = JSON.parse(data.textContent ?? "");
    const view = new StepsView(root, steps);
    view.tell(departure);
    players.add(view);
  }
}

/** @param {{root: HTMLElement}} player */
function heightInView({ root }) {
  const { top, bottom } = root.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

/**
 * The player that has the focus or is in the row that has it, and failing that the one in view.
 * @param {Element} focused
 */
function playerFor(focused) {
  const shown = [...players].filter(({ root }) => isShown(root));
  const around = focused.closest(".player, .trace, details");
  const near = shown.find(({ root }) => around?.contains(root));
  const inView = shown.filter((player) => heightInView(player) > 0);
  return near ?? inView.sort((a, b) => heightInView(b) - heightInView(a))[0];
}

export function listenForKeys() {
  let reachedByTab = false;
  document.addEventListener("focusin", ({ target }) => {
    reachedByTab = target instanceof Element && target.matches(":focus-visible");
  });
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    const action = (event.shiftKey && SHIFTED_KEYS[event.code]) || KEYS[event.code];
    if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
    if (!(target instanceof HTMLElement) || target.isContentEditable) return;
    if (target.matches("textarea, pre:not(.failing *), select:not(.player *)")) return;
    const player = playerFor(target);
    if (!player) return;
    if (action === "play") {
      // Whoever goes by the keyboard alone needs Space to work the control that they are on.
      const opensPlayer = target.matches("summary") && target.parentElement?.contains(player.root);
      if (reachedByTab && target.matches("button, summary, [type=checkbox]") && !opensPlayer)
        return;
      player.root.focus({ preventScroll: true });
    }
    event.preventDefault();
    player.act(action);
  });
}
