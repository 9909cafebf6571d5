// The view of switches and their wires.

import { Diagram } from "./diagram.js";
import { input, onValid, part, setField } from "./dom.js";
import { ToggleView } from "./toggle.js";
/** @import { Options } from "./api.js" */
/** @import { Draft } from "./draft.js" */

/** @type {Record<string, string>} */
const TIPS = {
  play: "Press a switch. Arrows show what it flips.",
  draw: "Click a switch to change how it starts.",
  wire: "Choose the switch whose wires you want to change.",
  goal: "This is the goal. Click switches to set the states to reach.",
};

export class SwitchesView extends ToggleView {
  example = {
    cells: [0, 1, 1, 0, 1, 0],
    buttons: [[0, 2], [1, 2], [2, 0, 1], [3, 4], [4, 1], [5, 3]],
    goal: "on",
    press: "off",
  };
  /** @type {number | null} The switch being wired. */
  #chosen = null;

  /**
   * @param {HTMLElement} root
   * @param {Options} options
   * @param {() => void} onChange
   */
  constructor(root, options, onChange) {
    super(root, part(root, "diagram"), onChange);
    this.diagram = new Diagram(part(root, "diagram"));
    input(root, "count").max = String(options.most_switches);
    onValid(input(root, "count"), (count) => this.game.edit((draft) => draft.resizeList(Number(count))));
    input(root, "self").addEventListener("change", () => this.#toggleWire(this.#chosen));
  }

  /** @override @param {number} cell */
  activate(cell) {
    if (this.tool !== "wire") return super.activate(cell);
    if (this.#chosen !== null && this.#chosen !== cell) return this.#toggleWire(cell);
    this.#chosen = this.#chosen === cell ? null : cell;
    this.render();
  }

  /** @param {number | null} to */
  #toggleWire(to) {
    const from = this.#chosen;
    if (from !== null && to !== null) this.game.edit((draft) => draft.toggleWire(from, to));
  }

  /** @override */
  preview() {
    const { tool, game } = this;
    const pointed = tool === "play" || tool === "wire" ? (this.#chosen ?? this.pointed) : null;
    const next = tool === "play" && game.shown !== "nothing" ? game.solution[game.step] : undefined;
    super.preview(pointed);
    this.diagram.highlight(pointed ?? next ?? null);
  }

  /** @override @param {Draft} draft */
  renderOwn({ cells, buttons }) {
    const { root, tool, grid } = this;
    if (tool !== "wire" || Number(this.#chosen) >= cells.length) this.#chosen = null;
    const chosen = this.#chosen;
    this.diagram.draw(grid.pieces, this.game.wiring.targets);
    grid.pieces.forEach((lamp, cell) => (lamp.ariaPressed = tool === "wire" ? String(cell === chosen) : null));
    setField(input(root, "count"), cells.length);
    part(root, "self-field").hidden = chosen === null;
    part(root, "tip").textContent =
      chosen === null ? TIPS[tool] : `Click others to add or cut wires from ${chosen + 1}, and ${chosen + 1} to finish.`;
    if (chosen === null) return;
    input(root, "self").checked = buttons?.[chosen].includes(chosen) ?? false;
    part(root, "self-text").textContent = `Switch ${chosen + 1} flips itself`;
  }
}
