// The table of a list puzzle: a column for each cell, and a row for what each button does to it.

import { Refusal } from "../core/api.js";
import { chosenButton, withSeen } from "../core/copying.js";
import {
  buttonAt,
  buttonCountOf,
  goalAt,
  isFree,
  isHole,
  isTwoWay,
  positionAt,
  seenAt,
  startAt,
  statesAt,
  stepAt,
  symbolsOf,
} from "../core/draft.js";
import { withButton, withFree, withGoalAt, withPosition, withStart, withSteps, withoutButton, withoutCell } from "../core/edits.js";
import { cellsOf, withValues } from "../core/sheet.js";
import { t } from "../messages/index.js";
import { words } from "./controls.js";
import { fitChildren, h, part, setText, setVariables } from "./dom.js";
import { connectField, resetFields, setField, wholeNumber } from "./fields.js";
import { widthOf } from "./pieces.js";
import { MOST_STATES } from "./rules.js";
/** @import { Draft } from "../core/draft.js" */
/** @import { Entries } from "../core/edits.js" */
/** @import { Game } from "../core/game.js" */

/** @typedef {(cell: number, text: string) => (draft: Draft) => Draft} Setter It refuses a bad text at once, before any click that follows. */

/** Fields for more would make every move slow. */
const MOST_BUTTONS_SHOWN = 64;

/** @type {(draft: Draft, cell: number, text: string) => number} */
function stateFrom(draft, cell, text) {
  const symbols = symbolsOf(draft);
  if (symbols?.includes(text)) return symbols.indexOf(text);
  if (symbols) throw new Refusal({ error: t("giveOneOf", { choices: symbols.join(", ") }) });
  return draft.ends === "none"
    ? wholeNumber(text || "0", -Infinity, Infinity)
    : wholeNumber(text || "0", 0, statesAt(draft, cell) - 1);
}

/** @type {(draft: Draft, state: number | null) => string} */
const stateText = (draft, state) => (state === null ? "" : (symbolsOf(draft)?.[state] ?? String(state)));

/** @type {Setter} */
function setStates(cell, text) {
  const states = wholeNumber(text, 2, MOST_STATES);
  return (draft) => ({ ...draft, ownStates: withValues(draft, draft.ownStates, [[cell, states === draft.states ? 0 : states]]) });
}

/** @type {(name: string, title: string) => HTMLElement} Rows are `display: contents`, so the cells may have a box of their own. */
const row = (name, title) => h("div.row", { part: name }, h("span.title", {}, words(title)), h("div.cells"));

/** @type {(line: Element) => HTMLElement} */
const cellsIn = (line) => /** @type {HTMLElement} */ (line.querySelector(".cells"));

export class WiringTable {
  #draft = /** @type {Draft} */ ({});
  root = h(
    "div.wiring.form",
    { part: "wiring", role: "group", ariaLabel: words("table") },
    h(
      "div.sheet",
      {},
      row("numbers", "cell"),
      row("starts", "start"),
      row("now", "now"),
      row("goals", "goal"),
      row("sizes", "states"),
      h(
        "div.row",
        {},
        h("span.title.caption", {}, words("pressAdds")),
        h("small", {}, words("bothWays")),
        h("small", {}, words("locked")),
      ),
      h("div.rows", { part: "button-rows" }),
      row("removers", "remove"),
    ),
    h("p.note", { part: "unshown" }),
    h("p.error", { part: "refusal", role: "alert" }),
  );
  #isCopying = false;

  /** @param {(change: (draft: Draft) => Draft) => Promise<void>} edit */
  constructor(edit) {
    this.edit = edit;
  }

  /** @type {(set: (draft: Draft, entries: Entries) => Draft) => Setter} */
  #setter = (set) => (cell, text) => {
    const state = stateFrom(this.#draft, cell, text);
    return (draft) => set(draft, [[cell, state]]);
  };

