// A puzzle in a form that is easy to edit. The server checks whatever comes of it.

/** @import { Cells, Puzzle, Wiring } from "./api.js" */

export class Draft {
  /** @param {Wiring} wiring */
  constructor({ puzzle, size, cells, goal_cells }) {
    this.name = puzzle.name;
    /** @type {[number, number] | null} */
    this.size = size;
    this.cells = [...cells];
    this.buttons = puzzle.buttons?.map((targets) => [...targets]);
    this.pattern = puzzle.pattern ?? "plus";
    this.wrap = puzzle.wrap ?? false;
    this.states = puzzle.states ?? 2;
    /** @type {string | number | Cells} */
    this.goal = goal_cells ? [...goal_cells] : /** @type {string | number} */ (puzzle.goal ?? "off");
    this.press = puzzle.press ?? "any";
  }

  /** @returns {Puzzle} */
  toPuzzle() {
    const { name, size, cells, buttons, pattern, wrap, states, goal, press } = this;
    const rows = size && Array.from({ length: size[0] }, (_, row) => cells.slice(row * size[1], (row + 1) * size[1]));
    return { name, ...(rows ? { grid: rows } : { cells }), ...(buttons ? { buttons } : { pattern, wrap }), states, goal, press };
  }

  /** The goal as a picture, to draw on. */
  goalPicture() {
    const { goal } = this;
    if (Array.isArray(goal)) return goal;
    const state = typeof goal === "number" ? goal : Number(goal === "on");
    return this.cells.map((cell) => (cell === null ? null : state));
  }

  /**
   * Gives a cell of the board or of the goal its next state.
   * @param {Cells} cells
   * @param {number} cell
   */
  cycle(cells, cell) {
    const state = cells[cell];
    if (state !== null) cells[cell] = (state + 1) % this.states;
  }

  /** @param {number} cell */
  toggleHole(cell) {
    this.cells[cell] = this.cells[cell] === null ? 0 : null;
    if (Array.isArray(this.goal)) this.goal[cell] = this.cells[cell];
    this.buttons = this.buttons?.map((targets) => targets.filter((target) => this.cells[target] !== null));
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  toggleWire(from, to) {
    if (!this.buttons) return;
    const targets = this.buttons[from];
    this.buttons[from] = targets.includes(to) ? targets.filter((target) => target !== to) : [...targets, to];
  }

  /** @param {number} states */
  setStates(states) {
    this.states = states;
    this.#mapPictures((cells) => cells.map((state) => state && Math.min(state, states - 1)));
    if (typeof this.goal === "number") this.goal = Math.min(this.goal, states - 1);
    if (states > 2) this.press = "any";
  }

  /**
   * Keeps the top left corner. Listed buttons fit only one size, so the pattern takes over.
   * @param {number} rows
   * @param {number} columns
   */
  resizeGrid(rows, columns) {
    const [oldRows, oldColumns] = this.size ?? [0, 0];
    this.#mapPictures((cells) =>
      Array.from({ length: rows * columns }, (_, cell) => {
        const [row, column] = [Math.floor(cell / columns), cell % columns];
        return row < oldRows && column < oldColumns ? cells[row * oldColumns + column] : 0;
      }),
    );
    this.size = [rows, columns];
    this.buttons = undefined;
  }

  /**
   * A new switch is off, and wired to itself.
   * @param {number} length
   */
  resizeList(length) {
    const old = this.buttons ?? [];
    this.#mapPictures((cells) => Array.from({ length }, (_, cell) => (cell < cells.length ? cells[cell] : 0)));
    this.buttons = Array.from({ length }, (_, own) => old[own]?.filter((cell) => cell < length) ?? [own]);
  }

  /** @param {(cells: Cells) => Cells} change */
  #mapPictures(change) {
    this.cells = change(this.cells);
    if (Array.isArray(this.goal)) this.goal = change(this.goal);
  }
}
