// Paints the cells of a toggle puzzle: their states, the presses to make, and the proof.

import { element, setVariables } from "./dom.js";
/** @import { Cells } from "./api.js" */
/** @import { Game } from "./game.js" */

/** @typedef {{kind: "press" | "next" | "proof", text: string, spoken: string}} Mark */

/** @type {WeakMap<HTMLElement, string>} What each lamp shows, so that a large board is not redrawn whole. */
const painted = new WeakMap();

/** @type {(game: Game) => Map<number, Mark>} */
function marksOf({ answer, solution, step, shown, states, wiring }) {
  /** @type {Map<number, Mark>} */
  const marks = new Map();
  if (shown === "nothing") return marks;
  answer?.report.proof?.invariants?.[0].forEach((weight, cell) => {
    if (weight === 0) return;
    marks.set(cell, { kind: "proof", text: states > 2 ? String(weight) : "", spoken: `weight ${weight} in the proof` });
  });
  solution.slice(step, shown === "hint" ? step + 1 : undefined).forEach((button, index) => {
    const earlier = marks.get(button);
    if (earlier) {
      if (!wiring.ordered) earlier.text = String(Number(earlier.text) + 1);
      return;
    }
    const number = wiring.ordered ? step + index + 1 : 1;
    const text = shown === "all" && (wiring.ordered || states > 2) ? String(number) : "";
    marks.set(button, { kind: index === 0 ? "next" : "press", text, spoken: index === 0 ? "press next" : "to press" });
  });
  return marks;
}

/** @type {(game: Game) => string} What the marks mean, if there are any. */
export function legendOf({ answer, solution, step, shown, states, wiring }) {
  if (shown === "nothing") return "";
  if (answer?.report.proof?.invariants) return `Diamonds mark the ${states > 2 ? "weights" : "cells"} of the proof.`;
  if (step === solution.length) return "";
  if (shown === "hint") return "The disc marks the next press.";
  if (wiring.ordered) return "Press the discs in their order.";
  return states > 2 ? "Press each disc as often as it says." : "Press the discs, in any order.";
}

/**
 * @param {HTMLElement[]} lamps
 * @param {Game} game
 * @param {Cells} cells the states to show
 * @param {string} tool
 */
export function paintLamps(lamps, game, cells, tool) {
  const { states, frame, wiring } = game;
  const isPlaying = tool === "play";
  const marks = isPlaying ? marksOf(game) : null;
  /** @type {(state: number) => string} */
  const named = (state) => (states > 2 ? String(state) : ["off", "on"][state]);
  lamps.forEach((lamp, cell) => {
    const [state, mark] = [cells[cell], marks?.get(cell)];
    const goal = tool === "goal" ? null : (wiring.goal_cells?.[cell] ?? null);
    const wanted = goal === null || goal === state ? "" : `→${named(goal)}`;
    const name = wiring.size ? "" : game.label(cell);
    const face = state === null ? "" : [name, states > 2 ? state : ""].filter((text) => text !== "").join(":");
    const said = [state === null ? "hole" : named(state), wanted, mark?.spoken].filter(Boolean).join(", ");
    const label = `${game.label(cell)}: ${said}`;
    const isDisabled = isPlaying && !frame.allowed[cell];
    const summary = [label, face, mark?.text, isDisabled, states].join();
    if (painted.get(lamp) === summary) return;
    painted.set(lamp, summary);
    lamp.ariaLabel = label;
    lamp.ariaDisabled = String(isDisabled);
    lamp.dataset.look = state === null ? "hole" : state > 0 ? "on" : "off";
    lamp.dataset.mark = mark?.kind ?? "";
    setVariables(lamp, { heat: state ? (state - 1) / (states - 1) : 0 });
    lamp.replaceChildren(element("span", "face", face), element("span", "mark", mark?.text), element("span", "wanted", wanted));
  });
}
