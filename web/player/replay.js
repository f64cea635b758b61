// The data that src/view/page/player.c writes, and how to look a moment up in it.
// Every `at` is a number of seconds since the replay's first.

/**
 * @typedef {object} Replay
 * @property {number} size
 * @property {number} span The cells drawn each way around the head.
 * @property {number} margin The cells left around those, for a head that leaves the board.
 * @property {string} first The first second, which may be more than a number can hold.
 * @property {number} last
 * @property {string} end The last second of the longer game, whether the replay holds it or not.
 * @property {string} [ending] How the game ends, if the replay stops before that.
 * @property {Game[]} games The right one, and perhaps a mistaken one.
 * @property {Line[]} apples The input up to its last apple.
 * @property {Line[]} turns The rest of it.
 * @property {Mark} [mark]
 *
 * @typedef {[text: string, kind?: "apple" | "turn", at?: number]} Line
 *
 * @typedef {object} Mark A second worth a look.
 * @property {number | null} at
 * @property {string} text
 *
 * @typedef {object} Game
 * @property {string | null} title
 * @property {string} verdict
 * @property {number[][]} frames From the second before the first; `frameOf` names the fields.
 * @property {number[]} trail Row, column, row, column... of each cell that enters the queue.
 * @property {[row: number, column: number, goneAt: number][]} apples
 *
 * @typedef {object} Words Sentences with blanks, as src/view/board/story.h describes them.
 * @property {string[]} headings
 * @property {string[]} turns The last is for an `early` one, which came before the move.
 * @property {Story[]} stories
 *
 * @typedef {object} Story
 * @property {string} whole
 * @property {number} phaseCount
 * @property {string[]} phases
 *
 * @typedef {object} Moment
 * @property {number} at
 * @property {number} phase
 *
 * @typedef {[row: number, column: number]} Cell
 * @typedef {ReturnType<typeof sceneAt>} Scene
 */

export const [MOVE, TEST, TAIL, TURN, WHOLE] = [0, 1, 2, 3, 4];

/** @param {number[]} fields */
export function frameOf(fields) {
  const [row, column, heading, turned, story, flags, tail, length, down = 0, across = 0] = fields;
  const [ate, ended, collided, early] = [1, 2, 4, 8].map((bit) => Boolean(flags & bit));
  /** @type {Cell} */
  const head = [row, column];
  return { head, heading, turned, early, story, ate, ended, collided, tail, length, down, across };
}

/**
 * The body, head first.
 * @param {Game} game
 * @param {ReturnType<typeof frameOf>} frame
 * @returns {Cell[]}
 */
function bodyOf({ trail }, { tail, length, down, across }) {
  return Array.from({ length }, (_, i) => {
    const index = 2 * (tail + length - 1 - i);
    return [trail[index] + down, trail[index + 1] + across];
  });
}

/** @param {Cell} cell */
export const cellText = ([row, column]) => `(${row},${column})`;

/**
 * @param {string} sentence
 * @param {(string | number | bigint)[]} values For {1}, {2} and so on.
 */
export const fill = (sentence, values) =>
  sentence.replace(/\{(\d)\}/g, (_, digit) => String(values[digit - 1]));

/**
 * How many phases a second has, in whichever game has more.
 * @param {Replay} replay
 * @param {Words} words
 * @param {number} at
 */
export function phaseCount(replay, words, at) {
  const frames = replay.games.map((game) => game.frames[at + 1]).filter(Boolean);
  return Math.max(0, ...frames.map((frame) => words.stories[frameOf(frame).story].phaseCount));
}

/**
 * @param {Replay} replay
 * @param {number} at
 */
export const collidesAt = ({ games }, at) =>
  games.some(({ frames }) => frames[at + 1] && frameOf(frames[at + 1]).collided);

/**
 * What to draw and say. A game that is already over stays as it ended.
 * @param {Game} game
 * @param {Words} words
 * @param {Moment} moment
 */
export function sceneAt(game, words, moment) {
  const index = Math.min(moment.at + 1, game.frames.length - 1);
  const [before, now] = [Math.max(index - 1, 0), index].map((i) => frameOf(game.frames[i]));
  const story = words.stories[now.story];
  const over = index <= moment.at;
  const phase = over || moment.phase >= story.phaseCount ? WHOLE : moment.phase;
  const [bodyBefore, bodyNow] = [bodyOf(game, before), bodyOf(game, now)];
  const queue = phase < TAIL ? bodyBefore : bodyNow;
  const fatal = now.collided && phase > MOVE;

  const turn = words.turns[now.turned];
  const main = phase === WHOLE ? story.whole : story.phases[phase];
  const told = now.early
    ? [(phase === WHOLE || phase === MOVE) && turn, main ?? words.turns.at(-1)]
    : [main ?? turn, phase === WHOLE && now.turned && turn];
  const verdict = now.ended && (phase === WHOLE || fatal) && game.verdict;
  const oldTail = cellText(bodyBefore[before.length - 1]);
  const values = [cellText(now.head), now.length, words.headings[now.heading], oldTail];
  return {
    index,
    queue,
    links: phase < TAIL || now.collided ? [now.head, ...queue] : queue,
    heading: phase < TURN && !now.early ? before.heading : now.heading,
    fatal,
    applesAt: phase < TAIL ? index - 2 : index - 1,
    sentence: fill([...(over ? [] : told), verdict].filter(Boolean).join(" "), values),
  };
}
