// Cells and buttons, with an arrow for each wire. Lengths are hundredths of the diagram's width.
//
// Where each cell has its button, they stand on a circle, and a loop round its number says that a
// switch changes itself. Otherwise the cells stand in a row, above a row of buttons.

import { t } from "../messages/index.js";
import { setVariables, svg } from "./dom.js";
import { buttonLabel, stepLabel } from "./names.js";
/** @import { Game } from "../core/game.js" */

/** @typedef {[x: number, y: number]} Point */

const MOST_PLAIN_WIRES = 40;
const MOST_SWITCHES_FAR_APART = 8;
/** More would be a grey smear, and slow. */
const MOST_KNOBS = 64;
const ROWS_HEIGHT = 72;

/** @type {(at: Point, size: number, text: string) => SVGElement} */
const label = ([x, y], size, text) => svg("text", { x, y, "font-size": size }, text);

/**
 * Points measured from `origin`: along the line to `aim`, and to the side of it.
 * @type {(origin: Point, aim: Point) => (along: number, aside?: number) => Point}
 */
function ray([x, y], [aimX, aimY]) {
  const length = Math.hypot(aimX - x, aimY - y);
  const across = (aimX - x) / length;
  const down = (aimY - y) / length;
  return (along, aside = 0) => [x + across * along - down * aside, y + down * along + across * aside];
}

/**
 * A curve through its control points, with a head at its end and its step, unless that is 1.
 * @type {(button: number, points: Point[], step: number, radius: number, labelAt: Point) => SVGElement}
 */
function arrow(button, points, step, radius, labelAt) {
  const [tip, before] = [...points].reverse();
  const back = ray(tip, before);
  const head = Math.min(2.6, radius * 0.4);
  const [start, ...controls] = points.slice(0, -1);
  const wire = svg("g", { class: step < 0 ? "wire negative" : "wire", "data-from": button });
  wire.append(
    svg("path", { class: "shaft", d: `M${start}${controls.length > 1 ? "C" : "Q"}${controls.join(" ")} ${back(head)}` }),
    svg("path", { class: "head", d: `M${tip}L${back(head, head / 2.8)}L${back(head, -head / 2.8)}z` }),
  );
  if (step !== 1) wire.append(label(labelAt, Math.min(3.8, radius * 0.6), stepLabel(step)));
  return wire;
}

/**
 * @typedef {object} Arrangement
 * @property {number} height
 * @property {number} radius of a cell
 * @property {Point[]} places of the cells
 * @property {SVGElement[]} labels
 * @property {(button: number, cell: number, step: number) => SVGElement} wire
 */

/** @type {(count: number) => Arrangement} */
function circle(count) {
  const radius = Math.min(8, 104 / count);
  const distance = 48 - 2.3 * radius;
  /** @type {Point[]} */
  const places = Array.from({ length: count }, (_, cell) => {
    const angle = (2 * Math.PI * cell) / count;
    return [50 + distance * Math.sin(angle), 50 - distance * Math.cos(angle)];
  });
  const inwards = places.map((place) => ray(place, [50, 50]));
  /** @type {Arrangement["wire"]} */
  const loop = (cell, _, step) => {
    const at = (/** @type {number} */ along, /** @type {number} */ aside) => inwards[cell](-along * radius, aside * radius);
    return arrow(cell, [at(0.95, -0.35), at(2.7, -1.4), at(2.7, 1.4), at(1, 0.35)], step, radius, at(1.6, -1.15));
  };
  /** @type {Arrangement["wire"]} It bends to one side, clear of the arrow back, and in a crowd also inwards. */
  const chord = (from, to, step) => {
    const half = Math.hypot(places[to][0] - places[from][0], places[to][1] - places[from][1]) / 2;
    const [x, y] = ray(places[from], places[to])(half, 5);
    const outwards = count > MOST_SWITCHES_FAR_APART ? 0.6 : 1;
    /** @type {Point} */
    const bend = [50 + outwards * (x - 50), 50 + outwards * (y - 50)];
    const arriving = ray(places[to], bend);
    return arrow(
      from,
      [ray(places[from], bend)(radius), bend, arriving(radius * 1.05)],
      step,
      radius,
      arriving(radius + 6.5, -1.8),
    );
  };
  return {
    height: 100,
    radius,
    places,
    labels: inwards.map((inward, cell) => label(inward(-1.62 * radius), Math.min(4, radius * 0.62), String(cell + 1))),
    wire: (button, cell, step) => (button === cell ? loop : chord)(button, cell, step),
  };
}

