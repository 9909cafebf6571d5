// What the answer card says: a headline, and a sentence under it.

import { chosenButton, copiedTimes, isKnownLock, unrecordedButtons } from "../core/copying.js";
import { hasSolution, isSettled, movesLeft, positionKey, pressCount } from "../core/plan.js";
import { t } from "../messages/index.js";
import { moveWords, ownStepOf } from "./names.js";
import { capitalized } from "./prose.js";
/** @import { Game } from "../core/game.js" */
/** @import { Plan } from "../core/plan.js" */
/** @import { Search } from "../core/searcher.js" */

/** @typedef {[headline: string, detail: string]} Words */

/** @type {(search: Search) => Words} */
export function searchWords({ purpose, progress }) {
  if (purpose === "scramble") return [t("scrambling"), t("scramblingDetail")];
  const count = progress?.lower_bound ?? 0;
  return [
    t("searching"),
    typeof progress?.best === "number" ? t("searchBest", { count, best: progress.best }) : t("searchNone", { count }),
  ];
}

/** @type {(game: Game) => Words} */
function wordsWithoutPlan({ frame, draft, state, rules }) {
  if (frame.solved) return draft.made > 0 ? [t("solved"), t("solvedDetail")] : [t("nothingToDo"), t("nothingToDoDetail")];
  const isAstray =
    state.shown === "all" && state.plan?.answer.rules === rules && hasSolution(state.plan) && !state.plan.answer.isQuick;
  return isAstray ? [t("astray"), t("astrayDetail")] : [t("yourMove"), t("yourMoveDetail")];
}

/** @type {(game: Game, plan: Plan) => Words} */
function planWords(game, plan) {
  const { status, presses, lower_bound, proof } = plan.answer.report;
  const left = { count: pressCount(movesLeft(plan)) };
  if (status === "unsolvable") return [t("unsolvable"), t(proof?.invariants ? "forbids.wiring" : `forbids.${game.draft.ends}`)];
  if (presses === null) return [t("undecided"), t("undecidedDetail", { count: lower_bound ?? 0 })];
  if (presses === 0 || (left.count === 0 && (game.state.shown === "hint" || plan.isDetour))) return wordsWithoutPlan(game);
  if (game.state.shown === "hint") return [t("hint"), t(isSettled(plan) ? "goalAway" : "goalAtMost", left)];
  if (plan.isDetour) return [t("pressesLeft", left), t("detour")];
  const isFromStart = positionKey(plan.answer.cells) === positionKey(game.wiring.cells);
  const proved = t(isFromStart ? "proved" : "provedFromHere");
  return [t("presses", { count: presses }), status === "optimal" ? proved : t("notProved", { count: lower_bound ?? 0 })];
}

/** @type {(game: Game) => Words} */
export const playWords = (game) => (game.shownPlan ? planWords(game, game.shownPlan) : wordsWithoutPlan(game));

/** @type {(game: Game) => Words} */
export function copyWords({ draft }) {
  const button = chosenButton(draft);
  const ownStep = isKnownLock(draft) ? 1 : ownStepOf(draft, button);
  return [
    capitalized(moveWords(draft, [button, copiedTimes(draft)], { ownStep })),
    t("copyDetail", { count: unrecordedButtons(draft).length }),
  ];
}
