// A puzzle and where its game stands, in a form that is easy to edit. The library checks what comes of it.

import { cellsOf, entriesOf, filled, inRows, placeOf, range, valueAt, withValues } from "./sheet.js";
/** @import { Cells, Puzzle, Wiring } from "./api.js" */
/** @import { Shape, Sheet } from "./sheet.js" */

/**
 * @typedef {object} Button
 * @property {string} name
 * @property {Sheet} steps
 * @property {boolean | null} twoWay with null, the puzzle says
 * @property {boolean} isLocked
 * @property {boolean} isRecorded whether it was copied from a game
 *
 * @typedef {object} Labels What changes no answer.
 * @property {string} [name]
 * @property {unknown} [meta]
 * @property {string} look one of `LOOKS`, or empty for what the rules suggest
 * @property {string[] | null} symbols
 *
 * @typedef {object} Rules
 * @property {Sheet} holes
 * @property {Sheet} free
 * @property {number} states
 * @property {Sheet} ownStates of the cells that have another number
 * @property {string} ends
 * @property {number | "same" | "picture"} goal
 * @property {Sheet | null} picture kept while the goal is another
 * @property {string} press
 * @property {boolean} twoWay
 * @property {string} pattern a name, "mask" or "listed"
 * @property {string} mask
 * @property {boolean} wrap
 * @property {Sheet} locked the cells that cannot be pressed, under a pattern
 * @property {Record<number, Button>} buttons the listed ones, by {@link slotOf}
 * @property {boolean} isPaired whether each cell has one listed button, which comes and goes with it
 * @property {number} buttonCount if not
 *
 * @typedef {object} Standing
 * @property {Sheet} start
 * @property {Sheet} position where the game stands
 * @property {number} made the presses since the start
 * @property {number} chosen the button being wired or copied
 * @property {1 | -1} direction in which it is being copied
 * @property {Record<number, number>} seen by place: the cells after the press that is not yet recorded
 *
 * @typedef {Shape & Labels & Rules & Standing} Draft
 */

/** The ways to draw a puzzle. One travels in a link as `"meta": {"look": ...}`. */
export const LOOKS = [
  "squares",
  "hexagons",
  "flat-hexagons",
  "diagram",
  "dials",
  "cubes",
  "rings",
  "sliders",
  "lock",
  "lock-across",
  "tanks",
];

/** @type {Button} */
export const NEW_BUTTON = { name: "", steps: {}, twoWay: null, isLocked: false, isRecorded: false };

/** @type {(meta: unknown) => string} */
const lookIn = (meta) => LOOKS.find((look) => JSON.stringify(meta) === JSON.stringify({ look })) ?? "";

/** @type {(wiring: Wiring) => Draft} */
export function draftOf(wiring) {
  const { puzzle, size, cells, goal_cells, listed, pattern } = wiring;
  const shape = { isGrid: size !== null, rows: size?.[0] ?? 1, columns: size?.[1] ?? cells.length };
  /** @type {(values: Cells) => Sheet} */
  const sheetOf = (values) => withValues(shape, {}, values.entries());
  const states = Math.max(2, ...(wiring.states ?? []));
  const twoWay = wiring.two_way.length > 0 && (!listed || wiring.two_way.length === listed.length);
  const isMask = /^[01/]+$/.test(pattern ?? "");
  // Buttons with names stand beside a grid, and are not its cells.
  const isPaired = !listed || (listed.length === cells.length && !(shape.isGrid && listed.some(({ name }) => name)));
  const buttons = (listed ?? []).map(({ name, steps }, button) => ({
    name: name ?? "",
    steps: withValues(shape, {}, steps),
    twoWay: !twoWay && wiring.two_way.includes(button) ? true : null,
    isLocked: wiring.locked.includes(button),
    isRecorded: false,
  }));
  const look = lookIn(puzzle.meta);
  const start = sheetOf(cells);
  return {
    ...shape,
    name: puzzle.name,
    meta: look ? undefined : puzzle.meta,
    look,
    symbols: wiring.symbols,
    holes: sheetOf(cells.map((value) => Number(value === null))),
    free: sheetOf((goal_cells ?? []).map((value, cell) => Number(value === null && cells[cell] !== null))),
    states,
    ownStates: sheetOf((wiring.states ?? []).map((own) => (own === states ? 0 : own))),
    ends: wiring.ends,
    goal: wiring.goal,
    picture: goal_cells && sheetOf(goal_cells),
    press: wiring.press,
    twoWay,
    pattern: isMask ? "mask" : (pattern ?? "listed"),
    mask: isMask && pattern ? pattern : "110/011/000",
    wrap: wiring.wrap,
    locked: filled(shape, {}, listed ? [] : wiring.locked, 1),
    ...listing(shape, buttons, isPaired),
    start,
    position: start,
    made: 0,
    chosen: 0,
    direction: 1,
    seen: {},
  };
}

