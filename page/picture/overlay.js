// The player's picture, with the reading, the presses and the four corners drawn over it.

import { fitChildren, h, numberAt, setText, setVariables, svg } from "../ui/dom.js";
import { t } from "./messages/index.js";
/** @import { Point, Reading } from "./reading.js" */

/**
 * @typedef {{left: number, top: number, width: number, height: number}} Crop In pixels of the picture.
 * @typedef {{presses: Map<number, number>, suspects: number[]}} Marks
 */

/** In CSS pixels. A pointer that moves less has tapped. */
const LEAST_DRAG = 5;
/** In CSS pixels. */
const KEY_STEP = 3;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** How many cells of the surroundings are shown round a board. */
const MARGIN = 1.2;

/** @type {(reading: Reading, cell: number) => {row: number, column: number}} From 1, as the player sees them. */
export function rowAndColumnOf({ width, scanned }, cell) {
  const start = cell - (cell % width);
  return { row: start / width + 1, column: scanned.centres.slice(start, cell + 1).filter(Boolean).length };
}

/** @type {(reading: Reading) => Crop} The board, which may be small in a screenshot. */
function cropToBoard({ pixels: { canvas }, placing, scanned }) {
  const points = [...placing.corners, ...scanned.centres.filter((centre) => centre !== null)];
  const margin = MARGIN * (scanned.pitch ?? Infinity);
  const [[left, right], [top, bottom]] = [canvas.width, canvas.height].map((length, axis) => {
    const values = points.map((point) => point[axis]);
    return [Math.max(0, Math.floor(Math.min(...values) - margin)), Math.min(length, Math.ceil(Math.max(...values) + margin))];
  });
  return { left, top, width: right - left, height: bottom - top };
}

export class Overlay {
  #canvas = h("canvas", { role: "img", ariaLabel: () => t("yourPicture") });
  #outline = svg("polygon");
  #lines = svg("svg", { "aria-hidden": "true" }, this.#outline);
  #cells = h("div", { part: "cells", onclick: (/** @type {Event} */ { target }) => this.#tap(numberAt(target, "cell")) });
  #handles = [0, 1, 2, 3].map((corner) => this.#handle(corner));
  root = h("div.picture-frame", { part: "picture" }, this.#canvas, this.#lines, this.#cells, ...this.#handles);
  /** @type {Crop} */
  #crop = { left: 0, top: 0, width: 1, height: 1 };
  #reading = /** @type {Reading} */ (/** @type {unknown} */ (null));
  /** @type {Point[]} They run ahead of the reading while one is being moved. */
  #corners = [];
  #isMoving = false;

  /**
   * @param {(cell: number) => void} onTap
   * @param {(corners: Point[]) => void} onMove
   */
  constructor(onTap, onMove) {
    this.onTap = onTap;
    this.onMove = onMove;
  }

  /**
   * @param {Reading} reading
   * @param {boolean} isWhole whether to show all of the picture, and not just the board
   */
  frame(reading, isWhole) {
    const source = reading.pixels.canvas;
    this.#crop = isWhole ? { left: 0, top: 0, width: source.width, height: source.height } : cropToBoard(reading);
    const { left, top, width, height } = this.#crop;
    Object.assign(this.#canvas, { width, height });
    this.#canvas.getContext("2d")?.drawImage(source, -left, -top);
    this.#lines.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
    setVariables(this.root, { shape: width / height });
  }

  /**
   * @param {Reading} reading
   * @param {Marks} marks
   */
  render(reading, { presses, suspects }) {
    this.#reading = reading;
    const { centres, pitch } = reading.scanned;
    const doubts = new Set(reading.doubts);
    setVariables(this.root, { pitch: (pitch ?? 0) / this.#crop.width });
    fitChildren(this.#cells, centres.length, () => h("button.spot", {}, h("span.sample"), h("span.press"))).forEach((spot, cell) => {
      const centre = centres[cell];
      spot.hidden = !centre;
      if (!centre) return;
      const [colour, times] = [reading.colourOf(cell), presses.get(cell) ?? 0];
      const doubt = suspects.includes(cell) ? "suspect" : doubts.has(cell) ? "doubted" : "";
      Object.assign(spot.dataset, { cell, times, doubt, hole: colour === null });
      this.#put(spot, centre);
      setVariables(spot, { colour: colour === null ? null : reading.colours[colour] });
      setText(spot.children[1], times > 1 ? String(times) : "");
      const sentences = [colour === null ? t("holeAt", rowAndColumnOf(reading, cell)) : t("colourAt", { ...rowAndColumnOf(reading, cell), colour: colour + 1 })];
      spot.ariaLabel = [...sentences, doubt && t("inDoubt"), times > 0 && t("pressTimes", { count: times })].filter(Boolean).join(" ");
    });
    if (!this.#isMoving) this.#corners = [...reading.placing.corners];
    this.#drawCorners();
  }

  /** @type {(target: HTMLElement, point: Point) => void} */
  #put(target, [x, y]) {
    const { left, top, width, height } = this.#crop;
    setVariables(target, { x: (x - left) / width, y: (y - top) / height });
  }

  #drawCorners() {
    this.#corners.forEach((point, corner) => this.#put(this.#handles[corner], point));
    this.#outline.setAttribute("points", this.#corners.join(" "));
  }

  /** @param {number | null} cell */
  #tap(cell) {
    if (cell !== null && cell >= 0) this.onTap(cell);
  }

  /** @type {(corner: number, from: Point, by: number[]) => void} `by` is in CSS pixels. */
  #move(corner, [x, y], [right, down]) {
    const { left, top, width, height } = this.#crop;
    const scale = width / this.root.clientWidth;
    this.#isMoving = true;
    this.#corners[corner] = [Math.min(Math.max(x + right * scale, left), left + width), Math.min(Math.max(y + down * scale, top), top + height)];
    this.#drawCorners();
  }

  #drop() {
    if (this.#isMoving) this.onMove([...this.#corners]);
    this.#isMoving = false;
  }

  /** A handle covers its corner's cell, so a tap on it goes to that cell. @param {number} corner */
  #handle(corner) {
    /** @type {{point: Point, x: number, y: number} | null} */
    let grabbed = null;
    const handle = h("button.handle", { part: `corner-${corner}`, ariaLabel: () => t("corner", { number: corner + 1 }) });
    handle.onpointerdown = ({ pointerId, clientX, clientY }) => {
      handle.setPointerCapture(pointerId);
      grabbed = { point: this.#corners[corner], x: clientX, y: clientY };
    };
    handle.onpointermove = ({ clientX, clientY }) => {
      if (!grabbed) return;
      const by = [clientX - grabbed.x, clientY - grabbed.y];
      if (this.#isMoving || Math.hypot(...by) >= LEAST_DRAG) this.#move(corner, grabbed.point, by);
    };
    handle.onpointerup = () => {
      const [x, y] = this.#corners[corner];
      const isHere = (/** @type {Point | null} */ centre) => centre && Math.hypot(centre[0] - x, centre[1] - y) < 1;
      if (grabbed && !this.#isMoving) this.#tap(this.#reading.scanned.centres.findIndex(isHere));
    };
    handle.onlostpointercapture = () => {
      grabbed = null;
      this.#drop();
    };
    handle.onkeydown = (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      this.#move(corner, this.#corners[corner], ARROWS[event.key].map((way) => way * KEY_STEP));
    };
    handle.onkeyup = handle.onblur = () => grabbed || this.#drop();
    return handle;
  }
}
