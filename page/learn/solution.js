// The solution: why the naive way fails, the idea, the method at work on an input, its cost, and a program.

import { busy } from "../core/tasks.js";
import { Segments } from "../ui/controls.js";
import { h, setText, setVariables } from "../ui/dom.js";
import { paragraph, placedMessageOf, setProse } from "../ui/prose.js";
import { Stepper } from "../ui/stepper.js";
import { copyButton, listing, t, titled } from "./blocks.js";
import { draw } from "./pictures.js";
import { fetchLesson } from "./requests.js";
/** @import { Lesson, Method, Teaching } from "./requests.js" */

const STEP_MILLISECONDS = 1100;
const COLUMNS = 10;
/** @type {Record<string, string>} */
const LANGUAGE_NAMES = { python: "Python", cpp: "C++", java: "Java" };

export class Solution {
  /** @type {Method["steps"]} */
  #steps = [];
  #step = 0;
  /** @type {Teaching["programs"]} */
  #programs = [];
  /** @type {string | undefined} The learner's own input, once the method has been run on it. */
  #input;
  /** @type {number | undefined} */
  #firstRow;
  /** The bitmask that the toggles show. */
  #markedRow = 0;
  #requests = 0;

  #words = h("div.card");
  #picture = h("div.frame", { part: "frame", role: "img" });
  #caption = h("p.caption", { part: "caption", ariaLive: "polite" });
  #state = h("p.note");
  #cost = h("div.titled", { part: "cost" });
  #source = h("div");
  #fault = h("p.error", { part: "input-fault", role: "alert" });
  #field = h("textarea", { part: "own-input", rows: 10, wrap: "off", spellcheck: false, ariaLabel: () => t("ownInput") });
  #toggles = Array.from({ length: COLUMNS }, (_, column) => h("button", { part: `first-${column + 1}`, onclick: () => this.#toggle(column) }, String(column + 1)));
  #chooser = h(
    "div.chooser",
    {},
    h("p.note", {}, () => t("chooseFirstRow"), " ", h("button.link", { part: "best-row", onclick: () => this.#showBestRow() }, () => t("bestFirstRow"))),
    h("div", { role: "group", ariaLabel: () => t("firstRow") }, ...this.#toggles),
  );
  #stepper = new Stepper((place) => t("stepOf", place), STEP_MILLISECONDS, { session: this });
  #languages = new Segments("program-language", "language", Object.entries(LANGUAGE_NAMES), () => this.#showProgram());

  /** @param {string} problem */
  constructor(problem) {
    this.problem = problem;
    const run = h("button.primary", { part: "run-input", onclick: () => this.#run(this.#field.value, undefined) }, () => t("runMethod"));
    const stage = h("div.card.method", {}, h("h3", {}, () => t("stepByStep")), this.#chooser, this.#picture, this.#state, this.#stepper.root, this.#caption);
    const ownInput = titled("ownInput", this.#field, this.#fault, run);
    const program = titled("program", this.#languages.root, this.#source, copyButton("copy-program", () => this.#source.textContent ?? ""));
    this.cards = [this.#words, stage, h("div.card", {}, ownInput, this.#cost), h("div.card", {}, program)];
  }

  /** Keeps the input and the step, so that a change of language loses nothing. @param {Lesson} lesson */
  async show(lesson) {
    const { naive, idea, programs } = /** @type {Teaching} */ (lesson.teaching);
    this.#words.replaceChildren(titled("naive", paragraph(naive)), titled("idea", paragraph(idea)));
    this.#programs = programs;
    this.#showProgram();
    this.#field.value ||= lesson.sample.input;
    setText(this.#fault, "");
    const isOwn = this.#input !== undefined || this.#firstRow !== undefined;
    this.#take(isOwn ? await fetchLesson(this.problem, this.#input, this.#firstRow) : lesson);
  }

  /** For the stepper. @param {(step: number) => number} target */
  seek(target) {
    this.slideTo(target(this.#step));
  }

  /** @param {number} step */
  slideTo(step) {
    this.#step = Math.max(0, Math.min(step, this.#steps.length - 1));
    const { text, frame } = this.#steps[this.#step];
    draw(this.#picture, this.#steps.slice(0, this.#step + 1).map((each) => each.frame));
    this.#picture.ariaLabel = text;
    setText(this.#caption, text);
    setText(this.#state, frame.kind === "scan" ? t(frame.waiting === null ? "flagClear" : "flagSet", { found: frame.count }) : "");
    this.#stepper.show(this.#step, this.#steps.length - 1);
  }

  /** @param {number} column */
  #toggle(column) {
    return this.#run(this.#input, this.#markedRow ^ (1 << column));
  }

  /** The toggles give that row away only when it is asked for. */
  async #showBestRow() {
    await this.#run(this.#input, undefined);
    const { frame } = this.#steps[this.#steps.length - 1];
    if (this.#firstRow === undefined && frame.kind === "board") this.#mark(frame.pressed[0]);
  }

  /** @param {number} row */
  #mark(row) {
    this.#markedRow = row;
    this.#toggles.forEach((toggle, column) => (toggle.ariaPressed = String(((row >> column) & 1) === 1)));
  }

  /** @type {(input: string | undefined, firstRow: number | undefined) => Promise<void>} */
  async #run(input, firstRow) {
    const request = (this.#requests += 1);
    this.#firstRow = firstRow;
    this.#mark(firstRow ?? 0);
    try {
      const lesson = await busy(fetchLesson(this.problem, input, firstRow));
      if (request !== this.#requests) return;
      this.#input = input;
      this.#step = 0;
      setText(this.#fault, "");
      this.#take(lesson);
      this.#picture.scrollIntoView({ block: "nearest" });
      this.#stepper.play();
    } catch (error) {
      setProse(this.#fault, placedMessageOf(error));
    }
  }

  /** @param {Lesson} lesson */
  #take(lesson) {
    const method = /** @type {Method} */ (lesson.method);
    this.#steps = method.steps;
    this.#chooser.hidden = method.steps[0].frame.kind !== "board";
    this.#mark(this.#markedRow);
    this.#cost.replaceChildren(h("h3", {}, t("cost")), costBars(method), paragraph(method.cost));
    this.#picture.replaceChildren();
    this.slideTo(this.#step);
  }

  #showProgram() {
    const program = this.#programs.find(({ language }) => language === this.#languages.value);
    this.#source.replaceChildren(listing(program?.source ?? ""));
  }
}

/** @type {(method: Method) => HTMLElement} Each digit of a number makes its bar as much longer. */
function costBars({ work, most_work, allowed_work }) {
  const rows = Object.entries({ workHere: work, workAtMost: most_work, workAllowed: allowed_work }).flatMap(([key, steps]) => {
    const bar = h("span.bar");
    setVariables(bar, { share: Math.log10(steps + 1) / Math.log10(allowed_work + 1) });
    return [h("span", {}, t(key)), bar, h("b", {}, steps.toLocaleString("en"))];
  });
  return h("div.bars", {}, ...rows, h("small", {}, t("logScale")));
}
