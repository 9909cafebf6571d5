// A toggle puzzle being played: the presses so far, and the answer from there if one was asked for.

import { play, readPuzzle } from "./api.js";
import { Draft } from "./draft.js";
import { Search } from "./search.js";
import { enqueue } from "./tasks.js";
import { messageOf, toast } from "./toast.js";
/** @import { Answer, Frame, Puzzle, Wiring } from "./api.js" */

export class Game {
  /** @type {Wiring} */
  wiring = { puzzle: {}, size: null, cells: [], goal_cells: null, targets: [], ordered: false, notes: [] };
  /** @type {Frame} */
  frame = { cells: [], allowed: [], solved: false };
  /** @type {number[]} The presses before the answer starts. */
  presses = [];
  /** @type {Answer | null} */
  answer = null;
  /** @type {number[]} The answer's presses, in the order that the player takes them. */
  solution = [];
  /** How many of them are made. */
  step = 0;
  /** @type {"nothing" | "hint" | "all"} How much of the answer the player has asked to see. */
  shown = "nothing";
  /** @type {Search | null} */
  search = null;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  get states() {
    return this.wiring.puzzle.states ?? 2;
  }

  get played() {
    return [...this.presses, ...this.solution.slice(0, this.step)];
  }

  /** How people name a cell and its button. @param {number} cell */
  label(cell) {
    const columns = this.wiring.size?.[1];
    return columns ? `${Math.floor(cell / columns) + 1},${(cell % columns) + 1}` : String(cell + 1);
  }

  /** To be called from a task. @param {Wiring} wiring */
  async load(wiring) {
    this.frame = await play(wiring.puzzle, []);
    this.wiring = wiring;
    this.#startAnew([]);
    this.onChange();
  }

  /** @param {(draft: Draft) => Puzzle | void} change may return another puzzle altogether */
  edit(change) {
    return this.#task(async () => {
      const draft = new Draft(this.wiring);
      await this.load(await readPuzzle(change(draft) ?? draft.toPuzzle()));
    });
  }

  /** A press of the solution follows it, and any other leaves it. @param {number} button */
  press(button) {
    return this.#task(async () => {
      const presses = [...this.played, button];
      this.frame = await play(this.wiring.puzzle, presses);
      const place = this.solution.indexOf(button, this.step);
      if (place < 0 || (this.wiring.ordered && place > this.step)) return this.#startAnew(presses);
      this.solution.splice(this.step, 0, ...this.solution.splice(place, 1));
      this.#moveTo(this.step + 1);
    });
  }

  /** @param {(step: number) => number} target */
  seek(target) {
    return this.#task(() => this.#seek(target(this.step)));
  }

  undo() {
    return this.#task(() => (this.step > 0 ? this.#seek(this.step - 1) : this.#replay(this.presses.slice(0, -1))));
  }

  restart() {
    return this.#task(() => (this.presses.length > 0 ? this.#replay([]) : this.#seek(0)));
  }

  /** Solves from the present position, unless that is done. @param {"hint" | "all"} shown */
  async solve(shown) {
    await enqueue(() => this.search?.abandon());
    const show = () => (this.shown = this.shown === "all" ? "all" : shown);
    const status = this.answer?.report.status;
    if (status === "optimal" || status === "unsolvable") return this.#task(show);
    const presses = this.played;
    return this.#search("solve", { puzzle: this.wiring.puzzle, presses }, (/** @type {Answer} */ answer) => {
      this.#startAnew(presses);
      this.answer = answer;
      this.solution = [...(answer.report.solution ?? [])];
      show();
    });
  }

  /** @param {number} presses */
  async scramble(presses) {
    await enqueue(() => this.search?.abandon());
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const request = { puzzle: this.wiring.puzzle, presses, seed };
    return this.#search("scramble", request, async (/** @type {{puzzle: Puzzle}} */ { puzzle }) =>
      this.load(await readPuzzle(puzzle)),
    );
  }

  /**
   * Runs outside the queue, so that the player can go on. Any move abandons it.
   * @template T
   * @param {"solve" | "scramble"} route
   * @param {object} request
   * @param {(reply: T) => unknown} accept
   */
  async #search(route, request, accept) {
    this.search?.abandon();
    const search = new Search(route, this.onChange);
    this.search = search;
    this.onChange();
    /** @type {T | null | void} */
    const reply = await search.run(request).catch((error) => toast(messageOf(error)));
    return this.#task(async () => {
      if (this.search !== search) return;
      this.search = null;
      if (reply) await accept(reply);
    });
  }

  /** Shows the state even after a failure, which puts an edited field back. @param {() => unknown} task */
  #task(task) {
    return enqueue(async () => {
      try {
        await task();
      } finally {
        this.onChange();
      }
    });
  }

  /** @param {number} target */
  async #seek(target) {
    const step = Math.max(0, Math.min(target, this.solution.length));
    this.frame = await play(this.wiring.puzzle, [...this.presses, ...this.solution.slice(0, step)]);
    this.#moveTo(step);
  }

  /** @param {number[]} presses */
  async #replay(presses) {
    this.frame = await play(this.wiring.puzzle, presses);
    this.#startAnew(presses);
  }

  /** @param {number} step */
  #moveTo(step) {
    this.search?.abandon();
    this.search = null;
    this.step = step;
    if (this.shown === "hint") this.shown = "nothing";
  }

  /** @param {number[]} presses */
  #startAnew(presses) {
    this.#moveTo(0);
    this.presses = presses;
    this.answer = null;
    this.solution = [];
    this.shown = "nothing";
  }
}
