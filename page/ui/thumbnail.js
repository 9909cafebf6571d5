// A small picture of a puzzle.

import { readPuzzle } from "../core/api.js";
import { draftOf, statesAt } from "../core/draft.js";
import { busy } from "../core/tasks.js";
import { paintOf } from "./colours.js";
import { h } from "./dom.js";
import { layoutOf, lookOf } from "./layout.js";
/** @import { Cells, Linked, Options, Table } from "../core/api.js" */
/** @import { Draft } from "../core/draft.js" */

/**
 * @typedef {Linked & {position?: Cells, showsPress?: boolean}} Subject An empty board is better shown with what one press does.
 * @typedef {{width: number, height: number, draw: (pen: CanvasRenderingContext2D) => void}} Drawing Lengths are in cells.
 */

const PIXELS = 176;
const MARGIN = 14;
const OFF = "#3a4562";
const MAGNETS = ["#2a3247", "#e05555", "#4a86ee"];

/** @type {(sides: number, radius: number, turn: number) => string} */
function polygon(sides, radius, turn) {
  const angles = Array.from({ length: sides }, (_, corner) => (2 * Math.PI * (corner + turn)) / sides);
  return `M${angles.map((angle) => `${radius * Math.sin(angle)} ${radius * Math.cos(angle)}`).join("L")}z`;
}

/** @type {Record<string, string>} Each is centred on the origin. */
const BODIES = {
  square: polygon(4, 0.62, 0.5),
  hexagon: polygon(6, 0.53, 0),
  "flat-hexagon": polygon(6, 0.53, 0.5),
  disc: polygon(24, 0.45, 0),
};

/** @type {(pen: CanvasRenderingContext2D, colour: string, path: string, place: number[], turn?: number) => void} */
function fill(pen, colour, path, [x, y], turn = 0) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(2 * Math.PI * turn);
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
  pen.restore();
}

/** @type {(table: Table) => Drawing} */
const magnets = ({ rows }) => ({
  width: rows[0].length,
  height: rows.length,
  draw: (pen) =>
    rows.forEach((row, y) => [...row].forEach((kind, x) => fill(pen, MAGNETS[Number(kind)], BODIES.square, [x + 0.5, y + 0.5]))),
});

/** @type {(draft: Draft, cells: Cells, presets: Options["presets"]) => Drawing} */
function board(draft, cells, presets) {
  const { width, height, places, shape } = layoutOf(draft, presets);
  /** @type {Drawing["draw"]} */
  const draw = (pen) =>
    cells.forEach((state, cell) => {
      const place = places[cell];
      if (state !== null && place) fill(pen, paintOf(draft, state)?.colour ?? OFF, BODIES[shape], place);
    });
  return { width, height, draw };
}

/** @type {(draft: Draft, cells: Cells) => Drawing} */
function tracks(draft, cells) {
  const height = Math.max(3, cells.length * 0.9);
  const highest = Math.max(1, ...cells.map((state) => state ?? 0));
  /** @type {Drawing["draw"]} */
  const draw = (pen) =>
    cells.forEach((state, cell) => {
      const level = Math.max(0, state ?? 0) / (draft.ends === "none" ? highest : statesAt(draft, cell) - 1);
      const y = height - 0.4 - level * (height - 0.8);
      const half = draft.ends === "none" ? 0.4 : 0.12;
      fill(pen, OFF, `M${-half} 0H${half}V${height}H${-half}z`, [cell + 0.5, 0]);
      if (draft.ends === "none") fill(pen, "#4aa8ff", `M-.4 ${y}H.4V${height}H-.4z`, [cell + 0.5, 0]);
      else fill(pen, "#ffcb47", "M-.42 -.28H.42V.28H-.42z", [cell + 0.5, y]);
    });
  return { width: cells.length, height, draw };
}

/** @type {(draft: Draft, cells: Cells) => Drawing} */
function rings(draft, cells) {
  const middle = cells.length + 0.6;
  /** @type {Drawing["draw"]} */
  const draw = (pen) =>
    cells.forEach((state, cell) => {
      const radius = cells.length - cell;
      Object.assign(pen, { strokeStyle: OFF, lineWidth: 0.8 });
      pen.stroke(new Path2D(`M${middle} ${middle - radius}a${radius} ${radius} 0 1 0 .001 0z`));
      fill(pen, "#ffcb47", `M0 ${-radius - 0.45}a.45 .45 0 1 0 .001 0z`, [middle, middle], (state ?? 0) / statesAt(draft, cell));
    });
  return { width: 2 * middle, height: 2 * middle, draw };
}

/** @type {(draft: Draft, cells: Cells) => Drawing} Lamps, dials or cubes. */
function pieces(draft, cells) {
  const look = lookOf(draft);
  const columns = Math.ceil(Math.sqrt(cells.length));
  /** @type {Drawing["draw"]} */
  const draw = (pen) =>
    cells.forEach((state, cell) => {
      if (state === null) return;
      const place = [(cell % columns) + 0.5, Math.floor(cell / columns) + 0.5];
      const paint = paintOf(draft, state);
      fill(pen, paint?.colour ?? OFF, look === "cubes" ? BODIES.square : BODIES.disc, place);
      if (look !== "diagram") fill(pen, paint?.ink ?? "#fff", "M0 -.38l.15 .42h-.3z", place, state / statesAt(draft, cell));
    });
  return { width: columns, height: Math.ceil(cells.length / columns), draw };
}

/** @type {(subject: Subject, presets: Options["presets"]) => Promise<Drawing>} */
async function drawingOf({ view, data, position, showsPress }, presets) {
  if (view === "magnets") return magnets(/** @type {Table} */ (data));
  const wiring = await readPuzzle(data);
  const draft = draftOf(wiring);
  const middle = Math.floor((draft.rows - 1) / 2) * draft.columns + Math.floor((draft.columns - 1) / 2);
  const lit = (showsPress && wiring.targets[middle]) || [];
  const cells = position ?? wiring.cells.map((state, cell) => (lit.includes(cell) ? 1 : state));
  if (draft.isGrid) return board(draft, cells, presets);
  if (draft.ends !== "cycle")
    return tracks(draft, draft.ends === "none" && !cells.some(Boolean) ? (wiring.goal_cells ?? cells) : cells);
  return (lookOf(draft) === "rings" ? rings : pieces)(draft, cells);
}

/** @type {(subject: Subject, presets: Options["presets"]) => HTMLCanvasElement} It is drawn a moment later. */
export function thumbnail(subject, presets) {
  const canvas = h("canvas.thumbnail", { width: PIXELS, height: PIXELS, ariaHidden: "true" });
  /** @param {Drawing} drawing */
  const show = ({ width, height, draw }) => {
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const scale = (PIXELS - 2 * MARGIN) / Math.max(width, height);
    pen.setTransform(scale, 0, 0, scale, (PIXELS - scale * width) / 2, (PIXELS - scale * height) / 2);
    draw(pen);
  };
  // Opening a puzzle that cannot be drawn tells why.
  busy(drawingOf(subject, presets).then(show, () => {}));
  return canvas;
}
