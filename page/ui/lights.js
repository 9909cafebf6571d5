// The view of a grid of lights.

import { Refusal } from "../core/api.js";
import { chosenButton } from "../core/copying.js";
import { buttonAt, buttonCountOf, hasOwnButtons, isListed } from "../core/draft.js";
import { fitsPreset, underPreset, withButton, withButtonCount, withoutButton } from "../core/edits.js";
import { FIRST_BOARD } from "../core/gallery.js";
import { Game, withListedButtons } from "../core/game.js";
import { t } from "../messages/index.js";
import { action, checkField, numberField, selectField, textField, wide } from "./controls.js";
import { h, input, part, select, setText, setVariables, showField } from "./dom.js";
import { setField, setOptions, worded } from "./fields.js";
import { lampLooks } from "./lamp.js";
import { layoutOf } from "./layout.js";
import { buttonLabel } from "./names.js";
import { newGameOf, presetDraft, presetTitle } from "./presets.js";
import { ToggleView } from "./toggle.js";
/** @import { Draft } from "../core/draft.js" */
/** @import { Host } from "../views.js" */

/** Nobody copies more buttons by hand, and their keys would be slow to draw. */
const MOST_COPIED_BUTTONS = 400;

export class LightsView extends ToggleView {
  #board = h("div.board", { part: "board" }, this.surface.root);

  /** @param {Host} host */
  constructor(host) {
    super("lights", host, ["play", "draw", "copy", "holes", "locked", "goal", "free"]);
    /** @param {string} pattern */
    const choosePattern = (pattern) =>
      this.edit((draft) => (pattern === "listed" ? withListedButtons(draft) : { ...draft, pattern }));
    const remove = () => this.edit((draft) => withoutButton(draft, chosenButton(draft)));
    this.assemble(
      [h("div.surface", {}, this.#board), this.pad.root, this.toolOptions(h("button", { part: "remove-button", onclick: remove }))],
      [
        wide(selectField("preset", "preset", () => this.session.notify())),
        action("new-game", "newGame", () => this.#openPreset()),
        action("apply-preset", "onThisBoard", () => this.#applyPreset()),
        ...this.sideFields(),
        selectField("pattern", "pattern", choosePattern),
        checkField("wrap", "edgesJoin", (wrap) => this.edit((draft) => ({ ...draft, wrap }))),
        wide(textField("mask", "mask", (mask) => this.edit((draft) => ({ ...draft, mask })))),
        numberField("button-count", "buttons", [1, MOST_COPIED_BUTTONS], (count) =>
          this.edit((draft) => withButtonCount(draft, count)),
        ),
        textField("button-name", "chosenButtonName", (name) =>
          this.edit((draft) => withButton(draft, chosenButton(draft), { name })),
        ),
      ],
    );
  }

  /** @override */
  firstPuzzle() {
    return FIRST_BOARD;
  }

  /**
   * @override
   * @param {Game} game
   * @param {string} [tool]
   */
  take(game, tool) {
    super.take(game, tool);
    select(this.root, "preset").value = "";
  }

  get #preset() {
    const preset = this.host.options.presets.find(({ name }) => name === select(this.root, "preset").value);
    return /** @type {import("./presets.js").Preset} */ (preset);
  }

  #openPreset() {
    const preset = this.#preset;
    return this.host.open(async () => Game.from({ data: await newGameOf(preset) }));
  }

  #applyPreset() {
    const { session: game } = this;
    const chosen = this.#preset;
    return this.host.open(async () => {
      const preset = await presetDraft(chosen);
      if (!fitsPreset(game.draft, preset))
        throw new Refusal({ error: t("presetSize", { rows: preset.rows, columns: preset.columns }) });
      return Game.of(underPreset(game.draft, preset));
    });
  }

  /** @override */
  toolChosen() {
    const { draft } = this.session;
    // Copying goes on with the buttons that were copied before.
    if (this.tool === "copy" && !isListed(draft) && Object.keys(draft.buttons).length > 0) this.edit(withListedButtons);
    super.toolChosen();
  }

  /** @override */
  render() {
    const { session: game } = this;
    const { draft } = game;
    const isCopiable = buttonCountOf(draft) <= MOST_COPIED_BUTTONS;
    if (this.tool === "copy" && !isCopiable) this.tools.value = "play";
    /** @type {HTMLInputElement} */ (this.tools.root.querySelector('[value="copy"]')).disabled = !isCopiable;
    const { tool } = this;
    const layout = layoutOf(draft, this.host.options.presets, tool === "holes");
    setVariables(this.#board, { width: layout.width, height: layout.height });
    this.surface.paint(layout, lampLooks(game, tool));
    this.pad.show(game, tool, tool === "copy" || (!hasOwnButtons(draft) && ["play", "locked"].includes(tool)));
    this.showToolTip(tool === "play" && !hasOwnButtons(draft) ? "tip.playButtons" : `tip.${tool}`);
    this.#showFields(draft);
    super.render();
  }

  /** @param {Draft} draft */
  #showFields(draft) {
    const { root, tool } = this;
    const { presets, patterns } = this.host.options;
    /** @type {(name: string, isShown: boolean, value: string | number) => void} */
    const show = (name, isShown, value) => {
      showField(part(root, name), isShown);
      setField(input(root, name), value);
    };
    const chosen = chosenButton(draft);
    show("rows", true, draft.rows);
    show("columns", true, draft.columns);
    show("mask", draft.pattern === "mask", draft.mask);
    show("button-count", isListed(draft), buttonCountOf(draft));
    show("button-name", !hasOwnButtons(draft) && tool === "copy", buttonAt(draft, chosen).name);
    part(root, "remove-button").hidden = tool !== "copy" || hasOwnButtons(draft) || buttonCountOf(draft) === 1;
    setText(part(root, "remove-button"), t("removeButton", { button: buttonLabel(draft, chosen) }));
    const preset = select(root, "preset");
    setOptions(preset, [["", t("choosePreset")], ...presets.map((each) => [each.name, presetTitle(each)])], preset.value);
    part(root, "new-game").hidden = part(root, "apply-preset").hidden = preset.value === "";
    setOptions(select(root, "pattern"), worded("pattern", [...patterns, "mask", "listed"]), draft.pattern);
    Object.assign(input(root, "wrap"), { checked: this.session.wiring.wrap, disabled: isListed(draft) });
  }
}
