// Text and number fields. What the user typed is never replaced in silence: if it is refused it stays,
// marked and with the reason, until it is mended or Escape is pressed.

import { Refusal } from "../core/api.js";
import { t } from "../messages/index.js";
import { part } from "./dom.js";
import { capitalized, messageOf, setProse, withoutBackticks } from "./prose.js";

/** @type {WeakSet<HTMLInputElement>} Those that hold text which the puzzle does not. */
const edited = new WeakSet();

/** @type {(field: HTMLInputElement, reason: string) => void} */
function setRefusal(field, reason) {
  if (!reason && !field.ariaInvalid) return;
  field.ariaInvalid = reason ? "true" : null;
  field.title = withoutBackticks(reason);
  const box = /** @type {HTMLElement} */ (field.closest(".form"));
  setProse(part(box, "refusal"), reason || (box.querySelector("[aria-invalid]")?.getAttribute("title") ?? ""));
}

/** @param {HTMLInputElement} field */
function reset(field) {
  edited.delete(field);
  if (field.value !== field.defaultValue) field.value = field.defaultValue;
  setRefusal(field, "");
}

/** For when the view shows another puzzle. @param {HTMLElement} view */
export function resetFields(view) {
  for (const field of view.querySelectorAll("input")) if (edited.has(field)) reset(field);
}

/**
 * Shows the puzzle's value, unless that is as before and the user has typed something else.
 * @param {HTMLInputElement} field
 * @param {string | number} value
 */
export function setField(field, value) {
  if (field.defaultValue === String(value) && (edited.has(field) || field.value === field.defaultValue)) return;
  field.defaultValue = String(value);
  reset(field);
}

/**
 * @param {HTMLInputElement} field
 * @param {(text: string) => unknown} apply may be refused
 */
export function connectField(field, apply) {
  field.addEventListener("input", () => edited.add(field));
  field.addEventListener("keydown", ({ key }) => key === "Escape" && reset(field));
  field.addEventListener("change", async () => {
    const text = field.value;
    try {
      if (field.type === "number") wholeNumber(text, Number(field.min), Number(field.max));
      await apply(text.trim());
      if (field.value === text) reset(field);
    } catch (error) {
      const name = field.ariaLabel ?? field.labels?.[0].firstChild?.textContent?.trim();
      setRefusal(field, t("fieldRefused", { name: name ?? "", reason: capitalized(messageOf(error)) }));
    }
  });
  return field;
}

/** @type {(text: string, least: number, most: number) => number} */
export function wholeNumber(text, least, most) {
  const plain = text.replace("−", "-");
  const number = /^[+-]?\d+$/.test(plain) ? Number(plain) : NaN;
  if (number >= least && number <= most && Number.isSafeInteger(number)) return number;
  throw new Refusal({ error: Number.isFinite(most) ? t("giveNumberWithin", { least, most }) : t("giveNumber") });
}

/**
 * @param {HTMLSelectElement} field
 * @param {string[][]} options each a value and its text
 * @param {string} chosen
 */
export function setOptions(field, options, chosen) {
  const isSame = JSON.stringify(Array.from(field.options, ({ value, text }) => [value, text])) === JSON.stringify(options);
  if (!isSame) field.replaceChildren(...options.map(([value, text]) => new Option(text, value)));
  field.value = chosen;
}

/** @type {(prefix: string, values: string[], say?: (key: string) => string) => string[][]} Options, each named by the message `PREFIX.VALUE`. */
export const worded = (prefix, values, say = t) => values.map((value) => [value, say(`${prefix}.${value}`)]);
