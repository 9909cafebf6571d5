// Small helpers for the document. Text is only ever set as text, never as markup.

/**
 * The element under `root` with this `data-part`.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root
 * @param {string} name
 * @returns {T}
 */
export function part(root, name) {
  const found = root.querySelector(`[data-part="${name}"]`);
  if (!found) throw new Error(`the page has no part "${name}"`);
  return /** @type {T} */ (found);
}

/** @type {(root: ParentNode, name: string) => HTMLInputElement} */
export const input = part;

/** @type {(root: ParentNode, name: string) => HTMLSelectElement} */
export const select = part;

/** @type {(root: ParentNode, name: string) => HTMLButtonElement} */
export const button = part;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
export function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** Replaces each `<template data-use="ID">` by a copy of the template with that ID. */
export function expandTemplates() {
  for (let use; (use = document.querySelector("template[data-use]")); ) {
    const source = /** @type {HTMLTemplateElement} */ (document.getElementById(use.getAttribute("data-use") ?? ""));
    use.replaceWith(source.content.cloneNode(true));
  }
}

/**
 * Sets CSS variables.
 * @param {HTMLElement} target
 * @param {Record<string, number>} values
 */
export function setVariables(target, values) {
  for (const [name, value] of Object.entries(values)) target.style.setProperty(`--${name}`, String(value));
}

/**
 * Sets a field, unless the user is in the middle of typing in it.
 * @param {HTMLInputElement} field
 * @param {string | number} value
 */
export function setField(field, value) {
  if (field.dataset.typing !== "true") field.value = String(value);
}

/**
 * Calls `changed` when a field has a new value that is within its limits.
 * @param {HTMLInputElement} field
 * @param {(value: string) => void} changed
 */
export function onValid(field, changed) {
  field.addEventListener("input", () => (field.dataset.typing = "true"));
  field.addEventListener("blur", () => (field.dataset.typing = "false"));
  field.addEventListener("change", () => {
    field.dataset.typing = "false";
    if (field.reportValidity()) changed(field.value);
  });
}

/**
 * The value of the radio button that is checked under `root`.
 * @param {ParentNode} root
 */
export function checkedValue(root) {
  return /** @type {HTMLInputElement} */ (root.querySelector("input:checked")).value;
}

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @type {(text: string) => string} */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);
