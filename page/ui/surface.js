// The cells of a view, and what the mouse, a finger and the keyboard do to them.

import { Canvas } from "./canvas.js";
import { h, numberAt, setVariables } from "./dom.js";
import { Pieces } from "./pieces.js";
/** @import { Layout } from "./layout.js" */
/** @import { Look } from "./pieces.js" */

/**
 * @typedef {object} Handlers
 * @property {(cell: number) => string} labelOf
 * @property {(isShifted: boolean) => ((cells: number[]) => void) | null} startStroke null if the tool does not paint
 * @property {(cell: number, isShifted: boolean) => void} [activate] a click, Enter or Space with another tool
 * @property {(cell: number | null) => void} [point] the mouse or the keyboard's focus is on a cell
 */

const MOST_PIECES = 32 * 32;
/** On a larger board, lines lead the eye to the next press. */
const MOST_CELLS_AT_A_GLANCE = 120;
/** Less than the smallest cell, so that a quick drag skips none. */
const PIXELS_A_SAMPLE = 2;

export class Surface {
  #layout = /** @type {Layout} */ ({});
  #layoutJson = "";
  #labels = h("div.labels", { ariaHidden: "true" });
  #beacon = h("div.beacon", { part: "beacon", hidden: true });
  #holder = h("div");
  /** Whether the click that follows belongs to a stroke. */
  #hasPainted = false;

  /**
   * @param {HTMLElement} root
   * @param {Handlers} handlers
   */
  constructor(root, handlers) {
    this.root = root;
    this.handlers = handlers;
    /** @type {Pieces | Canvas} */
    this.cells = new Pieces(this.#holder, handlers.labelOf);
    root.append(this.#labels, this.#holder, this.#beacon);
    const { point = () => {} } = handlers;
    root.addEventListener("pointerdown", (event) => this.#drag(event));
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("keydown", (event) => this.#walk(event));
    root.addEventListener("pointermove", ({ pointerType, clientX, clientY }) => {
      if (pointerType !== "touch") point(this.cells.cellAt(clientX, clientY));
    });
    root.addEventListener("pointerleave", () => point(null));
    root.addEventListener("focusout", () => point(null));
    root.addEventListener("focusin", ({ target }) => {
      const cell = Number(numberAt(target, "cell"));
      if (this.cells.stopAt(cell).matches(":focus-visible")) point(cell);
    });
  }

  /**
   * @param {Layout} layout
   * @param {(cell: number) => Look} lookOf
   */
  paint(layout, lookOf) {
    const hadFocus = this.root.contains(document.activeElement);
    const layoutJson = JSON.stringify(layout);
    if (layoutJson !== this.#layoutJson) this.#arrange(layout);
    this.#layoutJson = layoutJson;
    const looks = layout.places.map((_, cell) => lookOf(cell));
    this.cells.paint(looks);
    const next = looks.length > MOST_CELLS_AT_A_GLANCE && layout.places[looks.findIndex(({ mark }) => mark === "next")];
    this.#beacon.hidden = !next;
    if (next) setVariables(this.#beacon, { x: next[0], y: next[1] });
    if (hadFocus && !this.root.contains(document.activeElement))
      this.cells.stopAt(layout.places.findIndex(Boolean)).focus({ preventScroll: true });
  }

  /** @param {Layout} layout */
  #arrange(layout) {
    this.#layout = layout;
    const Kind = layout.places.length > MOST_PIECES ? Canvas : Pieces;
    if (!(this.cells instanceof Kind)) {
      this.#holder.replaceChildren();
      this.cells = new Kind(this.#holder, this.handlers.labelOf);
    }
    this.root.dataset.shape = layout.shape;
    this.cells.arrange(layout);
    this.#labels.replaceChildren(
      ...layout.labels.map(({ x, y, text, side }) => {
        const label = h(`span.${side}`, {}, text);
        setVariables(label, { x, y });
        return label;
      }),
    );
  }

  /** @param {PointerEvent} down */
  #drag(down) {
    const isOnCell = down.button === 0 && down.isPrimary && this.cells.cellAt(down.clientX, down.clientY) !== null;
    const paint = isOnCell ? this.handlers.startStroke(down.shiftKey) : null;
    this.#hasPainted = paint !== null;
    if (!paint) return;
    /** @type {Set<number>} */
    const seen = new Set();
    let last = down;
    /** @param {PointerEvent} next */
    const reach = (next) => {
      if (next.pointerId !== down.pointerId) return;
      const across = next.clientX - last.clientX;
      const downwards = next.clientY - last.clientY;
      const samples = Math.max(1, Math.ceil(Math.hypot(across, downwards) / PIXELS_A_SAMPLE));
      const known = seen.size;
      for (let sample = 1; sample <= samples; sample += 1) {
        const share = sample / samples;
        const cell = this.cells.cellAt(last.clientX + across * share, last.clientY + downwards * share);
        if (cell !== null) seen.add(cell);
      }
      last = next;
      if (seen.size > known) paint([...seen].slice(known));
    };
    const stroke = new AbortController();
    addEventListener("pointermove", reach, { signal: stroke.signal });
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => stroke.abort(), { signal: stroke.signal });
    reach(down);
  }

  /** @param {MouseEvent} event */
  #click({ target, clientX, clientY, shiftKey }) {
    const cell = numberAt(target, "cell") ?? this.cells.cellAt(clientX, clientY);
    const isDone = this.#hasPainted || cell === null;
    this.#hasPainted = false;
    if (isDone) return;
    const paint = this.handlers.startStroke(shiftKey);
    if (paint) paint([cell]);
    else this.handlers.activate?.(cell, shiftKey);
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    this.#hasPainted = false;
    const cell = Number(numberAt(event.target, "cell"));
    const { columns, places } = this.#layout;
    const down = places.length > columns ? columns : 1;
    const first = cell - (cell % columns);
    /** @type {Record<string, [from: number, stride: number]>} */
    const walks = {
      ArrowLeft: [cell - 1, -1],
      ArrowRight: [cell + 1, 1],
      ArrowUp: [cell - down, -down],
      ArrowDown: [cell + down, down],
      Home: [first, 1],
      End: [first + columns - 1, -1],
    };
    if (!(event.key in walks) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [from, stride] = walks[event.key];
    let target = from;
    while (places[target] === null) target += stride;
    if (!places[target]) return;
    this.cells.stopAt(target).focus();
    this.handlers.point?.(target);
  }
}
