// The board, in units of one cell. The window's first cell is centred on (0,0), because a
// browser draws in single precision and a row may be numbered a thousand million.
import { shape } from "./dom.js";

/** @import { Cell, Game, Replay, Scene } from "./replay.js" */
/** @import { Snake } from "./steps.js" */

/**
 * @typedef {Pick<Replay, "size" | "span" | "margin">} Extent
 * @typedef {Game["apples"][number]} Apple
 */

/**
 * @typedef {object} View The part of the board that is drawn.
 * @property {number} top
 * @property {number} left
 * @property {number} span
 * @property {number} size
 * @property {number} margin
 * @property {number} font The height of a row or column number.
 */

const DIGIT_WIDTH = 0.62;
const FINE_SPAN = 30;
const FONT_PIXELS = 12.5;

/** @param {View} view */
function floorShapes({ top, left, span, size }) {
  const [near, far] = [-0.5, span - 0.5];
  const across = (/** @type {number} */ y) => `M${near} ${y}H${far}`;
  const down = (/** @type {number} */ x) => `M${x} ${near}V${far}`;
  const lines = Array.from({ length: span - 1 }, (_, i) => across(i + 0.5) + down(i + 0.5));
  const walls = [
    top === 1 && across(near),
    left === 1 && down(near),
    top + span > size && across(far),
    left + span > size && down(far),
  ];
  return [
    shape("rect", { class: "floor", x: near, y: near, width: span, height: span }),
    shape("path", { class: "grid", d: lines.join("") }),
    shape("path", { class: "wall", d: walls.filter(Boolean).join("") }),
  ];
}

/** @param {View} view */
function labelShapes({ top, left, span, font }) {
  const stepFor = (/** @type {number} */ room) => [1, 2, 5, 10, 20].find((n) => n >= room) ?? 50;
  const rowStep = stepFor(1.3 * font);
  const columnStep = stepFor((String(left + span - 1).length * DIGIT_WIDTH + 0.4) * font);
  const [x, y] = [-0.5 - 0.6 * font, -0.5 - font];
  const labels = [];
  for (let i = 0; i < span; i++) {
    if ((top + i) % rowStep === 0)
      labels.push(shape("text", { x, y: i, "text-anchor": "end" }, [`${top + i}`]));
    if ((left + i) % columnStep === 0) labels.push(shape("text", { x: i, y }, [`${left + i}`]));
  }
  return shape("g", { "font-size": font, "text-anchor": "middle" }, labels);
}

/**
 * A line through the cells, broken where it leaves the view. No step is drawn twice.
 * @param {View} view
 * @param {Cell[]} cells
 */
function lineThrough({ top, left, span, margin }, cells) {
  const seen = (/** @type {number} */ offset) => offset >= -margin && offset < span + margin;
  const steps = new Set();
  for (let i = 1; i < cells.length; i++) {
    const [x, y] = [cells[i][1] - left, cells[i][0] - top];
    const [fromX, fromY] = [cells[i - 1][1] - left, cells[i - 1][0] - top];
    if ([fromX, fromY, x, y].every(seen)) steps.add(`M${fromX} ${fromY}L${x} ${y}`);
  }
  return [...steps].join("");
}

/**
 * On a fine grid a figure is drawn larger than life, or it would be lost.
 * @param {View} view
 * @param {string} name
 * @param {Cell} cell
 * @param {number} heading
 */
function figure({ top, left, font }, name, [row, column], heading = 0) {
  const scale = Math.max(1, name === "apple" ? 0.6 * font : font);
  const [x, y] = [column - left, row - top];
  const transform = `translate(${x} ${y}) rotate(${90 * heading}) scale(${scale})`;
  return shape("use", { href: `#${name}-figure`, class: name, transform });
}

/**
 * Sets the picture's frame around a cell.
 * @param {SVGSVGElement} svg
 * @param {Extent} extent
 * @param {Cell} centre
 * @returns {View}
 */
