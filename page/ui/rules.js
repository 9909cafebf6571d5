// The fields for the rules that lights and switches share.

import { goalAt, symbolsOf } from "../core/draft.js";
import { withGoal, withTwoWay } from "../core/edits.js";
import { entriesOf, range } from "../core/sheet.js";
import { t } from "../messages/index.js";
import { checkField, numberField, selectField, textField, wide, words } from "./controls.js";
import { h, input, part, select } from "./dom.js";
import { setField, setOptions, worded } from "./fields.js";
import { lookOf, looksFor } from "./layout.js";
import { stateLabel } from "./names.js";
/** @import { Draft } from "../core/draft.js" */
/** @import { Game } from "../core/game.js" */

export const MOST_STATES = 255;

/** @type {(draft: Draft, text: string) => Draft} */
function withSymbols(draft, text) {
  if (text === "") return { ...draft, symbols: null };
  const symbols = text.split(text.includes(",") ? "," : /\s+/).map((symbol) => symbol.trim());
  return { ...draft, symbols, states: symbols.length, ownStates: {} };
}

/**
 * @param {(change: (draft: Draft) => Draft) => Promise<void>} edit
 * @param {() => void} startDrawingGoal
 */
export function ruleFields(edit, startDrawingGoal) {
  /** @param {string} goal */
  const chooseGoal = (goal) => {
    if (goal === "picture") startDrawingGoal();
    return edit((draft) => withGoal(draft, goal === "picture" || goal === "same" ? goal : Number(goal)));
  };
  return [
    numberField("states", "states", [2, MOST_STATES], (states) => edit((draft) => ({ ...draft, states, ownStates: {} }))),
    selectField("goal", "goal", chooseGoal),
    selectField("ends", "afterLast", (ends) => edit((draft) => ({ ...draft, ends }))),
    checkField("two-way", "bothWays", (twoWay) => edit((draft) => withTwoWay(draft, twoWay))),
    wide(selectField("press", "pressWorks", (press) => edit((draft) => ({ ...draft, press })))),
    h("p.note.wide", { part: "press-note" }, words("pressNote")),
    textField("symbols", "stateNames", (text) => edit((draft) => withSymbols(draft, text)), {
      placeholder: words("stateNamesSample"),
    }),
    selectField("look", "drawnAs", (look) => edit((draft) => ({ ...draft, look }))),
  ];
}

/** @type {(draft: Draft) => [options: string[][], chosen: string]} */
function goalOptions(draft) {
  const plain = { ...draft, ownStates: {}, holes: {} };
  const chosen = typeof draft.goal === "number" ? Number(goalAt(plain, 0)) : draft.goal;
  const states = draft.ends === "none" ? new Set([0, typeof chosen === "number" ? chosen : 0]) : range(draft.states);
  const uniform = Array.from(states, (state) => [String(state), t("goal.all", { state: stateLabel(plain, 0, state) })]);
  return [[...uniform, ["same", t("goal.same")], ["picture", t(draft.isGrid ? "goal.picture" : "goal.each")]], String(chosen)];
}

/** @type {(view: HTMLElement, game: Game) => void} */
export function showRules(view, { draft, wiring }) {
  const isMixed = entriesOf(draft, draft.ownStates).length > 0;
  setField(input(view, "states"), isMixed ? "" : draft.states);
  input(view, "states").placeholder = t("mixed");
  setField(input(view, "symbols"), symbolsOf(draft)?.join(", ") ?? "");
  input(view, "states").disabled = input(view, "symbols").disabled = draft.ends === "none";
  setOptions(select(view, "ends"), worded("ends", ["cycle", "stop", "none"]), draft.ends);
  setOptions(select(view, "press"), worded("press", ["any", "off", "on"]), draft.press);
  part(view, "press-note").hidden = draft.press === wiring.press;
  setOptions(select(view, "goal"), ...goalOptions(draft));
  setOptions(select(view, "look"), worded("look", looksFor(draft)), lookOf(draft));
  input(view, "two-way").checked = draft.twoWay;
  input(view, "two-way").indeterminate = Object.values(draft.buttons).some(({ twoWay }) => twoWay === !draft.twoWay);
}
