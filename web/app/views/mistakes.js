// The third view: the catalogue, each mistake with its replay.
import { find } from "../../player/dom.js";
import { coreText } from "../core.js";
import { locale, showPlayers } from "../locale.js";
import { noticeBox, noticeOfFailure } from "../notice.js";
import { setRoute } from "../route.js";

export class MistakesView {
  shownLocale = -1;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.list = find(root, ".catalogue", HTMLElement);
    this.list.addEventListener("click", ({ target }) => {
      const row = target instanceof Element && target.closest("summary")?.parentElement;
      if (row instanceof HTMLDetailsElement)
        setRoute("mistakes", row.open ? "" : (row.dataset.mistake ?? ""));
    });
  }

  /**
   * @param {string} id Of the mistake to open, or "".
   * @returns {Promise<boolean | void>} Whether there is such a mistake.
   */
  async show(id) {
    try {
      const asked = locale;
      if (this.shownLocale !== asked) this.list.innerHTML = await coreText("mistakes", asked);
      this.shownLocale = asked;
      const rows = [...this.list.querySelectorAll("details")];
      const row = rows.find((one) => one.dataset.mistake === id);
      if (row) row.open = true;
      await showPlayers();
      row?.scrollIntoView();
      return !id || Boolean(row);
    } catch (error) {
      this.list.replaceChildren(noticeBox(noticeOfFailure(error, () => this.show(id))));
    }
  }
}
