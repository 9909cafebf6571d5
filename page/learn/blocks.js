// The pieces of text that lessons are made of.

import { translator } from "../core/language.js";
import { h } from "../ui/dom.js";
import { paragraph } from "../ui/prose.js";
import { toast } from "../ui/toast.js";
import en from "./messages/en.js";
import ko from "./messages/ko.js";
/** @import { Child } from "../ui/dom.js" */

export const t = translator({ en, ko });

/** @type {(key: string, ...children: Child[]) => HTMLElement} */
export const titled = (key, ...children) => h("div.titled", {}, h("h3", {}, () => t(key)), ...children);

/** @type {(text: string) => HTMLElement} Text that a program reads or prints. */
export const listing = (text) => h("pre", { tabIndex: 0, translate: false }, h("code", {}, text));

/** @type {(text: string) => HTMLElement} Sentences, and perhaps a board that is drawn in letters. */
export function reasonOf(text) {
  const pieces = text.split(/((?:^[.x]+$\n?)+)/m);
  return h("div.reason", {}, ...pieces.map((piece, index) => piece && (index % 2 === 1 ? listing(piece) : paragraph(piece.trim()))));
}

/** @type {(part: string, text: () => string) => HTMLButtonElement} */
export function copyButton(part, text) {
  async function onclick() {
    try {
      await navigator.clipboard.writeText(text());
      toast(t("copied"));
    } catch {
      toast(t("notCopied"));
    }
  }
  return h("button", { part, onclick }, () => t("copy"));
}
