// How the page names puzzles, cells, states, buttons and moves. The words are those of the library's explanations.

import { buttonAt, hasOwnButtons, statesAt, stepAt, symbolsOf } from "../core/draft.js";
import { t } from "../messages/index.js";
/** @import { Move } from "../core/api.js" */
/** @import { Draft } from "../core/draft.js" */
/** @import { Summary } from "../core/session.js" */
/** @import { Shape } from "../core/sheet.js" */

/** @type {(number: number) => string} */
export const signed = (number) => String(number).replace("-", "−");

/** @type {(step: number) => string} */
export const stepLabel = (step) => (step > 0 ? `+${step}` : signed(step));

/** @type {(summary: Summary) => string} */
export const titleOf = ({ view, data }) => data.name ?? t(`view.${view}`);

/** @type {(shape: Shape, cell: number) => string} */
export const cellLabel = ({ isGrid, columns }, cell) =>
  isGrid ? `${Math.floor(cell / columns) + 1},${(cell % columns) + 1}` : String(cell + 1);

/** @type {(draft: Draft, button: number) => string} */
export function buttonLabel(draft, button) {
  const name = draft.pattern === "listed" ? buttonAt(draft, button).name : "";
  return name || (hasOwnButtons(draft) ? cellLabel(draft, button) : String(button + 1));
}

/** @type {(draft: Draft, cell: number) => boolean} Whether it is plainly off or on. */
export const isLamp = (draft, cell) => statesAt(draft, cell) === 2 && !symbolsOf(draft);

/** @type {(draft: Draft, cell: number, state: number) => string} */
export const stateLabel = (draft, cell, state) =>
  symbolsOf(draft)?.[state] ?? (isLamp(draft, cell) ? t(state ? "on" : "off") : signed(state));

/** @type {(draft: Draft, button: number) => number} 1 or −1 if the button is a slider that a press moves up or down, and otherwise 0. */
export function ownStepOf(draft, button) {
  const step = draft.ends === "stop" && draft.pattern === "listed" && draft.isPaired ? stepAt(draft, button, button) : 0;
  return Math.abs(step) === 1 ? step : 0;
}

/** @type {(draft: Draft, move: Move, how?: {ownStep?: number, label?: string}) => string} */
export function moveWords(
  draft,
  [pressed, times],
  { ownStep = ownStepOf(draft, pressed), label = buttonLabel(draft, pressed) } = {},
) {
  const values = { button: label, count: Math.abs(times) };
  if (ownStep === 0) {
    if (values.count === 1) return t(times < 0 ? "move.backwards" : "move.press", values);
    return t(times < 0 ? "move.backwardsTimes" : "move.pressTimes", values);
  }
  const isUp = ownStep * times > 0;
  const said = buttonAt(draft, pressed).name
    ? t(isUp ? "move.up" : "move.down", values)
    : t(isUp ? "move.sliderUp" : "move.sliderDown", values);
  return draft.look === "lock-across" ? `${said} ${isUp ? "→" : "←"}` : said;
}
