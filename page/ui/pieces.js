// Cells as buttons, of which one is a stop for Tab.

import { fitChildren, h, numberAt, setVariables } from "./dom.js";
/** @import { Layout } from "./layout.js" */

/**
 * @typedef {object} Look What a cell shows.
 * @property {"hole" | "off" | "on" | "empty" | "down" | "up"} kind
 * @property {string} said for a screen reader; it tells all that the rest shows
 * @property {string} [face]
 * @property {string} [colour] when it is on
 * @property {string} [ink] for text on that colour
 * @property {"press" | "next" | "proof"} [mark]
 * @property {string} [markText]
 * @property {string} [wanted]
 * @property {boolean} [isLocked]
 * @property {boolean} [isSuspect]
 * @property {boolean} [isChosen]
 * @property {boolean} [isChanged] since the last recording
 * @property {boolean} [isDisabled]
 */

/** @type {(look: Look) => string} Equal for looks that are drawn alike. */
export const lookKey = (look) => `${look.said}|${look.face}|${look.markText}|${look.isDisabled}|${look.colour}`;

/** @type {(text: string) => number} In Latin letters; those of East Asia are about twice as wide. */
export const widthOf = (text) => [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 2 : 1), 0);

export class Pieces {
  /** @type {HTMLButtonElement[]} */
  all = [];
  /** @type {string[]} */
  #painted = [];

  /**
   * @param {HTMLElement} root
   * @param {(cell: number) => string} labelOf
   */
  constructor(root, labelOf) {
    this.root = root;
    this.labelOf = labelOf;
  }

  /** @param {Layout} layout */
  arrange({ places }) {
    this.#painted = [];
    this.all = fitChildren(this.root, places.length, (cell) => {
      const piece = h("button.piece", { tabIndex: -1 }, h("span.face"), h("span.mark"), h("span.wanted"), h("span.padlock"));
      piece.dataset.cell = String(cell);
      return piece;
    });
    places.forEach((place, cell) => {
      this.all[cell].hidden = !place;
      if (place) setVariables(this.all[cell], { x: place[0], y: place[1] });
    });
    if (!this.root.querySelector('[tabindex="0"]:not([hidden])')) this.stopAt(Math.max(0, places.findIndex(Boolean)));
  }

  /** @param {Look[]} looks */
  paint(looks) {
    setVariables(this.root, { letters: Math.max(...looks.map(({ face = "" }) => widthOf(face))) });
    looks.forEach((look, cell) => {
      if (this.#painted[cell] === lookKey(look)) return;
      this.#painted[cell] = lookKey(look);
      const piece = this.all[cell];
      piece.ariaLabel = `${this.labelOf(cell)}: ${look.said}`;
      piece.ariaDisabled = String(look.isDisabled ?? false);
      Object.assign(piece.dataset, { look: look.kind, mark: look.mark ?? "" });
      piece.classList.toggle("locked", look.isLocked ?? false);
      piece.classList.toggle("suspect", look.isSuspect ?? false);
      piece.classList.toggle("chosen", look.isChosen ?? false);
      piece.classList.toggle("changed", look.isChanged ?? false);
      setVariables(piece, { lit: look.colour ?? null, "on-lit": look.ink ?? null });
      [look.face, look.markText, look.wanted].forEach((text, index) => (piece.children[index].textContent = text ?? ""));
    });
  }

  /** @param {number[]} cells */
  preview(cells) {
    this.root.querySelectorAll(".previewed").forEach((piece) => piece.classList.remove("previewed"));
    cells.forEach((cell) => this.all[cell]?.classList.add("previewed"));
  }

  /** Makes a cell the stop for Tab. @param {number} cell */
  stopAt(cell) {
    this.root.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    this.all[cell].tabIndex = 0;
    return this.all[cell];
  }

  /** @type {(x: number, y: number) => number | null} */
  cellAt = (x, y) => numberAt(document.elementFromPoint(x, y), "cell");
}
