// Switches on a circle, with an arrow for each wire. Lengths are hundredths of the diagram's side.

import { setVariables } from "./dom.js";

const RADIUS = 41;
const MOST_PLAIN_WIRES = 40;
const MOST_SWITCHES_FAR_APART = 8;

/** @type {(tag: string, attributes: Record<string, string>) => SVGElement} */
function shape(tag, attributes) {
  const created = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => created.setAttribute(name, value));
  return created;
}

/** @type {(index: number, count: number) => number[]} */
function place(index, count) {
  const angle = (2 * Math.PI * index) / count;
  return count === 1 ? [50, 50] : [50 + RADIUS * Math.sin(angle), 50 - RADIUS * Math.cos(angle)];
}

/**
 * Points measured from `origin`: along the line to `aim`, and to the side of it.
 * @type {(origin: number[], aim: number[]) => (along: number, aside?: number) => string}
 */
function ray([x, y], [aimX, aimY]) {
  const length = Math.hypot(aimX - x, aimY - y);
  const [dx, dy] = [(aimX - x) / length, (aimY - y) / length];
  return (along, aside = 0) => `${x + dx * along - dy * aside} ${y + dy * along + dx * aside}`;
}

/**
 * It bends to one side, clear of the arrow back, and in a crowd also inwards, clear of other switches.
 * @type {(from: number, to: number, count: number) => SVGElement}
 */
function arrow(from, to, count) {
  const [start, end] = [place(from, count), place(to, count)];
  const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
  const sideways = [(start[1] - end[1]) / length, (end[0] - start[0]) / length];
  const outwards = count > MOST_SWITCHES_FAR_APART ? 0.6 : 1;
  const bend = [0, 1].map((axis) => 50 + outwards * ((start[axis] + end[axis]) / 2 - 50) + 4 * sideways[axis]);
  const [leaving, arriving] = [ray(start, bend), ray(end, bend)];
  const clearance = Math.min(8.5, 112 / count);
  const head = Math.min(2.4, clearance * 0.35);
  const base = clearance + head;
  const wire = shape("g", { class: "wire", "data-from": String(from) });
  wire.append(
    shape("path", { class: "shaft", d: `M${leaving(clearance)}Q${bend.join(" ")} ${arriving(base)}` }),
    shape("path", { d: `M${arriving(clearance)}L${arriving(base, head / 3)}L${arriving(base, -head / 3)}z` }),
  );
  return wire;
}

export class Diagram {
  #canvas = shape("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" });
  /** @type {(number[] | null)[]} */
  #targets = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.prepend(this.#canvas);
  }

  /**
   * @param {HTMLElement[]} lamps
   * @param {(number[] | null)[]} targets
   */
  draw(lamps, targets) {
    if (targets === this.#targets) return;
    this.#targets = targets;
    setVariables(this.root, { switches: lamps.length });
    lamps.forEach((lamp, index) => {
      const [x, y] = place(index, lamps.length);
      Object.assign(lamp.style, { left: `${x}%`, top: `${y}%` });
      const changed = targets[index]?.map((cell) => cell + 1).join(", ");
      lamp.title = `Switch ${index + 1} changes ${changed || "nothing"}`;
    });
    const wires = targets.flatMap((cells, from) =>
      [...new Set(cells)].filter((to) => to !== from).map((to) => arrow(from, to, lamps.length)),
    );
    this.#canvas.replaceChildren(...wires);
    this.#canvas.classList.toggle("dense", wires.length > MOST_PLAIN_WIRES);
  }

  /** Brings out the wires of one switch. @param {number | null} from */
  highlight(from) {
    this.#canvas.classList.toggle("has-live", from !== null);
    for (const wire of this.#canvas.children) wire.classList.toggle("live", wire.getAttribute("data-from") === String(from));
  }
}
