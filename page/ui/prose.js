// Sentences of the library, and errors in words. What stands between backticks is code.

import { Refusal } from "../core/api.js";
import { t } from "../messages/index.js";
import { h } from "./dom.js";

/** @type {(text: string) => string} */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(text: string) => string[]} Words and code in turn. The code may itself be one backtick. */
const piecesOf = (text) => text.split(/`(`|[^`]+)`/);

/** @type {(text: string) => string} */
export const withoutBackticks = (text) => piecesOf(text).join("");

/** @type {<T extends Element>(target: T, text: string) => T} The same text is left alone, so that a screen reader does not repeat it. */
export function setProse(target, text) {
  if (target.textContent === withoutBackticks(text)) return target;
  target.replaceChildren(...piecesOf(text).map((piece, index) => (index % 2 === 1 ? h("code", {}, piece) : piece)));
  return target;
}

/** @type {(text: string) => HTMLElement} */
export const paragraph = (text) => setProse(h("p"), text);

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(error: unknown) => string} For text that the user gave: the message, after its place if it has one. */
export function placedMessageOf(error) {
  const reason = messageOf(error);
  const position = error instanceof Refusal && error.position;
  return position ? t("atPlace", { line: position[0], column: position[1], reason }) : capitalized(reason);
}
