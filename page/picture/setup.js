// The fields that correct the grid and choose the rules.

import { h, showField } from "../ui/dom.js";
import { setOptions, worded } from "../ui/fields.js";
import { t } from "./messages/index.js";
/** @import { Placing, Reading } from "./reading.js" */

/** @typedef {{pattern: string, goal: string}} Rules */

const MOST_LINES = 100;
const MOST_COLOURS = 10;
const FIRST_SIDE = 3;

/** @type {(part: string, most: number, apply: (number: number) => void) => HTMLInputElement} */
function numberInput(part, most, apply) {
  const field = h("input", { part, type: "number", min: 2, max: most, required: true });
  field.onchange = () => field.reportValidity() && apply(field.valueAsNumber);
  return field;
}

/** @type {(part: string, apply: (value: string) => void) => HTMLSelectElement} */
function choice(part, apply) {
  const field = h("select", { part, onchange: () => apply(field.value) });
  return field;
}

export class SetupCard {
  #fields;
  #patterns;

  /**
   * @param {string[]} patterns
   * @param {{place: (change: Partial<Placing>) => void, setStates: (states: number) => void, setRules: (change: Partial<Rules>) => void}} actions
   */
  constructor(patterns, { place, setStates, setRules }) {
    this.#patterns = patterns;
    this.#fields = {
      shape: choice("shape", (shape) => place({ side: shape === "hexagon" ? FIRST_SIDE : null })),
      states: numberInput("states", MOST_COLOURS, setStates),
      rows: numberInput("rows", MOST_LINES, (rows) => place({ rows })),
      columns: numberInput("columns", MOST_LINES, (columns) => place({ columns })),
      side: numberInput("side", MOST_LINES / 2, (side) => place({ side })),
      pattern: choice("pattern", (pattern) => setRules({ pattern })),
      goal: choice("goal", (goal) => setRules({ goal })),
    };
    const labels = Object.entries(this.#fields).map(([name, field]) => h("label", {}, () => t(name), field));
    this.root = h("section.card.setup", {}, h("h3", {}, () => t("board")), h("div.fields", {}, ...labels));
  }

  /**
   * @param {Reading} reading
   * @param {Rules} rules
   */
  render({ placing: { rows, columns, side }, colours, states }, { pattern, goal }) {
    const fields = this.#fields;
    setOptions(fields.shape, worded("shape", ["grid", "hexagon"], t), side ? "hexagon" : "grid");
    setOptions(fields.goal, worded("goal", ["off", "same"], t), goal);
    setOptions(fields.pattern, worded("pattern", this.#patterns), pattern);

    /** @type {[HTMLInputElement, number | null][]} */
    const numbers = [[fields.rows, side ? null : rows], [fields.columns, side ? null : columns], [fields.side, side], [fields.states, states ?? Math.max(2, colours.length)]];
    for (const [field, number] of numbers) {
      showField(field, number !== null);
      // What is being typed stays, unless the number itself has changed.
      if (field.defaultValue !== String(number ?? "")) field.value = field.defaultValue = String(number ?? "");
    }
  }
}
