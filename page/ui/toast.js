// A message that shows for a while at the foot of the page.

import { part } from "./dom.js";
import { capitalized, setProse } from "./prose.js";

const LEAST_MILLISECONDS = 2500;
const MILLISECONDS_A_CHARACTER = 60;

let timer = 0;

/** @param {string} message */
export function toast(message) {
  const box = part(document, "toast");
  setProse(box, capitalized(message));
  // Shown anew, it lies above any dialog.
  box.togglePopover?.(false);
  box.togglePopover?.(true);
  clearTimeout(timer);
  timer = setTimeout(() => (box.textContent = ""), LEAST_MILLISECONDS + MILLISECONDS_A_CHARACTER * message.length);
}
