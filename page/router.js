// Keeps the view, its puzzle and the URL in step. All methods are to be called in a task.

import { sessionFrom } from "./core/desk.js";
import { decodeLink, encodeLink } from "./core/link.js";
import { steadily } from "./ui/focus.js";
import { titleOf } from "./ui/names.js";
import { PuzzleView } from "./ui/view.js";
/** @import { Desk, Open } from "./core/desk.js" */
/** @import { View } from "./views.js" */

/** Browsers limit how often the URL may change. */
const QUIET_MILLISECONDS = 350;

export class Router {
  /** @type {View[]} */
  views = [];
  current = /** @type {View} */ (/** @type {unknown} */ (null));
  onVisit = () => {};
  /** @type {WeakSet<Open>} */
  #watched = new WeakSet();
  /** @type {Map<View, string>} What follows `#NAME/` for the views that hold no puzzle. */
  #addresses = new Map();
  /** What was last put in the history. While it stays the same the URL is left alone, even one that failed to open. */
  #noted = "";
  #notedAt = -Infinity;
  #timer = 0;

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
  }

  /** @returns {Open | null} the puzzle that is shown */
  get session() {
    return this.current instanceof PuzzleView ? this.current.session : null;
  }

  get puzzleViews() {
    return this.views.filter((view) => view instanceof PuzzleView);
  }

  /** @param {string} name */
  viewNamed(name) {
    return this.views.find((view) => view.name === name);
  }

  /**
   * An entry of the page's own in the browser's history leads back to its puzzle, presses and all.
   * @param {string} hash
   * @param {{id?: string} | null} entry
   */
  async arrive(hash, entry) {
    this.#noted = "";
    clearTimeout(this.#timer);
    const [name, ...rest] = hash.slice(1).split("/");
    const named = this.viewNamed(name);
    try {
      const kept = entry?.id ? await this.desk.open(entry.id) : null;
      if (kept) return await this.show(kept);
      if (hash === "") return await this.#showLatest();
      if (!named) return await this.show(await this.desk.openLink(decodeLink(hash)));
      this.#addresses.set(named, rest.join("/"));
      named.arrive?.(rest.join("/"));
      await this.visit(named);
    } catch (error) {
      await (this.current ? this.visit(this.current) : this.#showLatest());
      history.replaceState(null, "", hash);
      throw error;
    }
  }

  async #showLatest() {
    const [latest] = await this.desk.list();
    await this.visit(this.viewNamed(latest?.view) ?? this.views[0]);
  }

  /**
   * @param {Open} session
   * @param {{isNew?: boolean, tool?: string}} [how] `isNew`: whether Back leads to what is left
   */
  async show(session, { isNew = false, tool } = {}) {
    const view = /** @type {PuzzleView<Open>} */ (this.viewNamed(session.summary.view));
    if (isNew && session !== this.session) this.#push();
    if (session !== view.session || tool) this.#seat(view, session, tool);
    await this.visit(view);
    const { top } = view.root.getBoundingClientRect();
    if (isNew && (top < 0 || matchMedia("(max-width: 860px)").matches)) view.root.scrollIntoView();
  }

  /**
   * @param {View} view
   * @param {{isNew?: boolean}} [how]
   */
  async visit(view, { isNew = false } = {}) {
    if (view instanceof PuzzleView && !view.session) this.#seat(view, await this.#latestFor(view));
    if (isNew && view !== this.current) this.#push();
    this.current = view;
    for (const each of this.views) each.root.hidden = each !== view;
    view.render();
    this.#note();
    this.onVisit();
  }

  /** Takes a deleted puzzle out of its view. @param {string} id */
  async forget(id) {
    const view = this.puzzleViews.find(({ session }) => this.desk.idOf(session) === id);
    if (!view) return;
    view.session = null;
    if (view === this.current) await this.visit(view);
  }

  /** @param {string} rest */
  setAddress(rest) {
    this.#addresses.set(this.current, rest);
    this.noteSoon();
  }

  /** @param {PuzzleView<Open>} view */
  async #latestFor(view) {
    const latest = (await this.desk.list()).find((entry) => entry.view === view.name);
    // A puzzle that does not open stays on the shelf, and must not block its view.
    const kept = latest && (await this.desk.open(latest.id).catch(() => null));
    return kept ?? this.desk.add(await sessionFrom({ view: view.name, data: view.firstPuzzle() }));
  }

  /**
   * @param {PuzzleView<Open>} view
   * @param {Open} session
   * @param {string} [tool]
   */
  #seat(view, session, tool) {
    view.take(session, tool);
    if (this.#watched.has(session)) return;
    this.#watched.add(session);
    session.watch(() => {
      if (session !== this.session) return;
      steadily(() => this.current.render());
      this.noteSoon();
    });
  }

  #push() {
    this.#note();
    history.pushState(null, "");
    this.#noted = "";
  }

  noteSoon() {
    clearTimeout(this.#timer);
    const id = this.session && this.desk.idOf(this.session);
    // A reload must find the right puzzle, so a new id does not wait.
    if (performance.now() > this.#notedAt + QUIET_MILLISECONDS || (id && !this.#noted.includes(id))) this.#note();
    else this.#timer = setTimeout(() => this.#note(), QUIET_MILLISECONDS);
  }

  #note() {
    const { current, session } = this;
    if (!current) return;
    document.title = `${session ? titleOf(session.summary) : current.title()} · flipwise`;
    const entry = session && { id: this.desk.idOf(session) };
    const hash = session
      ? encodeLink(current.name, session.data)
      : ["#" + current.name, this.#addresses.get(current)].filter(Boolean).join("/");
    const noted = JSON.stringify([entry, hash]);
    if (noted === this.#noted) return;
    this.#noted = noted;
    this.#notedAt = performance.now();
    history.replaceState(entry, "", hash);
  }
}
