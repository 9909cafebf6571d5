// The card that tells the answer and the next move, or how the search stands. On a phone its top is a bar that is always in sight.

import { chosenButton, hasUnrecorded, isUnwired } from "../core/copying.js";
import { buttonCountOf, isListed } from "../core/draft.js";
import { isSettled, movesLeft, pressCount } from "../core/plan.js";
import { range } from "../core/sheet.js";
import { t } from "../messages/index.js";
import { action, words } from "./controls.js";
import { fitChildren, h, part, setText } from "./dom.js";
import { buttonLabel, cellLabel, moveWords, stateLabel } from "./names.js";
import { setProse } from "./prose.js";
import { copyWords, playWords, searchWords } from "./verdict.js";
/** @import { Mend, Move } from "../core/api.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Plan } from "../core/plan.js" */

/**
 * @typedef {Record<"solve" | "hint" | "retry" | "hide" | "next" | "record" | "discard" | "copy" | "startHere", () => unknown> & {mend: (mend: Mend) => unknown}} Actions
 */

const MOVES_A_PAGE = 100;

/** @type {(target: HTMLElement, draft: Game["draft"], move: Move) => void} The button stands out, or "press 2 2 times" would be hard to read. */
function showMove(target, draft, move) {
  if (target.textContent === moveWords(draft, move)) return;
  const [before, after] = moveWords(draft, move, { label: "\0" }).split("\0");
  target.replaceChildren(before, h("kbd", {}, buttonLabel(draft, move[0])), after);
}

/** @type {(game: Game) => boolean} */
const isBlank = ({ draft }) => isListed(draft) && range(buttonCountOf(draft)).every((button) => isUnwired(draft, button));

export class AnswerCard {
  /**
   * @param {Actions} actions
   * @param {HTMLElement} sharing
   */
  constructor(actions, sharing) {
    const verdict = h(
      "div.verdict",
      {},
      h(
        "div.actions",
        {},
        h("button.primary", { part: "record", onclick: actions.record }),
        action("discard", "discard", actions.discard),
        action("begin-copy", "beginCopy", actions.copy, "primary"),
        h("button.primary", { part: "solve", onclick: actions.solve }),
        action("hint", "hint", actions.hint),
      ),
      h("div.words", { role: "status" }, h("p.headline", { part: "headline" }), h("p.detail", { part: "detail" })),
      h(
        "div.next-move",
        { part: "next-move" },
        h("p", { role: "status" }, h("small", { part: "moves-left" }), h("b", { part: "move" })),
        action("done", "done", actions.next, "primary"),
        h("button.close", { part: "hide", ariaLabel: words("hideAnswer"), onclick: actions.hide }, "✕"),
      ),
      h("progress", { part: "progress", ariaLabel: words("searchProgress"), hidden: true }),
    );
    ignoreStrayDoubleClicks(verdict);
    this.mend = actions.mend;
    this.root = h(
      "div.card.answer",
      {},
      verdict,
      h("p.note", { part: "reason" }),
      h(
        "div.mends",
        { part: "mends" },
        h("p.note", { part: "mends-text" }),
        h("div.sequence", { part: "mend-list" }),
      ),
      h("ol.sequence", { part: "sequence", ariaLabel: words("moves") }),
      action("retry", "tryAgain", actions.retry),
      sharing,
      h("p.note", { part: "exported" }, words("exported"), " ", action("start-here", "startHere", actions.startHere, "link")),
    );
  }

