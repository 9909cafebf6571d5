// A set of pieces that is one stop for Tab, and is walked with the arrow keys.

import { element } from "./dom.js";

/**
 * @typedef {object} Handlers
 * @property {(cell: number) => void} activate a click, Enter or Space
 * @property {(cell: number | null) => void} [point] the mouse or the keyboard's focus is on a cell
 * @property {(cell: number) => void} [drag] the mouse leaves or enters a cell with its button down
 */

export class Grid {
  /** @type {HTMLButtonElement[]} */
  pieces = [];
  #columns = 1;

  /**
   * @param {HTMLElement} root
   * @param {string} className
   * @param {Handlers} handlers
   */
  constructor(root, className, { activate, point, drag }) {
    this.root = root;
    this.className = className;
    /** @type {(target: EventTarget | null, then?: (cell: number) => void) => void} */
    const withCell = (target, then) => {
      const piece = target instanceof Element && target.closest(".piece");
      if (piece instanceof HTMLElement) then?.(Number(piece.dataset.cell));
    };
    root.addEventListener("click", ({ target }) => withCell(target, activate));
    root.addEventListener("pointerover", ({ target, relatedTarget, pointerType, buttons }) => {
      if (pointerType === "touch") return;
      withCell(target, point);
      if (buttons !== 1) return;
      withCell(relatedTarget, (from) => withCell(target, (to) => from !== to && [from, to].forEach((cell) => drag?.(cell))));
    });
    root.addEventListener("pointerout", () => point?.(null));
    root.addEventListener("focusout", () => point?.(null));
    root.addEventListener("focusin", ({ target }) =>
      withCell(target, (cell) => {
        root.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
        this.pieces[cell].tabIndex = 0;
        if (this.pieces[cell].matches(":focus-visible")) point?.(cell);
      }),
    );
    root.addEventListener("keydown", (event) => withCell(event.target, (cell) => this.#walk(cell, event)));
  }

  /**
   * @param {number} count
   * @param {number} columns
   */
  resize(count, columns) {
    this.#columns = columns;
    if (count === this.pieces.length) return;
    this.pieces.forEach((piece) => piece.remove());
    this.pieces = Array.from({ length: count }, (_, cell) => {
      const piece = element("button", `piece ${this.className}`);
      piece.dataset.cell = String(cell);
      piece.tabIndex = cell === 0 ? 0 : -1;
      return piece;
    });
    this.root.append(...this.pieces);
  }

  /**
   * @param {number} cell
   * @param {KeyboardEvent} event
   */
  #walk(cell, event) {
    const columns = this.#columns;
    const first = cell - (cell % columns);
    const target = {
      ArrowLeft: cell - 1,
      ArrowRight: cell + 1,
      ArrowUp: cell - columns,
      ArrowDown: cell + columns,
      Home: first,
      End: first + columns - 1,
    }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.pieces[target]?.focus();
  }
}
