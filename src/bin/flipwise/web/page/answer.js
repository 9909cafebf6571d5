// The card that tells the answer, or how the search for it stands.

import { button, capitalized, counted, element, part } from "./dom.js";
/** @import { Game } from "./game.js" */
/** @import { Search } from "./search.js" */

const MOST_PRESSES_LISTED = 200;

/** @type {(count: number) => string} */
export const presses = (count) => counted(count, "press", "presses");

/** @type {(search: Search) => [string, string]} */
function searchWords({ route, progress }) {
  if (route === "scramble") return ["Scrambling…", "Looking for a start that needs exactly that many presses."];
  const best = typeof progress?.best === "number" ? `The best so far has ${progress.best}.` : "No solution yet.";
  return ["Searching…", `It takes at least ${presses(progress?.lower_bound ?? 0)}. ${best}`];
}

/** @type {(game: Game) => [string, string]} A headline, and a sentence or two. */
function words(game) {
  const { answer, search, shown, solution, step, frame } = game;
  if (search?.isLong) return searchWords(search);
  if (!answer || shown === "nothing" || (shown === "hint" && frame.solved)) {
    return frame.solved
      ? ["Solved", "The goal is reached. Scramble for another puzzle."]
      : ["Your move", "Play it yourself, take a hint, or see the shortest solution."];
  }
  const { status } = answer.report;
  if (shown === "hint" && step < solution.length) {
    const bound = status === "optimal" ? "" : "at most ";
    return [`Press ${game.label(solution[step])}`, `The goal is ${bound}${presses(solution.length - step)} away.`];
  }
  const [, headline = answer.verdict, rest = ""] = /^(.*?)[,;] (.*)$/.exec(answer.verdict) ?? [];
  const from = game.presses.length > 0 ? `Counted from the position after your ${presses(game.presses.length)}.` : "";
  return [capitalized(headline), [rest && `${capitalized(rest)}.`, answer.reason, from].filter(Boolean).join(" ")];
}

/**
 * @param {HTMLElement} view
 * @param {Game} game
 */
export function showAnswer(view, game) {
  const { answer, search, shown, solution, step } = game;
  const [headline, detail] = words(game);
  part(view, "headline").textContent = headline;
  part(view, "headline").dataset.status = shown === "nothing" || search ? "" : answer?.report.status;
  part(view, "detail").textContent = detail;

  part(view, "search").hidden = !search?.isLong;
  const sweep = search?.progress?.sweep;
  if (sweep) part(view, "progress").setAttribute("value", String(sweep));
  else part(view, "progress").removeAttribute("value");
  button(view, "solve").ariaBusy = String(search !== null);

  const listed = shown === "all" ? solution.slice(0, MOST_PRESSES_LISTED) : [];
  const items = listed.map((pressed, index) => {
    const item = element("li", index < step ? "done" : "", game.label(pressed));
    if (index === step) item.ariaCurrent = "step";
    return item;
  });
  if (listed.length > 0 && listed.length < solution.length) items.push(element("li", "", "…"));
  part(view, "sequence").replaceChildren(...items);
}
