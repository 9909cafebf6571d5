// The dialog for pasting a puzzle as text.

import { Refusal } from "./api.js";
import { button, capitalized, input, part, select } from "./dom.js";
import { enqueue } from "./tasks.js";
import { messageOf } from "./toast.js";
/** @import { Options } from "./api.js" */

/** @type {Record<string, {title: string, sample: string, format: string}>} */
const PROMPTS = {
  lights: { title: "Paste a board", sample: "An optional title\n#O#\nOOO\n#O#", format: "auto" },
  switches: { title: "Paste switches", sample: "3\n0 1 1\n1 3\n1 3\n2 1 2", format: "boj-25376" },
  magnets: { title: "Paste a table", sample: "1 0 2\n0 1 0\n2 2 1", format: "auto" },
};

export class PasteDialog {
  /** @type {HTMLDialogElement} */
  root = part(document, "paste-dialog");
  /** @type {HTMLTextAreaElement} */
  #text = part(document, "paste-text");

  /**
   * @param {Options} options
   * @param {(text: string, format: string, keepsRules: boolean) => Promise<void>} load
   */
  constructor({ problems }, load) {
    const { root } = this;
    const format = select(root, "paste-format");
    format.append(...problems.map(({ name, description }) => new Option(`${name}: ${description}`, name)));
    button(root, "paste-cancel").addEventListener("click", () => root.close());
    button(root, "paste-load").addEventListener("click", () => {
      const text = this.#text.value;
      // No judge's input starts with a brace.
      const from = text.trimStart().startsWith("{") ? "auto" : format.value;
      enqueue(() =>
        load(text, from, input(root, "paste-keep").checked).then(
          () => root.close(),
          (error) => this.#showError(error),
        ),
      );
    });
  }

  /** @param {string} view */
  open(view, text = "") {
    const { root } = this;
    const { title, sample, format } = PROMPTS[view];
    part(root, "paste-title").textContent = title;
    part(root, "paste-error").textContent = "";
    part(root, "paste-options").hidden = view === "magnets";
    select(root, "paste-format").value = format;
    input(root, "paste-keep").checked = false;
    Object.assign(this.#text, { placeholder: sample, value: text });
    root.showModal();
  }

  /** @param {unknown} error */
  #showError(error) {
    const position = error instanceof Refusal ? error.position : null;
    const place = position ? `Line ${position[0]}, column ${position[1]}: ` : "";
    part(this.root, "paste-error").textContent = capitalized(place + messageOf(error));
  }
}
