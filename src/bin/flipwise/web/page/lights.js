// The view of a grid of lights.

import { capitalized, input, onValid, part, select, setField, setVariables } from "./dom.js";
import { ToggleView } from "./toggle.js";
/** @import { Options, Puzzle } from "./api.js" */
/** @import { Draft } from "./draft.js" */

const PRESSES_OF_A_NEW_GAME = 5;

/** @type {Record<string, string>} */
const TIPS = {
  play: "Press a cell, or point to see what it flips.",
  draw: "Click a cell to change how it starts.",
  holes: "Click a cell to take it out of the board, or to put it back.",
  goal: "This is the goal. Click cells to draw the picture to reach.",
};

/** @type {(puzzle: Puzzle) => string} The same for all puzzles of one size and set of rules. */
const gameOf = ({ grid, buttons, pattern, wrap, states, goal, press }) =>
  JSON.stringify([grid?.length, grid?.[0].length, buttons, pattern, wrap, states, goal, press]);

export class LightsView extends ToggleView {
  example = { grid: ["O##O#", "##O#O", "#O#O#", "O#O##", "#O##O"] };
  #wantsMask = false;

  /**
   * @param {HTMLElement} root
   * @param {Options} options
   * @param {() => void} onChange
   */
  constructor(root, options, onChange) {
    super(root, part(root, "board"), onChange);
    const { game } = this;
    this.options = options;
    ["rows", "columns"].forEach((name, axis) => {
      input(root, name).max = String(options.most_side);
      onValid(input(root, name), (side) =>
        game.edit((draft) => {
          const size = [...(draft.size ?? [])];
          size[axis] = Number(side);
          draft.resizeGrid(size[0], size[1]);
        }),
      );
    });
    input(root, "wrap").addEventListener("change", () => {
      const { checked } = input(root, "wrap");
      game.edit((draft) => void (draft.wrap = checked));
    });
    this.#connectPresets();
    this.#connectPatterns();
  }

  #connectPresets() {
    const { game, options } = this;
    const field = select(this.root, "preset");
    field.append(...options.presets.map(({ name, description }) => new Option(`${capitalized(name)}: ${description}`, name)));
    field.addEventListener("change", () => {
      const preset = options.presets.find(({ name }) => name === field.value);
      this.#wantsMask = false;
      game.edit(() => preset?.puzzle);
      game.scramble(PRESSES_OF_A_NEW_GAME);
    });
  }

  #connectPatterns() {
    const field = select(this.root, "pattern");
    field.append(
      ...this.options.patterns.map((name) => new Option(capitalized(name), name)),
      new Option("Your own mask", "mask"),
      Object.assign(new Option("Listed buttons", "buttons"), { disabled: true }),
    );
    /** @param {string} pattern */
    const use = (pattern) => this.game.edit((draft) => void Object.assign(draft, { pattern, buttons: undefined }));
    field.addEventListener("change", () => {
      this.#wantsMask = field.value === "mask";
      use(this.#wantsMask ? input(this.root, "mask").value || "110/011/000" : field.value);
    });
    onValid(input(this.root, "mask"), (mask) => use(mask.trim()));
  }

  /** @override @param {number} cell */
  activate(cell) {
    if (this.tool === "holes") this.game.edit((draft) => draft.toggleHole(cell));
    else super.activate(cell);
  }

  /** @override @param {Draft} draft */
  renderOwn({ size, pattern, wrap, buttons }) {
    const { root, options } = this;
    const [rows, columns] = size ?? [1, 1];
    setVariables(root, { rows, columns });
    part(root, "tip").textContent = TIPS[this.tool];
    setField(input(root, "rows"), rows);
    setField(input(root, "columns"), columns);
    const game = gameOf(this.game.wiring.puzzle);
    select(root, "preset").value = options.presets.find(({ puzzle }) => gameOf(puzzle) === game)?.name ?? "";
    const hasName = options.patterns.includes(pattern);
    const choice = buttons ? "buttons" : hasName && !this.#wantsMask ? pattern : "mask";
    select(root, "pattern").value = choice;
    part(root, "mask-field").hidden = choice !== "mask";
    if (!hasName) setField(input(root, "mask"), pattern);
    Object.assign(input(root, "wrap"), { checked: wrap, disabled: buttons !== undefined });
  }
}
