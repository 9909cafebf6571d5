// Tests a program that the learner runs elsewhere: hands out an input, and takes back the output.

import { busy } from "../core/tasks.js";
import { h, setText } from "../ui/dom.js";
import { paragraph, placedMessageOf, setProse } from "../ui/prose.js";
import { download } from "../ui/share.js";
import { copyButton, listing, reasonOf, t, titled } from "./blocks.js";
import { grade } from "./requests.js";
/** @import { Attempt, Grading } from "./requests.js" */

export class Tester {
  /** @type {Attempt[]} Those of the program as it is now. */
  #attempts = [];
  #nextInput = "";

  #input = h("textarea", { part: "test-input", rows: 10, wrap: "off", spellcheck: false, ariaLabel: () => t("testInput") });
  #output = h("textarea", { part: "test-output", rows: 4, wrap: "off", spellcheck: false, ariaLabel: () => t("testOutput") });
  #fault = h("p.error", { part: "test-fault", role: "alert" });
  #result = h("div.result", { part: "test-result", ariaLive: "polite" });

  /** @param {string} problem */
  constructor(problem) {
    this.problem = problem;
    const save = h("button", { part: "save-input", onclick: () => download("input", "txt", this.#input.value) }, () => t("save"));
    const check = h("button.primary", { part: "check", onclick: () => busy(this.#check()) }, () => t("check"));
    const form = [titled("testInput", this.#input, h("div.actions", {}, copyButton("copy-input", () => this.#input.value), save)), titled("testOutput", this.#output, this.#fault, check)];
    this.cards = [h("div.card", {}, ...form), h("div.card", {}, this.#result)];
  }

  async show() {
    setText(this.#fault, "");
    this.#tell(await grade(this.problem, this.#attempts));
    this.#input.value ||= this.#nextInput;
    if (this.#attempts.length > 0 && this.#attempts.at(-1)?.input !== this.#input.value) this.#tellCount();
  }

  async #check() {
    const attempt = { input: this.#input.value, output: this.#output.value };
    if (attempt.output.trim() === "") return setText(this.#fault, t("noOutput"));
    const others = this.#attempts.filter(({ input }) => input !== attempt.input);
    // Another output for the same input comes from another program, of which the old answers say nothing.
    const hasChanged = this.#attempts.some(({ input, output }) => input === attempt.input && output.trim() !== attempt.output.trim());
    const attempts = [...(hasChanged ? [] : others), attempt];
    try {
      const grading = await grade(this.problem, attempts);
      this.#attempts = attempts;
      setText(this.#fault, "");
      this.#tell(grading);
      this.#result.scrollIntoView({ block: "nearest" });
    } catch (error) {
      setProse(this.#fault, placedMessageOf(error));
    }
  }

  #goOn() {
    this.#input.value = this.#nextInput;
    this.#output.value = "";
    this.#tellCount();
    this.#input.focus();
    this.#input.setSelectionRange(0, 0);
    this.#input.scrollTo(0, 0);
  }

  #tellCount() {
    this.#result.replaceChildren(h("p.note", {}, t("tried", { count: this.#attempts.length })));
  }

  /** @param {Grading} grading */
  #tell({ last, diagnosis, has_lead, next_input }) {
    this.#nextInput = next_input;
    if (!last) return this.#result.replaceChildren(titled("testHow", paragraph(t("testIntro"))));
    const isRight = last.verdict === "pass";
    const headline = h("p", { part: "test-verdict", className: isRight ? "headline right" : "headline wrong" }, t(`verdict.${last.verdict}`));
    const advice = isRight ? "goOn" : "mendAndRetry";
    const parts = [
      headline,
      !isRight && titled("expected", listing(last.expected)),
      !isRight && titled("why", reasonOf(last.reason)),
      diagnosis && h("div.diagnosis", { part: "diagnosis" }, titled("likelyMistake", h("b", {}, diagnosis.name), paragraph(diagnosis.remedy), h("p.note", {}, diagnosis.evidence))),
      h("p.note", {}, t(has_lead ? "hasLead" : advice)),
      h("button", { part: "next-input", className: isRight || has_lead ? "primary" : "", onclick: () => this.#goOn() }, t("nextInput")),
    ];
    this.#result.replaceChildren(...parts.filter((each) => each instanceof HTMLElement));
  }
}