/** @type {(shape: Shape & {isPaired: boolean}, button: number) => number} A cell's own button stays with it when the size changes. */
export const slotOf = (shape, button) => (shape.isPaired ? placeOf(shape, button) : button);

/** @type {(shape: Shape, buttons: Button[], isPaired: boolean) => Pick<Draft, "buttons" | "isPaired" | "buttonCount">} */
export function listing({ isGrid, rows, columns }, buttons, isPaired) {
  const slots = buttons.map((each, button) => [slotOf({ isGrid, rows, columns, isPaired }, button), each]);
  return { buttons: Object.fromEntries(slots), isPaired, buttonCount: buttons.length };
}

/** @type {(draft: Draft) => boolean} */
export const isListed = (draft) => draft.pattern === "listed";

/** @type {(draft: Draft) => boolean} Whether a cell stands for the button with its number. */
export const hasOwnButtons = (draft) => draft.isPaired || !isListed(draft);

/** @type {(draft: Draft) => number} */
export const buttonCountOf = (draft) => (hasOwnButtons(draft) ? draft.rows * draft.columns : draft.buttonCount);

/** @type {(draft: Draft, button: number) => Button} */
export const buttonAt = (draft, button) => draft.buttons[slotOf(draft, button)] ?? NEW_BUTTON;

/** @type {(draft: Draft) => Button[]} */
export const buttonsOf = (draft) => range(buttonCountOf(draft)).map((button) => buttonAt(draft, button));

/** @type {(draft: Draft, button: number, cell: number) => number} */
export const stepAt = (draft, button, cell) => valueAt(draft, buttonAt(draft, button).steps, cell);

/** @type {(draft: Draft, button: number) => boolean} */
export const isLocked = (draft, button) =>
  isListed(draft) ? buttonAt(draft, button).isLocked : valueAt(draft, draft.locked, button) === 1;

/** @type {(draft: Draft, button: number) => boolean} */
export const isTwoWay = (draft, button) => (isListed(draft) ? buttonAt(draft, button).twoWay : null) ?? draft.twoWay;

/** @type {(draft: Draft, cell: number) => boolean} */
export const isHole = (draft, cell) => valueAt(draft, draft.holes, cell) === 1;

/** @type {(draft: Draft, button: number) => boolean} Whether it went with its cell. */
export const isInHole = (draft, button) => draft.isGrid && hasOwnButtons(draft) && isHole(draft, button);

/** @type {(draft: Draft, cell: number) => number} */
export const statesAt = (draft, cell) => (draft.ends === "none" ? Infinity : valueAt(draft, draft.ownStates, cell) || draft.states);

/** @type {(draft: Draft, cell: number, value: number) => number | null} A value that is too high shows as the highest. */
function shown(draft, cell, value) {
  if (isHole(draft, cell)) return null;
  return draft.ends === "none" ? value : Math.max(0, Math.min(value, statesAt(draft, cell) - 1));
}

/** @typedef {(draft: Draft, cell: number) => number | null} Layer One of the values that a cell has. */

/** @type {Layer} */
export const startAt = (draft, cell) => shown(draft, cell, valueAt(draft, draft.start, cell));

/** @type {Layer} */
export const positionAt = (draft, cell) => shown(draft, cell, valueAt(draft, draft.position, cell));

/** @type {Layer} */
export const seenAt = (draft, cell) => shown(draft, cell, draft.seen[placeOf(draft, cell)] ?? valueAt(draft, draft.position, cell));

/** @type {Layer} The goal in use, free or not. */
export function goalAt(draft, cell) {
  if (draft.goal === "picture") return shown(draft, cell, valueAt(draft, draft.picture ?? {}, cell));
  return shown(draft, cell, draft.goal === "same" ? 0 : draft.goal);
}

/** @type {Layer} The picture that an edit of the goal starts from: one that was set aside, or else the goal in use. */
export const pictureAt = (draft, cell) =>
  draft.picture ? shown(draft, cell, valueAt(draft, draft.picture, cell)) : goalAt(draft, cell);

