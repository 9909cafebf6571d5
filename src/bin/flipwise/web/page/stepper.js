// Back, play, next and a slider, over any sequence of steps.

import { button, input, part } from "./dom.js";

export class Stepper {
  #step = 0;
  #total = 0;
  #timer = 0;

  /**
   * @param {HTMLElement} view
   * @param {string} noun
   * @param {number} milliseconds between steps while it plays
   * @param {(target: (step: number) => number) => Promise<void>} seek
   */
  constructor(view, noun, milliseconds, seek) {
    this.root = part(view, "stepper");
    this.noun = noun;
    this.milliseconds = milliseconds;
    this.seek = seek;
    /** @param {(step: number) => number} target */
    const byHand = (target) => {
      this.pause();
      seek(target);
    };
    const slider = input(view, "slider");
    slider.addEventListener("input", () => {
      const step = slider.valueAsNumber;
      byHand(() => step);
    });
    button(view, "back").addEventListener("click", () => byHand((step) => step - 1));
    button(view, "next").addEventListener("click", () => byHand((step) => step + 1));
    button(view, "run").addEventListener("click", () => (this.#timer ? this.pause() : this.play()));
    this.pause();
  }

  /**
   * @param {number} step
   * @param {number} total
   */
  show(step, total) {
    [this.#step, this.#total] = [step, total];
    Object.assign(input(this.root, "slider"), { max: total, value: step });
    part(this.root, "position").textContent = `${this.noun} ${step} of ${total}`;
    if (step >= total) this.pause();
  }

  /** From the start, if it stands at the end. */
  play() {
    this.pause();
    button(this.root, "run").ariaPressed = "true";
    this.#playFrom(this.#step >= this.#total ? () => 0 : (step) => step + 1);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    button(this.root, "run").ariaPressed = "false";
  }

  /** @param {(step: number) => number} target */
  #playFrom(target, delay = 0) {
    const timer = setTimeout(async () => {
      let [before, after] = [0, 0];
      await this.seek((step) => (after = target((before = step))));
      if (this.#timer !== timer) return;
      // A step that failed would fail again and again.
      if (before !== after && this.#step === before) this.pause();
      else this.#playFrom((step) => step + 1, this.milliseconds);
    }, delay);
    this.#timer = timer;
  }
}
