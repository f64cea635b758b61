// A program's variables at one step, and the parts of the condition that it tests.
import { make } from "./dom.js";

/** @import { Part, Value, Variable } from "./steps.js" */

/**
 * @param {string[][]} rows
 * @param {Value} before
 */
function gridTable(rows, before) {
  const cell = (/** @type {string} */ text, /** @type {string | undefined} */ was) =>
    make("td", text !== was ? "new" : /^(0|false|…)$/i.test(text) ? "blank" : "", text);
  const lines = rows.map((row, i) =>
    make("tr", "", ...row.map((text, j) => cell(text, before[i]?.[j]))),
  );
  return make("table", "", ...lines);
}

/**
 * @param {Variable} variable
 * @param {number} at
 * @param {number} since The step after which a change counts as new.
 * @param {string} changedWord
 */
function variableItem({ name, roles, changes, isList }, at, since, changedWord) {
  const valueAt = (/** @type {number} */ step) => changes.findLast(([from]) => from <= step)?.[1];
  const [value = "", before] = [valueAt(at), valueAt(since)];
  const isChanged = value !== before;
  const isGrid = typeof value !== "string";
  const shown = isGrid ? gridTable(value, before ?? value) : value;
  const term = make("dt", "", make("code", "", name), ...roles.map((role) => make("em", "", role)));
  const item = make("div", isGrid ? "matrix" : isList ? "list" : "", term);
  item.append(make("dd", "", make("samp", "", shown)));
  item.classList.toggle("changed", isChanged);
  if (isChanged) item.title = changedWord;
  return item;
}

/**
 * Single values come before lists, and in each those with a role first.
 * @param {HTMLElement} list
 * @param {Variable[]} variables Those in scope.
 * @param {number} at
 * @param {number} since
 */
export function drawVariables(list, variables, at, since) {
  const rank = (/** @type {Variable} */ one) => 2 * Number(one.isList) + Number(!one.roles.length);
  const sorted = [...variables].sort((a, b) => rank(a) - rank(b));
  const { changed = "" } = list.dataset;
  list.replaceChildren(...sorted.map((variable) => variableItem(variable, at, since, changed)));
}

/**
 * @param {HTMLElement} list
 * @param {Part[]} parts
 */
export function drawTests(list, parts) {
  list.replaceChildren();
  let operands = make("samp", "");
  for (const [, code, value] of parts) {
    if (typeof value === "string") {
      operands.append(`${operands.hasChildNodes() ? ", " : ""}${code} = ${value}`);
    } else {
      const outcome = make("b", "", list.dataset[String(value)] ?? "");
      operands = make("samp", "");
      list.append(make("li", value ? "held" : "", make("code", "", code), outcome, operands));
    }
  }
}
