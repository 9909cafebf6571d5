// An answer, and how far the player has followed it.

/** @import { Cells, Mend, Move, Reply, Wiring } from "./api.js" */

/**
 * @typedef {object} Question What an answer belongs to.
 * @property {string} rules from `rulesKeyOf`
 * @property {Cells} cells the position
 *
 * @typedef {object} Found
 * @property {string} wording the language and the labels that its sentences use
 * @property {boolean} isQuick whether asking again costs nothing that a player would notice
 * @property {Mend[]} [mends] if it is unsolvable
 *
 * @typedef {Reply & Question & Found} Answer All the states of a history share one object, so it is stored once.
 *
 * @typedef {object} Plan
 * @property {Answer} answer
 * @property {Move[]} moves from the answer's position, in the order that the player takes them
 * @property {number} step how many of them are made
 * @property {string} at the {@link positionKey} the position after those
 * @property {boolean} isDetour whether it takes back a press that was no part of the answer
 */

/** @type {(cells: Cells) => string} */
export const positionKey = (cells) => cells.join();

/** @type {(moves: Move[]) => number} */
export const pressCount = (moves) => moves.reduce((sum, [, times]) => sum + Math.abs(times), 0);

/** @type {(answer: Answer) => Plan} */
export const planOf = (answer) => ({ answer, moves: answer.moves, step: 0, at: positionKey(answer.cells), isDetour: false });

/** @type {(plan: Plan) => Move[]} */
export const movesLeft = ({ moves, step }) => moves.slice(step);

/** @type {(plan: Plan) => boolean} Whether no search could better it. */
export const isSettled = ({ answer, isDetour }) => !isDetour && ["optimal", "unsolvable"].includes(answer.report.status);

/** @type {(plan: Plan) => boolean} */
export const hasSolution = ({ answer }) => answer.report.presses !== null;

/** @type {(plan: Plan) => number} Of two plans for one position, the lower is the better. */
export function rankOf(plan) {
  if (isSettled(plan)) return -1;
  return hasSolution(plan) ? pressCount(movesLeft(plan)) : Infinity;
}

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

/** @type {(wiring: Wiring, press: Move) => number | null} The presses of the same button that take this one back. */
function timesToUndo({ two_way, ends, targets, states }, [button, direction]) {
  if (two_way.includes(button)) return -direction;
  if (ends !== "cycle" || !states) return null;
  const fullTurn = (targets[button] ?? []).reduce((turn, cell) => (turn * states[cell]) / gcd(turn, states[cell]), 1);
  return Number.isSafeInteger(fullTurn) ? fullTurn - 1 : null;
}

/**
 * The plan after one press, but for `at`. A press that is no part of it is taken back first, which the
 * rules may forbid: replay a detour before it is used.
 * @type {(plan: Plan, press: Move, wiring: Wiring) => Plan | null}
 */
export function afterPress(plan, press, wiring) {
  if (!hasSolution(plan)) return null;
  const [button, direction] = press;
  const rest = movesLeft(plan);
  const place = rest.findIndex(([each], index) => each === button && (index === 0 || !wiring.ordered));
  const wanted = place < 0 ? 0 : rest.splice(place, 1)[0][1];
  const isPlanned = Math.sign(wanted) === direction;
  const change = isPlanned ? -direction : timesToUndo(wiring, press);
  if (change === null) return null;
  if (wanted + change !== 0) rest.unshift([button, wanted + change]);
  const moves = [...plan.moves.slice(0, plan.step), press, ...rest];
  const isDetour = plan.isDetour || !isPlanned;
  return { ...plan, moves, step: plan.step + 1, isDetour };
}
