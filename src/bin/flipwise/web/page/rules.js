// The fields for the rules that lights and switches share: states, goal and press rule.

import { input, onValid, select, setField } from "./dom.js";
/** @import { Draft } from "./draft.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {HTMLElement} view
 * @param {Game} game
 * @param {() => void} startDrawingGoal
 */
export function connectRules(view, game, startDrawingGoal) {
  onValid(input(view, "states"), (states) => game.edit((draft) => draft.setStates(Number(states))));
  select(view, "press").addEventListener("change", () => {
    const { value } = select(view, "press");
    game.edit((draft) => void (draft.press = value));
  });
  select(view, "goal").addEventListener("change", () => {
    const { value } = select(view, "goal");
    game.edit((draft) => void (draft.goal = value === "picture" ? draft.goalPicture() : value));
    if (value === "picture") startDrawingGoal();
  });
}

/**
 * @param {HTMLElement} view
 * @param {Draft} draft
 */
export function showRules(view, { states, goal, press }) {
  setField(input(view, "states"), states);
  Object.assign(select(view, "press"), { value: press, disabled: states > 2 });
  const field = select(view, "goal");
  if (field.dataset.states !== String(states)) {
    field.dataset.states = String(states);
    const higher = Array.from({ length: states - 2 }, (_, index) => String(index + 2));
    field.replaceChildren(
      new Option(states > 2 ? "All 0" : "All off", "off"),
      new Option(states > 2 ? "All 1" : "All on", "on"),
      ...higher.map((state) => new Option(`All ${state}`, state)),
      new Option("All the same", "same"),
      new Option("A picture", "picture"),
    );
  }
  field.value = Array.isArray(goal) ? "picture" : String(goal);
}
