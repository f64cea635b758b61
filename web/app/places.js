// Where the reader is in a view's replays. They are made anew when the page's language changes.
import { showPlayers } from "./locale.js";

/** @param {Element} player In the order in which they must be set. */
const controlsOf = (player) =>
  ["select", "[type=checkbox]", "[type=range]"].flatMap((selector) => [
    .../** @type {NodeListOf<HTMLInputElement>} */ (player.querySelectorAll(selector)),
  ]);

/**
 * @param {Element} view
 * @returns {() => Promise<void>} Puts the new replays where the old ones are now.
 */
export function rememberPlaces(view) {
  const folds = () => [...view.querySelectorAll("details")].filter((it) => !it.closest(".player"));
  const players = () => [...view.querySelectorAll(".player")].map(controlsOf);
  const [wereOpen, old] = [folds().map(({ open }) => open), players()];
  return async () => {
    folds().forEach((fold, i) => (fold.open ||= wereOpen[i]));
    await showPlayers();
    players().forEach((controls, i) =>
      controls.forEach((control, j) => {
        const before = old[i]?.[j];
        if (!before || before === control) return;
        Object.assign(control, { value: before.value, checked: before.checked });
        control.dispatchEvent(new Event(control.type === "range" ? "input" : "change"));
      }),
    );
  };
}
