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
 * @typedef {Node | string | (() => string) | null | false} Child
 * @typedef {Record<string, unknown>} Properties
 */

/** @type {WeakMap<Element, (() => void)[]>} What to set again when the language changes. */
const wordSetters = new WeakMap();

/** @type {(target: Element, set: () => void) => void} */
function keepWorded(target, set) {
  set();
  target.setAttribute("data-worded", "");
  wordSetters.set(target, [...(wordSetters.get(target) ?? []), set]);
}

export function refreshWords() {
  for (const target of document.querySelectorAll("[data-worded]")) wordSetters.get(target)?.forEach((set) => set());
}

/** @type {(parent: Element, children: Child[]) => void} */
function append(parent, children) {
  for (const child of children) {
    if (typeof child === "function") {
      const text = parent.appendChild(new Text());
      keepWorded(parent, () => (text.data = child()));
    } else if (child) {
      parent.append(child);
    }
  }
}

/**
 * Makes an element, as in `h("button.primary", { part: "go", onclick }, words(key))`. `part` sets `data-part`.
 * A child that is a function gives its text anew when the language changes, and so does such a property, unless it is a handler.
 * @template {string} Selector
 * @param {Selector} selector a tag and its classes
 * @param {Properties} [properties]
 * @param {Child[]} children
 * @returns {ElementOf<Selector extends `${infer Tag}.${string}` ? Tag : Selector>}
 */
export function h(selector, { part: name, ...properties } = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const created = document.createElement(tag);
  if (classes.length > 0) created.classList.add(...classes);
  if (name) created.dataset.part = String(name);
  for (const [key, value] of Object.entries(properties)) {
    if (typeof value === "function" && !key.startsWith("on")) keepWorded(created, () => Object.assign(created, { [key]: value() }));
    else Object.assign(created, { [key]: value });
  }
  append(created, children);
  return /** @type {any} */ (created);
}

/**
 * @template Tag
 * @typedef {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement} ElementOf
 */

/** @type {(tag: string, attributes?: Record<string, string | number>, ...children: Child[]) => SVGElement} */
export function svg(tag, attributes = {}, ...children) {
  const created = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => created.setAttribute(name, String(value)));
  append(created, children);
  return created;
}

/**
 * Sets CSS variables.
 * @param {HTMLElement | SVGElement} target
 * @param {Record<string, number | string | null>} values null removes one
 */
export function setVariables(target, values) {
  for (const [name, value] of Object.entries(values)) target.style.setProperty(`--${name}`, value === null ? null : String(value));
}

/**
 * Sets an element's text if it is another, so that a screen reader does not repeat it.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Makes `parent` hold `count` children, keeping those that it has, since one may have the focus.
 * @template {HTMLElement} T
 * @param {HTMLElement} parent
 * @param {number} count
 * @param {(index: number) => T} create
 */
export function fitChildren(parent, count, create) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  for (let index = parent.children.length; index < count; index += 1) parent.append(create(index));
  return /** @type {T[]} */ ([...parent.children]);
}

/** The number in `data-NAME` on or above an event's target. @type {(target: EventTarget | null, name: string) => number | null} */
export function numberAt(target, name) {
  const found = target instanceof Element ? target.closest(`[data-${name}]`) : null;
  return found && Number(found.getAttribute(`data-${name}`));
}

/** @type {(field: HTMLElement, isShown: boolean) => void} A field comes and goes with the label that holds it. */
export function showField(field, isShown) {
  /** @type {HTMLElement} */ (field.parentElement).hidden = !isShown;
}