/** @type {(draft: Draft, layer: Layer) => Cells} */
export const layerOf = (draft, layer) => cellsOf(draft).map((cell) => layer(draft, cell));

/** @type {(draft: Draft, cell: number) => boolean} */
export const isFree = (draft, cell) => draft.goal !== "same" && valueAt(draft, draft.free, cell) === 1;

/** @type {(draft: Draft) => string[] | null} */
export const symbolsOf = ({ symbols, states, ends }) => (symbols?.length === states && ends !== "none" ? symbols : null);

/** @type {(draft: Draft, cells: Cells) => unknown[]} Where a state is named by a numeral, a number could mean either, so names are written. */
function valuesJson(draft, cells) {
  const symbols = symbolsOf(draft);
  const values = symbols?.some((symbol) => /\d/.test(symbol))
    ? cells.map((state) => (state === null ? null : symbols[state]))
    : cells;
  return draft.isGrid ? inRows(/** @type {unknown[]} */ (values), draft.columns) : values;
}

/** @type {(draft: Draft) => unknown} */
function goalJson(draft) {
  if (draft.goal === "same") return "same";
  const goals = cellsOf(draft).map((cell) => (isFree(draft, cell) ? null : goalAt(draft, cell)));
  const wanted = goals.filter((_, cell) => !isHole(draft, cell));
  const isOneState = draft.goal !== "picture" && wanted.every((goal) => goal !== null && goal === wanted[0]);
  return isOneState ? (wanted[0] ?? 0) : valuesJson(draft, goals);
}

/** @type {(draft: Draft, button: number, isNamed: boolean) => unknown} */
function buttonJson(draft, button, isNamed) {
  const { name, steps, twoWay } = buttonAt(draft, button);
  const wires = isInHole(draft, button) ? [] : entriesOf(draft, steps).filter(([cell]) => !isHole(draft, cell));
  const own = { name: (isNamed && name) || undefined, two_way: twoWay ?? undefined };
  if (wires.every(([, step]) => step === 1)) return { ...own, cells: wires.map(([cell]) => cell) };
  const stepOf = new Map(wires);
  return { ...own, steps: cellsOf(draft).map((cell) => stepOf.get(cell) ?? 0) };
}

/** @type {(draft: Draft, isNamed: boolean) => object} */
function rulesJson(draft, isNamed) {
  const buttons = range(buttonCountOf(draft));
  const wiring = isListed(draft)
    ? { buttons: buttons.map((button) => buttonJson(draft, button, isNamed)) }
    : { pattern: draft.pattern === "mask" ? draft.mask : draft.pattern, wrap: draft.wrap };
  const states =
    entriesOf(draft, draft.ownStates).length === 0 ? draft.states : cellsOf(draft).map((cell) => statesAt(draft, cell));
  return {
    ...wiring,
    locked: buttons.filter((button) => isLocked(draft, button) && !isInHole(draft, button)),
    states: draft.ends === "none" ? undefined : states,
    ends: draft.ends,
    two_way: draft.twoWay,
    goal: goalJson(draft),
  };
}

/** @type {(draft: Draft, cells: Cells) => Puzzle} The one key of a puzzle that holds its start. */
export const startJson = (draft, cells) => ({ [draft.isGrid ? "grid" : "cells"]: valuesJson(draft, cells) });

/** @type {(draft: Draft, cells: Cells) => Puzzle} From these cells, and without the press rule, which not every puzzle can have. */
export const puzzleOf = (draft, cells) => ({
  name: draft.name,
  meta: draft.meta ?? (draft.look ? { look: draft.look } : undefined),
  ...startJson(draft, cells),
  symbols: symbolsOf(draft) ?? undefined,
  ...rulesJson(draft, true),
});

/** @type {(draft: Draft, press: string) => string} The same for drafts that differ only in their labels and their cells' states. */
export const rulesKeyOf = (draft, press) =>
  JSON.stringify([draft.rows, draft.columns, press, rulesJson({ ...draft, symbols: null }, false)]);

/** What playing changes, and the puzzle does not hold. */
const PLAYED = ["position", "made", "chosen", "direction", "seen"];

/** @type {(one: Record<string, unknown>, other: Record<string, unknown>) => boolean} Drafts share the parts that an edit left alone. */
export const isSamePuzzle = (one, other) => Object.keys({ ...one, ...other }).every((key) => PLAYED.includes(key) || one[key] === other[key]);
