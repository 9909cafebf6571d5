// What was read from one picture, with the player's corrections.

import { ask } from "../core/api.js";
import { inRows } from "../core/sheet.js";
/** @import { Mend, Puzzle } from "../core/api.js" */
/** @import { Pixels } from "./pixels.js" */

/**
 * @typedef {[x: number, y: number]} Point
 *
 * @typedef {object} Scanned The reply to `jobs/scan`.
 * @property {{grid: string[]} | null} puzzle
 * @property {Point[] | null} corners
 * @property {(string | null)[]} colours null for a state that no cell is in
 * @property {number[]} doubtful
 * @property {boolean} ordered
 * @property {boolean} located
 * @property {number | null} pitch
 * @property {(Point | null)[]} centres
 *
 * @typedef {object} Placing Where the grid is.
 * @property {Point[]} corners
 * @property {number} rows
 * @property {number} columns
 * @property {number | null} side of a hexagon, which then stands in for the rows and columns
 */

/** Two readings of one colour differ by less than this. */
const SAME_COLOUR = 60;
/** @type {Scanned} */
const NOTHING = { puzzle: null, corners: null, colours: [], doubtful: [], ordered: false, located: false, pitch: null, centres: [] };

/** @type {(one: string | null, other: string | null) => boolean} */
function isSameColour(one, other) {
  if (!one || !other) return one === other;
  const channel = (/** @type {string} */ colour, /** @type {number} */ at) => parseInt(colour.slice(at, at + 2), 16);
  return Math.hypot(...[1, 3, 5].map((at) => channel(one, at) - channel(other, at))) < SAME_COLOUR;
}

/** A colour is an index into `scanned.colours`. Only `order` makes it a state. */
export class Reading {
  scanned = NOTHING;
  /** @type {number | null} The number of colours, if the player has given it. */
  states = null;
  /** @type {number[]} The colour of each state, as far as it is known. */
  order = [];
  /** @type {Map<number, number | null>} The colour that the player has given a cell; null is a hole. */
  #mended = new Map();
  /** @type {(number | null)[]} */
  #read = [];

  /** @param {Pixels} pixels */
  constructor(pixels) {
    this.pixels = pixels;
    const { width, height } = pixels.canvas;
    const corners = [[1, 1], [3, 1], [3, 3], [1, 3]].map(([x, y]) => /** @type {Point} */ ([(x * width) / 4, (y * height) / 4]));
    /** @type {Placing} */
    this.placing = { corners, rows: 5, columns: 5, side: null };
  }

  /** Looks for the board unaided. */
  async find() {
    await this.#scan({});
    const { puzzle, corners } = this.scanned;
    if (!puzzle || !corners) return;
    this.placing = { corners, rows: puzzle.grid.length, columns: puzzle.grid[0].length, side: null };
  }

  /** Reads the board where the player says it is. If that is refused, nothing is read. @param {Partial<Placing>} change */
  async place(change) {
    this.placing = { ...this.placing, ...change };
    const { corners, rows, columns, side } = this.placing;
    await this.#scan(side ? { corners, hexagon: side } : { corners, size: [rows, columns] });
  }

  /** @param {object} hints */
  async #scan(hints) {
    const { canvas, base64 } = this.pixels;
    const before = this.order.map((colour) => this.colours[colour]);
    const hadColours = this.colours.length;
    /** @type {Scanned} */
    let scanned = NOTHING;
    try {
      scanned = await ask("jobs/scan", { input: base64, width: canvas.width, height: canvas.height, states: this.states, ...hints });
    } finally {
      this.scanned = scanned;
      this.#mended.clear();
      this.#read = Array.from(scanned.puzzle?.grid.join("") ?? "", (symbol) => (symbol === "_" ? null : Number(symbol)));
      // The player need not choose again after nudging a corner.
      const kept = before.map((old) => this.colours.findIndex((colour) => isSameColour(colour, old)));
      const isKept = kept.length > 0 && hadColours === this.colours.length && !kept.includes(-1) && new Set(kept).size === kept.length;
      this.order = isKept ? kept : scanned.ordered ? [...this.colours.keys()] : [];
    }
  }

  get colours() {
    return this.scanned.colours;
  }

  /** The length of a row of `centres`. */
  get width() {
    return this.scanned.puzzle?.grid[0].length ?? 0;
  }

  get isOrdered() {
    return this.order.length > 0 && this.order.length === this.colours.length;
  }

  /** The doubted cells that the player has not seen to. While the whole grid is in doubt, none is singled out. */
  get doubts() {
    return this.scanned.located ? this.scanned.doubtful.filter((cell) => !this.#mended.has(cell)) : [];
  }

  /** @param {number} cell */
  colourOf(cell) {
    const mended = this.#mended.get(cell);
    return mended === undefined ? this.#read[cell] : mended;
  }

  /** Gives a cell each other colour in turn, then makes it a hole, and then gives it back its own. @param {number} cell */
  tap(cell) {
    const read = this.#read[cell];
    const cycle = [read, ...[...this.colours.keys(), null].filter((colour) => colour !== read)];
    this.#mended.set(cell, cycle[(cycle.indexOf(this.colourOf(cell)) + 1) % cycle.length]);
  }

  /** @param {Mend} mend */
  apply(mend) {
    for (const [cell, state] of mend) this.#mended.set(cell, this.order[state]);
  }

  /** Of two colours, the one that must go. Of more, the next in their order; the last follows by itself. @param {number} colour */
  choose(colour) {
    if (this.colours.length === 2) this.order = [1 - colour];
    else this.order = this.isOrdered || this.order.includes(colour) ? [colour] : [...this.order, colour];
    const rest = [...this.colours.keys()].filter((each) => !this.order.includes(each));
    if (rest.length === 1) this.order.push(rest[0]);
  }

  /** @type {(rules: {pattern: string, goal: string}) => Puzzle | null} Null while something must still be asked. */
  puzzle = (rules) => {
    if (!this.scanned.located || !this.isOrdered) return null;
    const states = this.#read.map((_, cell) => this.colourOf(cell)).map((colour) => (colour === null ? null : this.order.indexOf(colour)));
    return { grid: inRows(states, this.width), states: this.colours.length, ...rules };
  };
}
