// The parts of a lesson that are only read: the problem with its hints, and the usual mistakes.

import { h } from "../ui/dom.js";
import { paragraph } from "../ui/prose.js";
import { copyButton, listing, reasonOf, t, titled } from "./blocks.js";
/** @import { Lesson, Mistake } from "./requests.js" */

/** @type {(lesson: Lesson) => HTMLElement[]} */
export function statementCards({ statement, input, output, limits, sample, hints }) {
  /** @type {(hint: string, index: number) => HTMLElement} */
  const folded = (hint, index) => h("details", {}, h("summary", { part: `hint-${index + 1}` }, t("hint", { number: index + 1 })), paragraph(hint));
  return [
    h("div.card", {}, titled("problem", paragraph(statement)), titled("input", paragraph(input)), titled("output", paragraph(output)), titled("limits", paragraph(limits))),
    h(
      "div.card",
      {},
      h("div.beside", {}, titled("sampleInput", listing(sample.input), copyButton("copy-sample", () => sample.input)), titled("sampleOutput", listing(sample.output), reasonOf(sample.reason))),
      titled("hints", h("p.note", {}, t("hintsGrow")), ...hints.map(folded)),
    ),
  ];
}

/** @type {(mistake: Mistake) => HTMLElement} */
export const mistakeCard = ({ name, remedy, input, expected, actual }) =>
  h(
    "article.card",
    { part: "mistake" },
    h("h3", {}, name),
    paragraph(remedy),
    h("div.beside.small", {}, titled("input", listing(input)), titled("expected", listing(expected)), titled("withMistake", listing(actual))),
  );
