// A large grid as one picture, since thousands of buttons are slow to redraw. It has the methods of
// `Pieces`, and one button that the arrow keys move over it.

import { fitChildren, h, setVariables } from "./dom.js";
import { lookKey } from "./pieces.js";
/** @import { Layout } from "./layout.js" */
/** @import { Look } from "./pieces.js" */

const PIXELS_ACROSS = 1200;
/** In a cell of side 1. */
const ARROWS = { down: "M.17 .12H.83V.55L.5 .9L.17 .55z", up: "M.17 .88H.83V.45L.5 .1L.17 .45z" };
/** @type {Record<string, string>} */
const BODIES = {
  square: "M.05 .05H.95V.95H.05z",
  hexagon: "M.5 0L.95 .26V.74L.5 1L.05 .74V.26z",
  "flat-hexagon": "M0 .5L.26 .05H.74L1 .5L.74 .95H.26z",
};
const DIAMOND = "M.5 .14L.86 .5L.5 .86L.14 .5z";
const PADLOCK = "M.62 .62h.3v.3h-.3z";

/** @type {(look: Look, body: string, side: number, colourOf: (name: string) => string) => Uint32Array} Its pixels. */
function sprite(look, body, side, colourOf) {
  const canvas = h("canvas", { width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  /** @type {(colour: string, path: string) => void} */
  const fill = (colour, path) => {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
  };
  /** @type {(radius: number) => string} */
  const disc = (radius) => `M.5 ${0.5 - radius}a${radius} ${radius} 0 1 0 .001 0z`;
  pen.scale(side, side);
  const { kind, mark } = look;
  if (kind === "down" || kind === "up") fill(colourOf(kind === "down" ? "one" : "two"), ARROWS[kind]);
  else if (kind === "empty") fill("#8882", "M.06 .06H.94V.94H.06z");
  else if (kind !== "hole") fill(look.colour ?? colourOf("off"), body);
  if (look.wanted) fill("#fff", "M.08 .7h.22v.22H.08z");
  if (look.isLocked) fill(colourOf("board"), PADLOCK);
  if (mark === "next") fill("#fff", disc(0.5));
  if (mark) fill(colourOf(mark === "proof" ? "proof" : "press"), mark === "proof" ? DIAMOND : disc(0.3));
  if (look.isSuspect) fill(colourOf("preview"), "M0 0H1V1H0zM.2 .2V.8H.8V.2z");
  const text = mark ? look.markText : look.face;
  if (text && kind !== "down" && kind !== "up") {
    pen.resetTransform();
    Object.assign(pen, { font: `bold ${side * 0.55}px sans-serif`, textAlign: "center", textBaseline: "middle" });
    pen.fillStyle = kind === "on" && !mark ? (look.ink ?? "#000") : "#fff";
    pen.fillText(text, side / 2, side * 0.54, side * 0.9);
  }
  return new Uint32Array(pen.getImageData(0, 0, side, side).data.buffer);
}

export class Canvas {
  #canvas = h("canvas");
  #cursor = h("button.piece.cursor");
  #outlines = h("div");
  #layout = /** @type {Layout} */ ({});
  /** Of a cell, in pixels. */
  #side = 1;
  /** @type {Look[]} */
  #looks = [];
  /** @type {string[]} */
  #painted = [];
  /** @type {Map<string, Uint32Array>} */
  #sprites = new Map();
  /** Cells are copied into this, since a call to the canvas for each takes several times as long. */
  #image = new ImageData(1, 1);

  /**
   * @param {HTMLElement} root
   * @param {(cell: number) => string} labelOf
   */
  constructor(root, labelOf) {
    this.labelOf = labelOf;
    root.append(this.#canvas, this.#outlines, this.#cursor);
  }

  /** @param {Layout} layout */
  arrange(layout) {
    this.#layout = layout;
    this.#side = Math.ceil(PIXELS_ACROSS / Math.max(layout.width, layout.height));
    const [width, height] = [layout.width, layout.height].map((cells) => Math.ceil(cells * this.#side));
    Object.assign(this.#canvas, { width, height });
    this.#image = new ImageData(width, height);
    this.#painted = [];
    this.#sprites.clear();
    this.#place(this.#cursor, Math.max(0, layout.places.findIndex(Boolean)));
  }

  /** @param {Look[]} looks */
  paint(looks) {
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    const side = this.#side;
    const { places, shape } = this.#layout;
    const colourOf = (/** @type {string} */ name) => getComputedStyle(this.#canvas).getPropertyValue(`--${name}`);
    const { width, data } = this.#image;
    const pixels = new Uint32Array(data.buffer);
    // The boxes of hexagons overlap, so a cell sets only the pixels of its own body.
    const body = sprite({ kind: "off", said: "" }, shape === "square" ? "M0 0H1V1H0z" : BODIES[shape], side, colourOf);
    this.#looks = looks;
    looks.forEach((look, cell) => {
      const key = lookKey(look);
      const place = places[cell];
      if (this.#painted[cell] === key || !place) return;
      this.#painted[cell] = key;
      const picture = this.#sprites.get(key) ?? sprite(look, BODIES[shape], side, colourOf);
      this.#sprites.set(key, picture);
      const [left, top] = place.map((centre) => Math.round((centre - 0.5) * side));
      for (let y = 0; y < side; y += 1) {
        for (let x = 0; x < side; x += 1) if (body[y * side + x]) pixels[(top + y) * width + left + x] = picture[y * side + x];
      }
    });
    pen.putImageData(this.#image, 0, 0);
    this.stopAt(Number(this.#cursor.dataset.cell));
  }

  /** @param {number[]} cells */
  preview(cells) {
    fitChildren(this.#outlines, cells.length, () => h("div.outline")).forEach((outline, index) =>
      this.#place(outline, cells[index]),
    );
  }

  /** @param {number} cell */
  stopAt(cell) {
    this.#place(this.#cursor, cell);
    this.#cursor.ariaLabel = `${this.labelOf(cell)}: ${this.#looks[cell].said}`;
    return this.#cursor;
  }

  /** @type {(x: number, y: number) => number | null} */
  cellAt = (x, y) => {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const across = ((x - left) / width) * this.#layout.width;
    const down = ((y - top) / height) * this.#layout.height;
    const cell = this.#layout.places.findIndex(
      (place) => place && Math.abs(place[0] - across) <= 0.5 && Math.abs(place[1] - down) <= 0.5,
    );
    return cell < 0 ? null : cell;
  };

  /**
   * @param {HTMLElement} target
   * @param {number} cell
   */
  #place(target, cell) {
    target.dataset.cell = String(cell);
    const [x, y] = this.#layout.places[cell] ?? [0, 0];
    setVariables(target, { x, y });
  }
}
