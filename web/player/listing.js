// The program's text, with the line that runs next.
import { make, setCurrent } from "./dom.js";

const KEYWORDS =
  "and|auto|bool|boolean|break|case|char|class|const|continue|def|do|elif|else|for|from|function|" +
  "global|if|import|in|int|let|long|new|not|or|public|return|static|struct|switch|var|void|while";
const TOKEN_STYLES = ["tok-comment", "tok-string", "tok-number", "tok-keyword"];

/**
 * Colours, by the look of one line alone.
 * @param {string} line
 * @param {RegExp} tokens With a group for each of TOKEN_STYLES.
 */
function coloured(line, tokens) {
  const period = TOKEN_STYLES.length + 1;
  return line.split(tokens).map((part = "", i) =>
    part && i % period ? make("span", TOKEN_STYLES[(i % period) - 1], part) : part,
  ).filter(Boolean);
}

/**
 * @param {HTMLElement} list
 * @param {string} source
 * @param {string} language
 * @returns {(line: number, faulty: number) => void}
 */
export function listingPanel(list, source, language) {
  const comment = language === "python" ? "#" : "//";
  const string = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
  const tokens = new RegExp(String.raw`(${comment}.*)|(${string})|\b(\d+)\b|\b(${KEYWORDS})\b`);
  const lines = source.trimEnd().split("\n");
  const items = lines.map((line) => make("li", "", make("code", "", ...coloured(line, tokens))));
  for (const item of items) list.append(item);

  return (line, faulty) => {
    list.querySelector(".departs")?.classList.remove("departs");
    items[faulty - 1]?.classList.add("departs");
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const item = items[line - 1];
    setCurrent(item, true);
    // Not scrollIntoView, which would move the whole page as well.
    const [top, room] = [item.offsetTop - list.scrollTop, list.clientHeight - item.offsetHeight];
    if (top < room / 8 || top > room - room / 8) list.scrollTop = item.offsetTop - room / 3;
  };
}
