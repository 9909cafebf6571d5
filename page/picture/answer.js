// The question about the colours, and then the answer: the presses, or the cells that may be misread.

import { fitChildren, h, setText, setVariables } from "../ui/dom.js";
import { capitalized, setProse } from "../ui/prose.js";
import { t } from "./messages/index.js";
import { rowAndColumnOf } from "./overlay.js";
/** @import { Mend, Move, Report } from "../core/api.js" */
/** @import { Reading } from "./reading.js" */

/** @typedef {{report: Report, moves: Move[], headline: string, detail: string, mends?: Mend[]}} Solved */

const MOST_MENDS = 6;

/** @type {(reading: Reading, solved: Solved | null) => Mend[]} The likeliest slips: those at doubted cells come first. */
export function likelyMends({ doubts }, solved) {
  const isDoubted = (/** @type {Mend} */ mend) => Number(mend.some(([cell]) => doubts.includes(cell)));
  return [...(solved?.mends ?? [])].sort((one, other) => isDoubted(other) - isDoubted(one)).slice(0, MOST_MENDS);
}

/** @type {(reading: Reading) => string} */
function warningOf({ scanned, doubts }) {
  if (!scanned.puzzle) return t("noBoard");
  if (!scanned.located) return t("gridInDoubt");
  return doubts.length > 0 ? t("cellsInDoubt", { count: doubts.length }) : "";
}

export class PictureAnswer {
  #warning = h("p.picture-warning", { part: "warning", role: "status" });
  #question = h("h3", { part: "question" });
  #colours = h("div.picture-colours", { part: "colours" });
  #headline = h("p.headline", { part: "headline", role: "status" });
  #detail = h("p.detail", { part: "detail" });
  #mends = h("div.mends", { part: "mends" });
  #confirm;
  #stop;
  #play;
  #actions;

  /** @param {{choose: (colour: number) => void, mend: (mend: Mend) => void, confirm: () => void, stop: () => void, play: () => void}} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#confirm = h("button.primary", { part: "confirm", onclick: actions.confirm }, () => t("confirm"));
    this.#stop = h("button", { part: "stop", onclick: actions.stop }, () => t("stop"));
    this.#play = h("button", { part: "play", onclick: actions.play }, () => t("play"));
    const parts = [this.#warning, this.#confirm, this.#question, this.#colours, this.#headline, this.#detail, this.#mends, this.#stop, this.#play];
    this.root = h("section.card.answer", {}, ...parts);
  }

  /**
   * @param {Reading} reading
   * @param {{solved: Solved | null, isSearching: boolean, refusal: string}} state
   */
  render(reading, { solved, isSearching, refusal }) {
    const { located } = reading.scanned;
    setProse(this.#warning, refusal ? capitalized(refusal) : warningOf(reading));
    this.#confirm.hidden = located || Boolean(refusal);
    this.#question.hidden = this.#colours.hidden = !located;
    this.#renderColours(reading);

    const status = solved?.report.status ?? "";
    setText(this.#headline, solved ? capitalized(solved.headline) : isSearching ? t("solving") : "");
    this.#headline.dataset.status = status;
    const detail = solved?.detail ? `${capitalized(solved.detail)}.` : "";
    setText(this.#detail, status === "unsolvable" ? t("unsolvable") : solved?.moves.length ? `${detail} ${t("pressDiscs")}` : detail);
    this.#stop.hidden = !isSearching;
    this.#play.hidden = !solved;

    const mends = likelyMends(reading, solved);
    fitChildren(this.#mends, mends.length, () => h("button", {}, h("span.sample"), h("span"))).forEach((button, index) => {
      const mend = mends[index];
      const [[cell, state]] = mend;
      const colour = reading.order[state];
      const single = t(reading.doubts.includes(cell) ? "mendDoubted" : "mendCell", { ...rowAndColumnOf(reading, cell), colour: colour + 1 });
      setText(button.children[1], mend.length > 1 ? t("mendCells", { count: mend.length }) : single);
      setVariables(button, { colour: reading.colours[colour] });
      button.onclick = () => this.#actions.mend(mend);
    });
  }

  /** @param {Reading} reading */
  #renderColours({ colours, order }) {
    const isPair = colours.length === 2;
    setText(this.#question, t(isPair ? "whichGoes" : "whichOrder"));
    const create = (/** @type {number} */ colour) => h("button", { onclick: () => this.#actions.choose(colour) }, h("span.sample"), h("span"));
    fitChildren(this.#colours, colours.length, create).forEach((button, colour) => {
      const state = order.indexOf(colour);
      const name = t(colours[colour] ? "colour" : "unseenColour", { colour: colour + 1 });
      setText(button.children[1], isPair || state < 0 ? name : t(state === 0 ? "isGoal" : "isStep", { name, step: state }));
      setVariables(button, { colour: colours[colour] });
      button.ariaPressed = String(isPair ? state === 1 : state >= 0);
    });
  }
}
