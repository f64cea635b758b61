// The page's language, and the players, whose words come from the core.
import { find } from "../player/dom.js";
import playerTemplate from "text:../player/player.html";
import { refreshPlayers } from "../player/players.js";
import stepsTemplate from "text:../player/steps.html";
import { fill } from "../player/replay.js";
import { coreText } from "./core.js";
import { load } from "./storage.js";
import { WORDS } from "./words.js";

/** @import { Words } from "../player/replay.js" */

/** In the order of locale_id. */
export const TAGS = ["en", "ko"];

export let locale = 0;

/** The one that was chosen here before, or else the browser's. */
export function preferredLocale() {
  const wanted = [load("locale"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return TAGS.indexOf(wanted.find((tag) => TAGS.includes(tag)) ?? "en");
}

/**
 * @param {keyof typeof WORDS} name
 * @param {(string | number)[]} values
 */
export const say = (name, ...values) => fill(WORDS[name][locale], values);

/** @param {number} chosen */
export function setLocale(chosen) {
  locale = chosen;
  document.documentElement.lang = TAGS[locale];
  for (const element of document.querySelectorAll("[data-say], [data-label-with]")) {
    /** @type {any} */
    const { say: text, labelWith } = /** @type {HTMLElement} */ (element).dataset;
    if (text) element.textContent = say(text);
    if (labelWith) element.setAttribute("aria-label", say(labelWith));
  }
}

/** @type {{locale: number, words: Words} | undefined} */
let player;

/** Starts the players that have come into sight, and stops those that have left it. */
export async function showPlayers() {
  while (player?.locale !== locale) {
    const asked = locale;
    const words = JSON.parse(await coreText("player_words", asked));
    const parts = await coreText("player_parts", playerTemplate + stepsTemplate, asked);
    find(document, "#player-parts", HTMLElement).innerHTML = parts;
    player = { locale: asked, words };
  }
  refreshPlayers(player.words);
}
