// The dialog that lists the shelf.

import { language } from "../core/language.js";
import { writeShelfFile } from "../core/shelf-file.js";
import { enqueue } from "../core/tasks.js";
import { t } from "../messages/index.js";
import { action, dialog, fileButton, words } from "./controls.js";
import { h, part, setText } from "./dom.js";
import { focusView } from "./focus.js";
import { titleOf } from "./names.js";
import { download } from "./share.js";
import { thumbnail } from "./thumbnail.js";
/** @import { Options } from "../core/api.js" */
/** @import { Desk } from "../core/desk.js" */
/** @import { Entry } from "../core/shelf.js" */

/**
 * @typedef {object} Handlers
 * @property {(id: string) => Promise<void>} open called in a task
 * @property {(id: string) => Promise<void>} afterDeleting called in a task
 * @property {() => string | undefined} shownId
 * @property {(file: File) => unknown} takeFile
 */

const ENTRIES_A_PAGE = 36;

/** @param {Desk} desk */
export const saveShelf = (desk) => enqueue(async () => download("flipwise-shelf", "json", writeShelfFile(await desk.list())));

export class ShelfDialog {
  #shown = ENTRIES_A_PAGE;
  #filter = h("input", {
    type: "search",
    ariaLabel: words("findByName"),
    placeholder: words("findByName"),
    oninput: () => this.#change(),
  });
  /** @type {Entry | null} */
  #justDeleted = null;

  /**
   * @param {Desk} desk
   * @param {Options} options
   * @param {Handlers} handlers
   */
  constructor(desk, { presets }, handlers) {
    this.desk = desk;
    this.presets = presets;
    this.handlers = handlers;
    const undo = () => this.#justDeleted && this.#restore(this.#justDeleted);
    const deleted = h(
      "details",
      { part: "deleted" },
      h("summary", { part: "deleted-count" }),
      h("div.cards", { part: "deleted-entries" }),
      action("purge", "purge", () => this.#change(() => desk.shelf.purge())),
    );
    this.root = dialog(
      "shelf",
      "shelf",
      h(
        "div.actions.shelf-bar",
        {},
        this.#filter,
        action("save-shelf", "saveShelf", () => saveShelf(desk)),
        fileButton("load-shelf", "loadShelf", handlers.takeFile),
      ),
      h(
        "p.notice",
        { part: "undelete", role: "status" },
        h("span", { part: "undelete-text" }),
        action("undo-delete", "undo", undo),
      ),
      h(
        "div.dialog-body",
        {},
        h("div.cards", { part: "entries" }),
        action("more", "showMore", () => this.#change(() => (this.#shown += ENTRIES_A_PAGE))),
        deleted,
      ),
    );
  }

  /** In a task. */
  async open() {
    this.#shown = ENTRIES_A_PAGE;
    this.#filter.value = "";
    this.#justDeleted = null;
    await this.#render();
    if (!this.root.open) this.root.showModal();
  }

  /** @param {() => unknown} [change] */
  #change(change) {
    return enqueue(async () => {
      await change?.();
      await this.#render();
      if (!this.root.contains(document.activeElement)) part(this.root, this.#justDeleted ? "undo-delete" : "save-shelf").focus();
    });
  }

  async #render() {
    const { root } = this;
    const wanted = this.#filter.value.trim().toLowerCase();
    const all = await this.desk.shelf.list();
    const kept = all.filter((entry) => !entry.isDeleted && titleOf(entry).toLowerCase().includes(wanted));
    const deleted = all.filter(({ isDeleted }) => isDeleted);
    part(root, "entries").replaceChildren(...kept.slice(0, this.#shown).map((entry) => this.#keptCard(entry)));
    part(root, "more").hidden = kept.length <= this.#shown;
    part(root, "deleted").hidden = deleted.length === 0;
    setText(part(root, "deleted-count"), t("deletedCount", { count: deleted.length }));
    const restorer = (/** @type {Entry} */ entry) => action("restore", "restore", () => this.#restore(entry));
    part(root, "deleted-entries").replaceChildren(
      ...deleted.slice(0, this.#shown).map((entry) => this.#card(entry, restorer(entry))),
    );
    if (!deleted.some(({ id }) => id === this.#justDeleted?.id)) this.#justDeleted = null;
    part(root, "undelete").hidden = !this.#justDeleted;
    if (this.#justDeleted) setText(part(root, "undelete-text"), t("deletedOne", { name: titleOf(this.#justDeleted) }));
  }

  /** @type {(entry: Entry, ...controls: HTMLElement[]) => HTMLElement} */
  #card(entry, ...controls) {
    const when = new Date(entry.changed).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short", hourCycle: "h23" });
    const about = entry.presses ? [when, t("pressesMade", { count: entry.presses })] : [when];
    const text = h("div", {}, h("h4", {}, titleOf(entry)), ...about.map((line) => h("p.note", {}, line)));
    return h(
      "article.tile",
      { ariaLabel: titleOf(entry) },
      thumbnail(entry, this.presets),
      text,
      h("div.actions", {}, ...controls),
    );
  }

  /** @param {Entry} entry */
  #keptCard(entry) {
    const { desk, handlers } = this;
    const open = () =>
      enqueue(async () => {
        await handlers.open(entry.id);
        this.root.close();
        focusView();
      });
    const copy = async () => {
      const session = await desk.open(entry.id);
      if (session) await desk.copy(session, t("copyOf", { name: titleOf(entry) }));
    };
    const remove = async () => {
      await desk.shelf.setDeleted(entry.id, true);
      this.#justDeleted = entry;
      await handlers.afterDeleting(entry.id);
    };
    const card = this.#card(
      entry,
      action("open", "open", open, "primary"),
      action("duplicate", "duplicate", () => this.#change(copy)),
      action("delete", "delete", () => this.#change(remove)),
    );
    card.ariaCurrent = String(entry.id === handlers.shownId());
    card.querySelector("canvas")?.addEventListener("click", open);
    return card;
  }

  /** @param {Entry} entry */
  #restore({ id }) {
    return this.#change(() => this.desk.shelf.setDeleted(id, false));
  }
}