/** @type {(count: number, names: string[]) => Arrangement} */
function rows(count, names) {
  const radius = Math.min(8, 43 / count);
  /** @type {Point[]} */
  const places = Array.from({ length: count }, (_, cell) => [(100 * (cell + 0.5)) / count, 16]);
  const width = Math.min(22, 90 / names.length);
  const knobX = (/** @type {number} */ button) => (100 * (button + 0.5)) / names.length;
  const knobY = ROWS_HEIGHT - 10;
  const knobs = names.map((name, button) => {
    const knob = svg("g", { class: "knob", "data-button": button });
    const size = Math.min(4, (1.45 * width) / Math.min(name.length + 1, 10));
    knob.append(
      svg("rect", { x: knobX(button) - width / 2, y: knobY, width, height: 9, rx: 2 }),
      label([knobX(button), knobY + 4.5], size, name.length > 9 ? `${name.slice(0, 8)}…` : name),
    );
    return knob;
  });
  const numbers = places.map(([x, y], cell) => label([x, y - radius - 3], Math.min(4, radius), String(cell + 1)));
  return {
    height: ROWS_HEIGHT,
    radius,
    places,
    labels: [...numbers, ...knobs],
    wire(button, cell, step) {
      const [x, y] = places[cell];
      // The wires of a cell end side by side, in the order of their buttons.
      const endX = x + (knobX(button) / 100 - 0.5) * radius * 1.7;
      const endY = y + radius;
      /** @type {Point[]} */
      const points = [
        [knobX(button), knobY],
        [knobX(button), knobY - 14],
        [endX, endY + 18],
        [endX, endY],
      ];
      return arrow(button, points, step, radius, [endX + (knobX(button) - endX) * 0.12, endY + 10]);
    },
  };
}

export class Diagram {
  #canvas = svg("svg", { "aria-hidden": "true" });
  /** @type {unknown[]} */
  #drawn = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.prepend(this.#canvas);
  }

  /**
   * @param {Game} game
   * @param {HTMLElement[]} lamps
   */
  draw(game, lamps) {
    const drawn = [game.wiring, game.draft.isPaired, game.wording];
    if (drawn.every((each, index) => each === this.#drawn[index])) return;
    this.#drawn = drawn;
    const buttons = (game.wiring.listed ?? []).slice(0, MOST_KNOBS);
    const names = buttons.map((_, button) => buttonLabel(game.draft, button));
    const layout = game.draft.isPaired ? circle(lamps.length) : rows(lamps.length, names);
    setVariables(this.root, { radius: layout.radius, height: layout.height, crowd: Math.max(lamps.length, names.length) });
    lamps.forEach((lamp, cell) => {
      const [x, y] = layout.places[cell];
      setVariables(lamp, { left: `${x}%`, top: `${(100 * y) / layout.height}%` });
      const changed = game.draft.isPaired ? buttons[cell].steps.map(([each]) => each + 1) : null;
      lamp.title = changed?.length ? t("buttonChanges", { button: names[cell], cells: changed.join(", ") }) : "";
      lamp.classList.toggle("selfless", changed !== null && changed.length > 0 && !changed.includes(cell + 1));
    });
    const wires = buttons.flatMap(({ steps }, button) => steps.map(([cell, step]) => layout.wire(button, cell, step)));
    this.#canvas.setAttribute("viewBox", `0 0 100 ${layout.height}`);
    this.#canvas.replaceChildren(...wires, ...layout.labels);
    this.#canvas.classList.toggle("dense", wires.length > MOST_PLAIN_WIRES);
  }

  /** Brings out the wires of one button. @param {number | null} button */
  highlight(button) {
    this.#canvas.classList.toggle("has-live", button !== null);
    for (const each of this.#canvas.children) {
      each.classList.toggle("live", (each.getAttribute("data-from") ?? each.getAttribute("data-button") ?? "") === String(button));
    }
  }
}
