// Links into a group's report. The address names the row that was opened last.
import { find } from "../player/dom.js";
import { fill } from "../player/replay.js";

/**
 * A browser escapes some of what is typed and not the rest, and macOS takes Hangul apart.
 * @param {string} id
 */
function plainName(id) {
  const decoded = id.replace(/(%[0-9a-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split("%"), (hex) => parseInt(hex, 16))),
  );
  const parts = decoded.normalize().replace(/^(file|member)-/, "").split("/");
  return parts.filter((part) => part && part !== ".").join("/");
}

/**
 * The folder may have been named in another way when the link was made: `./c`, `c` or `/home/c`.
 * @param {string} id
 */
function rowNamed(id) {
  const wanted = plainName(id);
  const kind = id.startsWith("member-") ? "section[id^=member-]" : "details[id]";
  const rows = [...document.querySelectorAll(kind)];
  const same = rows.find((row) => plainName(row.id) === wanted);
  const alike = rows.filter((row) => {
    const name = plainName(row.id);
    // A bare file name would match anybody's main.py.
    const [short, long] = [name, wanted].sort((a, b) => a.length - b.length);
    return short.includes("/") && long.endsWith(`/${short}`);
  });
  return document.getElementById(id) ?? same ?? (alike.length === 1 ? alike[0] : null);
}

/**
 * A row, a member, or a section; in a report by member, the rows that the section would have.
 * @param {string} id
 */
function partsNamed(id) {
  const named = rowNamed(id);
  const rows = [...document.querySelectorAll("details")];
  return named ? [named] : rows.filter((row) => row.dataset.sections?.split(" ").includes(id));
}

function openLinkedRow() {
  const id = location.hash.slice(1);
  const parts = id ? partsNamed(id) : [];
  const notice = find(document, ".no-such-row", HTMLElement);
  notice.hidden = !id || parts.length > 0;
  notice.textContent = notice.hidden ? "" : fill(notice.dataset.text ?? "", [plainName(id)]);
  if (!notice.hidden) scrollTo(0, 0);
  for (const part of document.querySelectorAll(".linked")) part.classList.remove("linked");
  for (const part of parts) part.classList.add("linked");
  const [first] = parts;
  if (!first) return;
  const row = first.id.startsWith("member-") ? first.querySelector("details[id]") : first;
  if (row instanceof HTMLDetailsElement && !row.dataset.sections?.split(" ").includes(id)) {
    row.open = true;
    // Only once its player is there is the page long enough to bring the last row to the top.
    row.dispatchEvent(new Event("toggle"));
  }
  first.scrollIntoView();
  if (row instanceof HTMLDetailsElement)
    find(row, "summary", HTMLElement).focus({ preventScroll: true });
}

/** @param {HTMLDetailsElement} row */
function updateAddress(row) {
  const linked = rowNamed(location.hash.slice(1));
  // A member's link stays while it is that member's first row that opens.
  const first = linked?.id.startsWith("member-") && linked.querySelector("details");
  if (row.open && first === row) return;
  if (row.open) history.replaceState(null, "", `#${row.id}`);
  else if (linked === row)
    history.replaceState(null, "", location.href.split("#")[0]);
}

export function followLinks() {
  openLinkedRow();
  window.addEventListener("hashchange", openLinkedRow);
  for (const row of document.querySelectorAll("details"))
    if (row.id) row.addEventListener("toggle", () => updateAddress(row));
  document.addEventListener("click", ({ target }) => {
    // A link to where the address already points changes no hash.
    const link = target instanceof Element && target.closest("a");
    if (link && link.hash === location.hash) openLinkedRow();
  });
}
