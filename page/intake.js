// Text and files that come into the page: pasted, dropped or opened.

import { Refusal, readPasted } from "./core/api.js";
import { sessionFrom } from "./core/desk.js";
import { decodeLink, linksIn } from "./core/link.js";
import { isShelfFile, readShelfFile } from "./core/shelf-file.js";
import { busy, enqueue } from "./core/tasks.js";
import { t } from "./messages/index.js";
import { isKeyboardTaken } from "./ui/focus.js";
import { PasteDialog } from "./ui/paste.js";
import { toast } from "./ui/toast.js";
/** @import { Linked, Options } from "./core/api.js" */
/** @import { Summary } from "./core/session.js" */
/** @import { Router } from "./router.js" */
/** @import { Pasting } from "./ui/paste.js" */

const MOST_FILE_MEGABYTES = 50;

/** @type {(file: File) => Promise<string>} UTF-8, or UTF-16 with its byte-order mark. */
async function textOf(file) {
  if (file.size > MOST_FILE_MEGABYTES * 1e6) throw new Refusal({ error: t("fileTooLarge", { megabytes: MOST_FILE_MEGABYTES }) });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal({ error: t("fileNotText") });
  }
}

export class Intake {
  /**
   * @param {Router} router
   * @param {Options} options
   * @param {() => Promise<void>} showShelf called in a task
   */
  constructor(router, options, showShelf) {
    this.router = router;
    this.showShelf = showShelf;
    this.dialog = new PasteDialog(options, (pasting) => this.#load(pasting), this.takeFile);
    document.addEventListener("paste", (event) => this.#paste(event));
    document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    document.addEventListener("drop", (event) => {
      const [file] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      this.takeFile(file);
    });
  }

  /** A spreadsheet copies its cells both as text and as a picture, so text comes first. @param {ClipboardEvent} event */
  #paste(event) {
    const text = event.clipboardData?.getData("text");
    const [file] = event.clipboardData?.files ?? [];
    const isFile = file && (!text || text === file.name);
    if (!isFile && (!text || isKeyboardTaken())) return;
    event.preventDefault();
    if (isFile) this.takeFile(file);
    else this.dialog.open(this.router.current.name, text);
  }

  /** @type {(file: File) => Promise<void>} */
  takeFile = async (file) => {
    const { router } = this;
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    const taker = router.views.find((view) => view.takeFile?.(file));
    if (taker) return enqueue(() => router.visit(taker, { isNew: true }));
    const text = await busy(textOf(file));
    if (isShelfFile(text)) return enqueue(() => this.#loadShelf(text));
    this.dialog.open(router.current.name, text);
    return this.dialog.submit();
  };

  /** @param {string} text */
  async #loadShelf(text) {
    const summaries = await readShelfFile(text);
    const { length } = await this.router.desk.addMissing(summaries);
    await this.showShelf();
    toast(t("shelfLoaded", { count: length, known: summaries.length - length }));
  }

  /** @param {Pasting} pasting */
  async #load(pasting) {
    if (isShelfFile(pasting.text)) return this.#loadShelf(pasting.text);
    const { router } = this;
    const { all, notes } = await this.#read(pasting);
    const [first, ...more] = all;
    const session = await sessionFrom(first);
    await router.desk.addAll(/** @type {Summary[]} */ (more));
    const shelved = await (more.length > 0 ? router.desk.add(session) : router.desk.addOnce(session));
    // While a dialog is open, the page behind it cannot scroll to the puzzle.
    this.dialog.root.close();
    await router.show(shelved, { isNew: true });
    const told = more.length > 0 ? [t("packShelved", { count: all.length }), ...notes] : notes;
    if (told.length > 0) toast(told.join(" "));
  }

  /** @type {(pasting: Pasting) => Promise<{all: Linked[], notes: string[]}>} */
  async #read({ text, from, keepsRules, options }) {
    const links = linksIn(text).map(decodeLink);
    if (links.length > 0)
      return { all: await Promise.all(links.map(async (link) => (await sessionFrom(link)).summary)), notes: [] };
    const { view = "lights", data } = this.router.session?.summary ?? {};
    const rules_of = keepsRules && view !== "magnets" ? /** @type {import("./core/api.js").Puzzle} */ (data) : undefined;
    const { more = [], notes, ...first } = await readPasted({ text, from, view, rules_of, ...options });
    return { all: [first, ...more], notes };
  }
}