  /**
   * @param {Game} game
   * @param {string} tool
   */
  show(game, tool) {
    const { root } = this;
    const { draft } = game;
    this.#draft = draft;
    this.#isCopying = tool === "copy";
    const texts = [startAt, positionAt, goalAt].flatMap((layer) =>
      cellsOf(draft).map((cell) => stateText(draft, layer(draft, cell))),
    );
    setVariables(root, { cells: draft.columns, letters: Math.max(3, ...texts.map(widthOf)) });
    fitChildren(cellsIn(part(root, "numbers")), draft.columns, (cell) => h("b", {}, String(cell + 1)));

    this.#showRow(part(root, "starts"), "field.start", (cell) => stateText(draft, startAt(draft, cell)), this.#setter(withStart));
    part(root, "now").hidden = !this.#isCopying && game.isAtStart;
    if (part(root, "now").hidden) resetFields(part(root, "now"));
    part(root, "now").classList.toggle("chosen", this.#isCopying);
    const setNow = this.#setter((now, entries) => (this.#isCopying ? withSeen : withPosition)(now, entries));
    this.#showRow(
      part(root, "now"),
      "field.now",
      (cell) => stateText(draft, (this.#isCopying ? seenAt : positionAt)(draft, cell)),
      setNow,
    );
    const goalText = (/** @type {number} */ cell) =>
      draft.goal === "same" || isFree(draft, cell) ? "" : stateText(draft, goalAt(draft, cell));
    /** @type {Setter} */
    const setGoal = (cell, text) => {
      /** @type {(draft: Draft) => Draft} */
      const change = ["", "?"].includes(text) ? (now) => withFree(now, [cell], true) : this.#setter(withGoalAt)(cell, text);
      // The row shows the goal in use, so a picture that was set aside must not come back in its other cells.
      return (now) => change(now.goal === "picture" ? now : { ...now, picture: null });
    };
    this.#showRow(part(root, "goals"), "field.goal", goalText, setGoal, draft.goal === "same" ? "=" : "?");
    part(root, "sizes").hidden = draft.ends === "none" || symbolsOf(draft) !== null;
    this.#showRow(part(root, "sizes"), "field.states", (cell) => String(statesAt(draft, cell)), setStates);

    part(root, "removers").hidden = draft.columns === 1;
    fitChildren(cellsIn(part(root, "removers")), draft.columns, (cell) =>
      h(
        "button.remove",
        { ariaLabel: () => t("removeCell", { cell: cell + 1 }), onclick: () => this.#remove((now) => withoutCell(now, cell)) },
        "✕",
      ),
    );
    this.#showButtons(tool === "wire" || tool === "copy" ? chosenButton(draft) : null);
  }

  /** @param {(draft: Draft) => Draft} change */
  #remove(change) {
    // What was typed and refused would stay behind, in another cell's field.
    resetFields(this.root);
    return this.edit(change);
  }

  /** @param {number | null} chosen */
  #showButtons(chosen) {
    const draft = this.#draft;
    const count = buttonCountOf(draft);
    const shown = Math.min(count, MOST_BUTTONS_SHOWN);
    fitChildren(part(this.root, "button-rows"), shown, (button) => this.#buttonRow(button)).forEach((line, button) => {
      /** @type {Setter} */
      const setStep = (cell, text) => {
        const step = wholeNumber(text || "0", -Infinity, Infinity);
        return (now) => withSteps(now, button, [[cell, step]]);
      };
      const stepText = (/** @type {number} */ cell) => String(stepAt(draft, button, cell) || "").replace(/^\d/, "+$&");
      this.#showRow(line, "field.step", stepText, setStep, "·", button);
      const [name, twoWay, lock, remove] = /** @type {NodeListOf<HTMLInputElement>} */ (
        line.querySelectorAll(":scope > :is(input, button)")
      );
      setField(name, buttonAt(draft, button).name);
      twoWay.checked = isTwoWay(draft, button);
      lock.checked = buttonAt(draft, button).isLocked;
      remove.disabled = count === 1;
      line.classList.toggle("chosen", button === chosen);
    });
    setText(part(this.root, "unshown"), shown < count ? t("tableCut", { count: shown }) : "");
  }

  /**
   * @param {HTMLElement} line
   * @param {string} label the message for each field
   * @param {(cell: number) => string} textOf
   * @param {Setter} set
   */
  #showRow(line, label, textOf, set, placeholder = "", button = 0) {
    const create = (/** @type {number} */ cell) =>
      this.#field(
        () => t(label, { cell: cell + 1, button: button + 1 }),
        (text) => set(cell, text),
      );
    fitChildren(cellsIn(line), this.#draft.columns, create).forEach((field, cell) => {
      setField(field, textOf(cell));
      if (field.placeholder !== placeholder) field.placeholder = placeholder;
      field.disabled = isHole(this.#draft, cell);
    });
  }

  /** @type {(label: () => string, changeFor: (text: string) => (draft: Draft) => Draft, properties?: object) => HTMLInputElement} */
  #field(ariaLabel, changeFor, properties = {}) {
    const field = h("input", { ariaLabel, spellcheck: false, autocomplete: "off", onfocus: () => field.select(), ...properties });
    return connectField(field, (text) => this.edit(changeFor(text)));
  }

  /** @param {number} button */
  #buttonRow(button) {
    const about = (/** @type {string} */ key) => () => t(key, { button: button + 1 });
    /** @type {(key: string, property: "twoWay" | "isLocked") => HTMLInputElement} */
    const checkbox = (key, property) => {
      const box = h("input", { type: "checkbox", ariaLabel: about(key) });
      box.addEventListener("change", () => {
        const change = { [property]: box.checked };
        this.edit((draft) => withButton(draft, button, change));
      });
      return box;
    };
    return h(
      "div.row",
      {},
      this.#field(about("field.name"), (name) => (draft) => withButton(draft, button, { name }), {
        className: "title",
        placeholder: about("button"),
      }),
      h("div.cells"),
      checkbox("field.twoWay", "twoWay"),
      checkbox("field.locked", "isLocked"),
      h(
        "button.remove",
        { ariaLabel: about("removeButton"), onclick: () => this.#remove((draft) => withoutButton(draft, button)) },
        "✕",
      ),
    );
  }
}
