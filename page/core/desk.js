// The puzzles that one tab has open. Each is on the shelf, and goes back there after every change.
// All methods are to be called in a task.

import { Game } from "./game.js";
import { Shelf, newHandle } from "./shelf.js";
import { Tabletop } from "./tabletop.js";
/** @import { Cells, Linked, ViewName } from "./api.js" */
/** @import { Summary, Work } from "./session.js" */
/** @import { Content, Handle } from "./shelf.js" */

/** @typedef {Game | Tabletop} Open */

/** @type {(summary: Linked & {position?: Cells, presses?: number}) => Promise<Open>} The library checks it. */
export const sessionFrom = (summary) => (summary.view === "magnets" ? Tabletop.from(summary.data) : Game.from(summary));

/** @type {(view: ViewName, work: Work<any>) => Promise<Open>} */
export const resumed = (view, work) => (view === "magnets" ? new Tabletop() : new Game()).resume(work);

/** @type {(summary: Summary) => string} */
const summaryKey = ({ data, position }) => JSON.stringify([data, position]);

export class Desk {
  /** @type {Map<Open, Handle>} */
  #handles = new Map();
  #lastTime = 0;

  constructor(shelf = new Shelf()) {
    this.shelf = shelf;
  }

  /** It changes if another tab has changed the puzzle too. @param {Open} session */
  idOf(session) {
    return this.#handles.get(session)?.id;
  }

  /** Rises with each call, so that the shelf's order is that of the changes. */
  #now() {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 0.001);
    return this.#lastTime;
  }

  /** @type {(session: Open) => Content} */
  #contentOf({ summary, work }) {
    const isTouched = work.past.length + work.future.length > 0 || "position" in summary;
    return { listing: { ...summary, changed: this.#now(), isTouched }, work };
  }

  /**
   * @param {Open} session
   * @param {Handle} handle
   */
  #track(session, handle) {
    this.#handles.set(session, handle);
    let saved = session.state;
    session.watch(() => {
      if (session.state === saved) return;
      saved = session.state;
      this.shelf.put([[handle, this.#contentOf(session)]]);
    });
    return session;
  }

  /** The puzzles that are not deleted, the latest first. */
  async list() {
    return (await this.shelf.list()).filter(({ isDeleted }) => !isDeleted);
  }

  /**
   * The puzzle as the shelf has it, which undoes its deletion; null if it is gone.
   * @param {string} id
   */
  async open(id) {
    const found = await this.shelf.get(id);
    if (!found) return null;
    const { handle, listing, work } = found;
    if (listing.isDeleted) await this.shelf.setDeleted(id, false);
    for (const [session, own] of this.#handles) if (own.id === id && own.revision === handle.revision) return session;
    return this.#track(await (work ? resumed(listing.view, work) : sessionFrom(listing)), handle);
  }

  /**
   * Puts a puzzle on the shelf as a new entry.
   * @param {Open} session
   */
  async add(session, handle = newHandle()) {
    await this.shelf.put([[handle, this.#contentOf(session)]]);
    return this.#track(session, handle);
  }

  /** Like {@link add}, but an equal puzzle that nobody has touched is used again. @param {Open} session */
  async addOnce(session) {
    const key = summaryKey(session.summary);
    const equal = (await this.list()).find((entry) => !entry.isTouched && summaryKey(entry) === key);
    return (equal && (await this.open(equal.id))) ?? this.add(session);
  }

  /** A link is also the address of a game in progress, so it leads to the latest puzzle that has it. @param {Linked} linked */
  async openLink(linked) {
    const session = await sessionFrom(linked);
    const json = JSON.stringify(session.data);
    const known = (await this.list()).find(({ data }) => JSON.stringify(data) === json);
    return (known && (await this.open(known.id))) ?? this.add(session);
  }

  /**
   * Shelves puzzles that the library has checked, without opening them. The first is listed first.
   * @param {Summary[]} summaries
   */
  async addAll(summaries) {
    const listings = [...summaries]
      .reverse()
      .map((summary) => ({ ...summary, changed: this.#now(), isTouched: "position" in summary }));
    /** @type {[Handle, Content][]} */
    const contents = listings.map((listing) => [newHandle(), { listing }]);
    await this.shelf.put(contents);
    return contents.map(([{ id }]) => id).reverse();
  }

  /** Like {@link addAll}, but for those that the shelf has already. @param {Summary[]} summaries */
  async addMissing(summaries) {
    const known = new Set((await this.list()).map(summaryKey));
    return this.addAll(summaries.filter((summary) => !known.has(summaryKey(summary))));
  }

  /**
   * A new entry with the same state, and no history.
   * @param {Open} session
   * @param {string} name
   */
  async copy({ summary, state }, name) {
    return this.add(await resumed(summary.view, { state: { ...state, draft: { ...state.draft, name } }, past: [], future: [] }));
  }
}
