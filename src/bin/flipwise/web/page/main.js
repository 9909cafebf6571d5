// Starts the page, and keeps the tabs, the views and the URL in step.

import { fetchOptions, readPuzzle, readText, settle } from "./api.js";
import { button, expandTemplates, part } from "./dom.js";
import { LightsView } from "./lights.js";
import { decodeLink, encodeLink } from "./link.js";
import { MagnetsView } from "./magnets.js";
import { PasteDialog } from "./paste.js";
import { SwitchesView } from "./switches.js";
import { enqueue } from "./tasks.js";
import { toast } from "./toast.js";
/** @import { Options, Table, Wiring } from "./api.js" */

/** @typedef {"lights" | "switches" | "magnets"} ViewName */

/** @type {ViewName[]} */
const NAMES = ["lights", "switches", "magnets"];

class Page {
  /** @type {ViewName} */
  #current = "lights";
  /** The link last made. While it stays the same the URL is left alone, even one that failed to open. */
  #link = "";

  /** @param {Options} options */
  constructor(options) {
    const onChange = () => this.#updateLink();
    this.views = {
      lights: new LightsView(part(document, "lights"), options, onChange),
      switches: new SwitchesView(part(document, "switches"), options, onChange),
      magnets: new MagnetsView(part(document, "magnets"), options, onChange),
    };
    const dialog = new PasteDialog(options, (text, from, keepsRules) => this.#loadText(text, from, keepsRules));
    for (const name of NAMES) {
      button(document, `tab-${name}`).addEventListener("click", () => enqueue(() => this.#visit(name)));
      button(this.views[name].root, "paste").addEventListener("click", () => dialog.open(name));
    }
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      if (!text || dialog.root.open || document.activeElement?.matches("input:not([type=radio])")) return;
      event.preventDefault();
      dialog.open(this.#current, text);
    });
    addEventListener("hashchange", ({ newURL }) => enqueue(() => this.openLink(new URL(newURL).hash)));
  }

  /** @param {string} hash */
  async openLink(hash) {
    if (hash === "") return this.#visit(this.#current);
    try {
      const { view, data } = decodeLink(hash);
      await this.#load(view, data);
    } catch (error) {
      await this.#visit(this.#current);
      history.replaceState(null, "", hash);
      throw error;
    }
  }

  /** @param {ViewName} name */
  async #visit(name) {
    if (this.views[name].data) this.#show(name);
    else await this.#load(name, this.views[name].example);
  }

  /**
   * @param {string} view
   * @param {unknown} data
   */
  async #load(view, data) {
    if (view !== "magnets") return this.#loadWiring(await readPuzzle(data));
    this.views.magnets.load(await settle(/** @type {Table} */ (data)));
    this.#show("magnets");
  }

  /**
   * @param {string} text
   * @param {string} from
   * @param {boolean} keepsRules
   */
  async #loadText(text, from, keepsRules) {
    const view = this.views[this.#current];
    let read;
    if (view instanceof MagnetsView) {
      read = await settle({ text });
      view.load(read);
    } else {
      read = await readText({ text, from, rules_of: keepsRules ? view.game.wiring.puzzle : undefined });
      await this.#loadWiring(read);
    }
    if (read.notes.length > 0) toast(read.notes.join("; "));
  }

  /** A grid goes to the lights and a list to the switches, wherever it was entered. @param {Wiring} wiring */
  async #loadWiring(wiring) {
    if (wiring.targets.length !== wiring.cells.length) {
      throw new Error("The page needs one button for each cell. Use flipwise solve for this puzzle.");
    }
    const name = wiring.size ? "lights" : "switches";
    this.views[name].chooseTool("play");
    await this.views[name].game.load(wiring);
    this.#show(name);
  }

  /** @param {ViewName} shown */
  #show(shown) {
    this.#current = shown;
    for (const name of NAMES) {
      this.views[name].root.hidden = name !== shown;
      button(document, `tab-${name}`).ariaCurrent = String(name === shown);
    }
    this.#updateLink();
  }

  #updateLink() {
    const { data, root } = this.views[this.#current];
    const link = data ? encodeLink(this.#current, data) : this.#link;
    if (link === this.#link) return;
    this.#link = link;
    history.replaceState(null, "", link);
    document.title = `${data?.name ?? root.ariaLabel} · flipwise`;
  }
}

expandTemplates();
enqueue(async () => new Page(await fetchOptions()).openLink(location.hash));
