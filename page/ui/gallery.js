// The dialog for starting a puzzle: by what the player sees, or from a well-known game.

import { sessionFrom } from "../core/desk.js";
import { FIRST_TABLE, KINDS } from "../core/gallery.js";
import { t } from "../messages/index.js";
import { dialog } from "./controls.js";
import { h } from "./dom.js";
import { focusView } from "./focus.js";
import { newGameOf, presetTitle } from "./presets.js";
import { thumbnail } from "./thumbnail.js";
/** @import { Linked } from "../core/api.js" */
/** @import { Kind } from "../core/gallery.js" */
/** @import { Host } from "../views.js" */
/** @import { Preset } from "./presets.js" */
/** @import { Subject } from "./thumbnail.js" */

export class GalleryDialog {
  #body = h("div.dialog-body");
  root = dialog("gallery", "galleryTitle", this.#body);

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  open() {
    const magnets = { view: /** @type {const} */ ("magnets"), data: FIRST_TABLE };
    const magnetCard = this.#card(
      "magnets",
      magnets,
      t("kind.magnets"),
      t("kind.magnets.about"),
      this.#opener("example", t("example"), () => magnets),
    );
    this.#body.replaceChildren(
      h("div.cards", {}, ...KINDS.map((kind) => this.#kindCard(kind)), magnetCard),
      h("h3", {}, t("knownGames")),
      h("div.cards", {}, ...this.host.options.presets.map((preset) => this.#presetCard(preset))),
    );
    this.root.showModal();
    this.#body.scrollTop = 0;
  }

  /** @type {(part: string, label: string, make: () => Linked | Promise<Linked> | null, tool?: string) => HTMLButtonElement} */
  #opener(part, label, make, tool) {
    const onclick = () => {
      const linked = make();
      if (!linked) return;
      this.root.close();
      this.host.open(async () => sessionFrom(await linked), tool).then(focusView);
    };
    return h("button", { part, onclick }, label);
  }

  /** @type {(key: string, linked: Subject, title: string, about: string, ...controls: HTMLElement[]) => HTMLElement} */
  #card(key, linked, title, about, ...controls) {
    const text = h("div", {}, h("h4", {}, title), h("p.note", {}, about));
    return h(
      "article.tile",
      { part: `kind-${key}`, ariaLabel: title },
      thumbnail(linked, this.host.options.presets),
      text,
      h("div.actions", {}, ...controls),
    );
  }

  /** @param {Kind} kind */
  #kindCard({ key, example, blank, size: [min, value, max], unit }) {
    const name = t(`kind.${key}`);
    const size = h("input", { part: "size", type: "number", min, max, value, required: true });
    /** @type {(puzzle: object) => Linked} */
    const named = (puzzle) => ({ view: "grid" in puzzle ? "lights" : "switches", data: { name, ...puzzle } });
    const own = this.#opener(
      "blank",
      t("enterMine"),
      () => (size.reportValidity() ? named(blank(size.valueAsNumber)) : null),
      "draw",
    );
    own.classList.add("primary");
    const sample = this.#opener("example", t("example"), () => named(example()));
    return this.#card(key, named(example()), name, t(`kind.${key}.about`), h("label", {}, t(`unit.${unit}`), size), own, sample);
  }

  /** @param {Preset} preset */
  #presetCard(preset) {
    const name = presetTitle(preset);
    const own = this.#opener("blank", t("enterMine"), () => ({ view: "lights", data: { ...preset.puzzle, name } }), "draw");
    const game = this.#opener("example", t("newGame"), async () => ({ view: "lights", data: await newGameOf(preset) }));
    return this.#card(
      preset.name,
      { view: "lights", data: preset.puzzle, showsPress: true },
      name,
      t(`preset.${preset.name}.about`),
      own,
      game,
    );
  }
}
