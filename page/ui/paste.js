// The dialog for pasting puzzles or links. Its text stays until it has been loaded.

import { Refusal } from "../core/api.js";
import { keep, recall } from "../core/settings.js";
import { enqueue } from "../core/tasks.js";
import { action, checkField, dialog, fileButton, selectField, wide, words } from "./controls.js";
import { h, input, select } from "./dom.js";
import { setOptions, worded } from "./fields.js";
import { focusView } from "./focus.js";
import { capitalized, placedMessageOf, setProse } from "./prose.js";
/** @import { Options } from "../core/api.js" */

/** @typedef {{text: string, from: string, keepsRules: boolean, options: object}} Pasting `options` are those of the choices made so far. */

/** @type {Record<string, string>} */
const SAMPLES = {
  lights: "#O#\nOOO\n#O#",
  switches: '{"cells": [0, 1, 1], "buttons": [[0, 2], [1, 2]], "goal": "on"}',
  magnets: "1 0 2\n0 1 0\n2 2 1",
};

/** @type {(text: string, position: [line: number, column: number]) => [start: number, end: number]} Columns count whole characters. */
function rangeAt(text, [line, column]) {
  const lines = text.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const before = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const start = before + characters.slice(0, column - 1).join("").length;
  return [start, start + (characters[column - 1]?.length ?? 0)];
}

export class PasteDialog {
  #text = h("textarea", {
    ariaLabel: words("pasteTitle"),
    rows: 10,
    spellcheck: false,
    wrap: "off",
    autofocus: true,
    value: recall("paste") ?? "",
  });
  #error = h("p.error", { part: "paste-error", role: "alert" });
  #choices = h("div.choices", { part: "paste-choices" });
  #keepsRules = wide(checkField("paste-keep", "keepRules", () => {}));

  /**
   * @param {Options} options
   * @param {(pasting: Pasting) => Promise<void>} load called in a task
   * @param {(file: File) => unknown} takeFile
   */
  constructor({ problems }, load, takeFile) {
    this.problems = problems;
    this.load = load;
    this.root = dialog(
      "paste-dialog",
      "pasteTitle",
      this.#text,
      h("div.fields", {}, wide(selectField("paste-format", "format", () => {})), this.#keepsRules),
      this.#error,
      this.#choices,
      h(
        "div.actions.even",
        {},
        fileButton("paste-file", "openFile", takeFile),
        action("paste-load", "load", () => this.submit(), "primary"),
      ),
    );
    this.#text.addEventListener("input", () => {
      keep("paste", this.#text.value);
      this.#choices.replaceChildren();
    });
  }

  /**
   * @param {string} view
   * @param {string} [text]
   */
  open(view, text = this.#text.value) {
    const format = select(this.root, "paste-format");
    const untranslated = ["graph6", ...this.problems.map(({ name }) => name)].map((name) => [name, name]);
    setOptions(format, [...worded("format", ["auto", "grid", "magnets"]), ...untranslated], format.value || "auto");
    this.#error.textContent = "";
    this.#choices.replaceChildren();
    this.#keepsRules.hidden = view !== "lights" && view !== "switches";
    Object.assign(this.#text, { placeholder: SAMPLES[view] ?? SAMPLES.lights, value: text });
    keep("paste", text);
    if (!this.root.open) this.root.showModal();
    this.#text.select();
  }

  submit(options = {}) {
    const pasting = {
      text: this.#text.value,
      from: select(this.root, "paste-format").value,
      keepsRules: input(this.root, "paste-keep").checked,
      options,
    };
    return enqueue(() =>
      this.load(pasting).then(
        () => this.#finish(),
        (error) => this.#showError(error, options),
      ),
    );
  }

  #finish() {
    this.#text.value = "";
    keep("paste", "");
    select(this.root, "paste-format").value = "auto";
    input(this.root, "paste-keep").checked = false;
    this.root.close();
    focusView();
  }

  /**
   * @param {unknown} error
   * @param {object} chosen
   */
  #showError(error, chosen) {
    const { position = null, choices = [] } = error instanceof Refusal ? error : {};
    setProse(this.#error, placedMessageOf(error));
    this.#choices.replaceChildren(
      ...choices.map(({ label, options }) =>
        h("button", { onclick: () => this.submit({ ...chosen, ...options }) }, capitalized(label)),
      ),
    );
    // A field scrolls to its selection when it gets the focus.
    if (position) this.#text.setSelectionRange(...rangeAt(this.#text.value, position));
    this.#text.focus();
  }
}