function frameAround(svg, { size, span, margin }, centre) {
  const [top, left] = centre.map((at) => Math.max(1, Math.min(at - (span >> 1), size - span + 1)));
  // The numbers keep their size on the screen, and the cells share the room that is left.
  const gutter = (Math.max(String(size).length, 2) * DIGIT_WIDTH + 0.8) * FONT_PIXELS;
  const pixels = Math.max(svg.getBoundingClientRect().width, 2 * gutter);
  const overhang = gutter / 2 - 0.4 * FONT_PIXELS; // of the last column's number
  const cell = Math.min(pixels / (span + 2 * margin), (pixels - gutter) / (span + margin),
                        (pixels - gutter - overhang) / span);
  const font = FONT_PIXELS / cell;
  svg.classList.toggle("fine", span > FINE_SPAN);

  const corner = span - 0.5 + Math.max(margin, overhang / cell) - pixels / cell;
  svg.setAttribute("viewBox", [corner, corner, pixels / cell, pixels / cell].join());
  return { top, left, span, size, margin, font };
}

/**
 * @param {View} view
 * @param {Apple[]} apples
 * @param {number} at
 */
function appleShapes(view, apples, at) {
  const inView = (/** @type {number} */ offset) => offset >= 0 && offset < view.span;
  const figures = apples
    .filter(([row, column]) => inView(row - view.top) && inView(column - view.left))
    .filter(([, , goneAt]) => goneAt > at)
    .map(([row, column]) => figure(view, "apple", [row, column]));
  return shape("g", {}, figures);
}

/**
 * @param {SVGSVGElement} svg
 * @param {Replay} replay
 * @param {Game} game
 * @param {Scene} scene
 */
export function drawBoard(svg, replay, game, scene) {
  const head = scene.links[0];
  const tail = scene.links[scene.links.length - 1];
  const view = frameAround(svg, replay, head);
  const { top, left, font } = view;
  const heads = game.frames.slice(0, scene.index + 1);
  const path = lineThrough(view, /** @type {Cell[]} */ (heads));
  svg.replaceChildren(
    ...floorShapes(view),
    labelShapes(view),
    shape("path", { class: "path", d: path, "stroke-width": Math.max(0.1, font / 10) }),
    appleShapes(view, game.apples, scene.applesAt),
    shape("path", { class: "body", d: lineThrough(view, scene.links) }),
    shape("circle", { class: "tail", cx: tail[1] - left, cy: tail[0] - top, r: 0.1 }),
    figure(view, scene.fatal ? "fatal" : "head", head, scene.heading),
  );
}

/**
 * A snake as variables have it, whose cells need not touch, and whose head may be none of them.
 * @param {SVGSVGElement} svg
 * @param {Extent} extent
 * @param {Snake} snake
 * @param {{apples: Apple[], second: number, marked: Cell[]}} around
 */
export function drawSnake(svg, extent, { head, body, heading, isFatal }, around) {
  const cells = [...(isFatal && head ? [head] : []), ...(body ?? [])];
  const view = frameAround(svg, extent, head ?? cells[0] ?? [1, 1]);
  const links = cells.map((cell, i) => {
    const [row, column] = cells[i + 1] ?? cell;
    const touches = Math.abs(row - cell[0]) + Math.abs(column - cell[1]) === 1;
    return lineThrough(view, [cell, touches ? [row, column] : cell]);
  });
  const marks = around.marked.map(([row, column]) => {
    const [x, y] = [column - view.left - 0.5, row - view.top - 0.5];
    return shape("rect", { class: "differs", x, y, width: 1, height: 1 });
  });
  const name = isFatal ? "fatal" : heading === null ? "spot" : "head";
  svg.replaceChildren(
    ...floorShapes(view),
    labelShapes(view),
    ...marks,
    appleShapes(view, around.apples, around.second),
    shape("path", { class: "body", d: links.join("") }),
    ...(head ? [figure(view, name, head, heading ?? 0)] : []),
  );
}