  /**
   * @param {Game} game
   * @param {string} tool
   */
  show(game, tool) {
    const { root } = this;
    const { draft, shownPlan: plan } = game;
    const search = game.searcher.current;
    const long = search?.isLong ? search : null;
    const told = long && ["solve", "export", "scramble"].includes(long.purpose) ? long : null;
    const isCopying = tool === "copy" && !long;
    const beginsCopy = tool === "draw" && !long && isBlank(game);
    let said = playWords(game);
    if (beginsCopy) said = [t("setUp"), t("setUpDetail")];
    if (isCopying) said = copyWords(game);
    if (told) said = searchWords(told);
    setText(part(root, "headline"), said[0]);
    setText(part(root, "detail"), said[1]);
    part(root, "headline").dataset.status = told || isCopying ? "" : (plan?.answer.report.status ?? "");
    setProse(part(root, "reason"), plan?.answer.reason ?? "");

    const discards = isCopying && hasUnrecorded(draft);
    const isShown = {
      record: isCopying,
      discard: discards,
      "begin-copy": beginsCopy,
      solve: !discards && !beginsCopy,
      hint: !isCopying && !beginsCopy,
    };
    for (const [name, shows] of Object.entries(isShown)) part(root, name).hidden = !shows;
    setText(part(root, "record"), t("record", { button: buttonLabel(draft, chosenButton(draft)) }));
    setText(part(root, "solve"), t(long ? "cancel" : "solve"));
    part(root, "solve").classList.toggle("primary", !isCopying);
    part(root, "solve").ariaBusy = String(search !== null);
    part(root, "retry").hidden = !plan || isSettled(plan) || search !== null;
    part(root, "exported").hidden = game.isAtStart;

    const progress = part(root, "progress");
    progress.hidden = !long;
    if (long?.progress?.sweep) progress.setAttribute("value", String(long.progress.sweep));
    else progress.removeAttribute("value");

    this.#showNextMove(game, tool === "play" && !long ? plan : null);
    this.#showMoves(game, game.state.shown === "all" ? plan : null);
    this.#showMends(game, plan?.answer.mends ?? []);
  }

  /** @type {(game: Game, plan: Plan | null) => void} */
  #showNextMove({ draft }, plan) {
    const move = plan?.moves[plan.step];
    part(this.root, "next-move").hidden = !move;
    if (!plan || !move) return;
    setText(part(this.root, "moves-left"), t("nextMove", { count: pressCount(movesLeft(plan)) }));
    showMove(part(this.root, "move"), draft, move);
  }

  /** @type {(game: Game, plan: Plan | null) => void} */
  #showMoves({ draft }, plan) {
    const list = part(this.root, "sequence");
    const { moves, step } = plan ?? { moves: [], step: 0 };
    const first = Math.max(0, Math.min(step, moves.length - 1));
    const skipped = first - (first % MOVES_A_PAGE);
    const listed = moves.slice(skipped, skipped + MOVES_A_PAGE);
    list.classList.toggle("cut", skipped + listed.length < moves.length);
    const items = fitChildren(list, listed.length, () => h("li"));
    items.forEach((item, index) => {
      showMove(item, draft, listed[index]);
      item.classList.toggle("done", skipped + index < step);
      item.ariaCurrent = skipped + index === step ? "step" : null;
    });
    const current = items[step - skipped];
    if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  }

  /** @type {(game: Game, mends: Mend[]) => void} */
  #showMends({ draft }, mends) {
    const { root } = this;
    part(root, "mends").hidden = mends.length === 0;
    setText(part(root, "mends-text"), t(mends.every((mend) => mend.length === 1) ? "mendsSingle" : "mendsTogether"));
    /** @type {(change: Mend[number]) => string} */
    const changeWords = ([cell, state]) => t("setCell", { cell: cellLabel(draft, cell), state: stateLabel(draft, cell, state) });
    fitChildren(part(root, "mend-list"), mends.length, () => h("button")).forEach((choice, index) => {
      choice.onclick = () => this.mend(mends[index]);
      setText(choice, mends[index].map(changeWords).join(" · "));
    });
  }
}

/** A click may put another button in its place, which the second half of a double click must not hit. @param {HTMLElement} box */
function ignoreStrayDoubleClicks(box) {
  /** @type {EventTarget | null} */
  let first = null;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    if (event.detail <= 1) first = event.target;
    else if (event.target !== first || event.target === part(box, "record")) event.stopPropagation();
  };
  box.addEventListener("click", guard, { capture: true });
}
