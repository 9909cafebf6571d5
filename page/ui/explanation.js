// The library's explanation: its indented blocks are figures, and the others are paragraphs.

import { words } from "./controls.js";
import { h, part } from "./dom.js";
import { paragraph } from "./prose.js";

/** @type {WeakMap<HTMLElement, string>} */
const shown = new WeakMap();

export const explanationCard = () =>
  h(
    "details.card.explanation",
    { part: "explanation", open: true, hidden: true },
    h("summary", {}, words("stepByStep")),
    h("div", { part: "explanation-body" }),
  );

/**
 * @param {HTMLElement} view
 * @param {string} text nothing hides it
 */
export function showExplanation(view, text) {
  const box = part(view, "explanation");
  box.hidden = text === "";
  if (shown.get(box) === text) return;
  shown.set(box, text);
  const blocks = text.trimEnd().split("\n\n");
  part(view, "explanation-body").replaceChildren(
    ...blocks.map((block) => (block.startsWith(" ") ? h("pre", {}, block.replace(/^ {4}/gm, "")) : paragraph(block))),
  );
}
