// Making and finding elements. Text only ever goes in as text.

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${selector}`);
}

/** @param {string} id */
export const fromTemplate = (id) =>
  document.importNode(find(document, `template#${id}`, HTMLTemplateElement).content, true);

/** @param {string} text */
export const listItem = (text) =>
  Object.assign(document.createElement("li"), { textContent: text });

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), className ? { className } : {});
  made.append(...children);
  return made;
}

/** @param {string} sentence The core puts names and code in `backquotes`. */
export const withCode = (sentence) =>
  sentence.split(/`([^`]+)`/).map((part, i) => (i % 2 ? make("code", "", part) : part));

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {Element} element
 * @param {boolean} isCurrent
 */
export function setCurrent(element, isCurrent) {
  if (isCurrent) element.setAttribute("aria-current", "step");
  else element.removeAttribute("aria-current");
}

/** @param {HTMLButtonElement} button */
async function copyTextBeside(button) {
  const text = find(button.parentElement ?? document, "pre", HTMLPreElement);
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
  } catch {
    // Over plain HTTP there is no clipboard, and the reader's own keys must do.
    getSelection()?.selectAllChildren(text);
    return;
  }
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = button.dataset.done ?? "";
  setTimeout(() => (button.textContent = button.dataset.label ?? ""), 2000);
}

/** A button named "copy" copies the <pre> beside it. */
export function listenForCopying() {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.name === "copy") copyTextBeside(target);
  });
}
