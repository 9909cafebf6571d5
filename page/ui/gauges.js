// The cells of a list as the things that they are, which can be dragged, pointed at and stepped either way.

import { chosenButton, isLock } from "../core/copying.js";
import { goalAt, isFree, positionAt, statesAt, stepAt } from "../core/draft.js";
import { cellsOf, range } from "../core/sheet.js";
import { t } from "../messages/index.js";
import { words } from "./controls.js";
import { fitChildren, h, numberAt, setText, setVariables } from "./dom.js";
import { FACES, isRound } from "./faces.js";
import { buttonMarks, lampLooks } from "./lamp.js";
import { buttonLabel, ownStepOf, signed, stateLabel, stepLabel } from "./names.js";
import { widthOf } from "./pieces.js";
import { EDITORS, layerFor } from "./tools.js";
/** @import { Draft } from "../core/draft.js" */
/** @import { Game } from "../core/game.js" */

/**
 * @typedef {object} Handlers
 * @property {(cell: number, by: 1 | -1) => void} step
 * @property {(cell: number, value: number, drag: object) => void} set
 * @property {(cell: number, isShifted: boolean) => void} activate a click that sets nothing
 * @property {(cell: number | null) => void} point
 */

const MOST_NUMERALS = 12;
/** @type {Record<string, 1 | -1 | undefined>} */
const KEYS = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

/** @type {(draft: Draft, cell: number) => string[]} */
function numeralsOf(draft, cell) {
  const states = statesAt(draft, cell);
  const labels = range(states <= MOST_NUMERALS ? states : 0).map((state) => stateLabel(draft, cell, state));
  return labels.every((label) => widthOf(label) <= 2) ? labels : [];
}

export class Gauges {
  root = h("div.gauges", { part: "gauges", role: "group", ariaLabel: words("cells") });
  #look = "";
  /** @type {number[]} The number of states of each cell. */
  #states = [];
  /** @type {"anywhere" | "knob" | "nowhere"} Where a drag may start. */
  #grip = "nowhere";

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.handlers = handlers;
    this.root.addEventListener(
      "pointerover",
      ({ target, pointerType }) => pointerType === "touch" || handlers.point(numberAt(target, "gauge")),
    );
    this.root.addEventListener("pointerleave", () => handlers.point(null));
  }

  /** @param {number} cell */
  #gauge(cell) {
    const { step, activate } = this.handlers;
    const face = h("div.face", { role: "slider", tabIndex: 0 });
    face.dataset.cell = String(cell);
    face.addEventListener("pointerdown", (event) => this.#drag(face, cell, event));
    face.addEventListener("click", ({ shiftKey }) => this.#grip === "nowhere" && activate(cell, shiftKey));
    face.addEventListener("keydown", (event) => {
      const by = KEYS[event.key];
      if (by) step(cell, by);
      else if (["Enter", " "].includes(event.key)) activate(cell, event.shiftKey);
      else return;
      event.preventDefault();
    });
    const [up, down] = [h("button.up", { onclick: () => step(cell, 1) }), h("button.down", { onclick: () => step(cell, -1) })];
    const gauge = h("div.gauge", {}, h("span.name"), up, face, down, h("span.badge"));
    gauge.dataset.gauge = String(cell);
    return gauge;
  }

  /**
   * @param {HTMLElement} face
   * @param {number} cell
   * @param {PointerEvent} down
   */
  #drag(face, cell, down) {
    const isOnKnob = /** @type {Element} */ (down.target).matches(".knob");
    if (down.button !== 0 || !(this.#grip === "anywhere" || (this.#grip === "knob" && isOnKnob))) return;
    const drag = new AbortController();
    let last = NaN;
    /** @param {PointerEvent} event */
    const reach = (event) => {
      const value = this.#valueAt(face, this.#states[cell], event);
      if (value !== last) this.handlers.set(cell, (last = value), drag);
    };
    face.setPointerCapture(down.pointerId);
    face.addEventListener("pointermove", reach, { signal: drag.signal });
    face.addEventListener("lostpointercapture", () => drag.abort(), { signal: drag.signal });
    reach(down);
  }

  /** @type {(face: HTMLElement, states: number, event: PointerEvent) => number} */
  #valueAt(face, states, { clientX, clientY }) {
    const { left, top, width, height } = (face.querySelector(".rail") ?? face).getBoundingClientRect();
    const [x, y] = [(clientX - left) / width, (clientY - top) / height];
    if (isRound(this.#look)) return Math.round((Math.atan2(x - 0.5, 0.5 - y) / (2 * Math.PI) + 1) * states) % states;
    return Math.round(Math.max(0, Math.min(1, this.#look === "lock-across" ? x : 1 - y)) * (states - 1));
  }

  /**
   * @param {Game} game
   * @param {string} tool
   * @param {string} look
   */
  show(game, tool, look) {
    const { draft, frame } = game;
    const playsLock = tool === "play" && isLock(draft);
    const layer = layerFor(tool);
    const lookOf = lampLooks(game, tool);
    const marks = playsLock ? buttonMarks(game) : null;
    const fullTank = Math.max(1, ...cellsOf(draft).flatMap((cell) => [layer(draft, cell) ?? 0, goalAt(draft, cell) ?? 0]));
    this.#look = look;
    this.#states = cellsOf(draft).map((cell) => statesAt(draft, cell));
    if (EDITORS[tool] && look !== "tanks") this.#grip = "anywhere";
    else this.#grip = playsLock ? "knob" : "nowhere";
    Object.assign(this.root.dataset, { look, grip: this.#grip, steps: String(tool !== "play" || playsLock) });
    setVariables(this.root, { count: draft.columns });

    fitChildren(this.root, draft.columns, (cell) => this.#gauge(cell)).forEach((gauge, cell) => {
      const [name, up, face, down, badge] = /** @type {HTMLElement[]} */ ([...gauge.children]);
      const states = this.#states[cell];
      const value = layer(draft, cell);
      const seen = lookOf(cell);
      this.#draw(face, { states, labels: look === "dials" ? numeralsOf(draft, cell) : [], index: cell, count: draft.columns });
      const levelOf = (/** @type {number | null} */ state) =>
        Math.max(0, state ?? 0) / (look === "tanks" ? fullTank : states - Number(!isRound(look)));
      // A dial turns the short way, also past its last state.
      const turns = isRound(look) ? Math.round(Number(face.style.getPropertyValue("--level")) - levelOf(value)) : 0;
      setVariables(face, {
        level: levelOf(value) + turns,
        "aim-at": levelOf(goalAt(draft, cell)),
        before: levelOf(positionAt(draft, cell)),
      });
      setVariables(face, { lit: seen.colour ?? null, "on-lit": seen.ink ?? null, letters: widthOf(seen.face || seen.said) });
      face.ariaLabel = `${cell + 1}: ${seen.said}`;
      Object.assign(face, {
        ariaValueNow: value,
        ariaValueMin: 0,
        ariaValueMax: look === "tanks" ? fullTank : states - 1,
        ariaValueText: seen.said,
      });
      face.querySelectorAll(".reading").forEach((reading) => setText(reading, seen.face || stateLabel(draft, cell, value ?? 0)));
      const aims = draft.goal !== "same" && !isFree(draft, cell) && tool !== "goal";
      const flags = {
        hole: value === null,
        aims,
        reached: aims && value === goalAt(draft, cell),
        suspect: seen.isSuspect,
        changed: seen.isChanged,
        chosen: seen.isChosen,
      };
      for (const [flag, isSet] of Object.entries(flags)) gauge.classList.toggle(flag, Boolean(isSet));

      const own = ownStepOf(draft, cell) || 1;
      const next = (marks?.get(cell)?.times ?? 0) * own;
      const label = isLock(draft) ? buttonLabel(draft, cell) : String(cell + 1);
      setText(name, look === "tanks" && aims ? `${label} → ${signed(goalAt(draft, cell) ?? 0)}` : label);
      for (const [button, by] of /** @type {const} */ ([
        [up, 1],
        [down, -1],
      ])) {
        button.ariaLabel = t(by > 0 ? "cellUp" : "cellDown", { cell: label });
        button.ariaDisabled = String(playsLock && !(by === own ? frame.allowed : frame.allowed_backwards)?.[cell]);
        button.classList.toggle("next", next * by > 0);
        setText(button, next * by > 0 ? String(Math.abs(next)) : "");
      }
      const step = tool === "wire" ? stepAt(draft, chosenButton(draft), cell) : 0;
      badge.dataset.mark = step ? "step" : playsLock && seen.mark !== "proof" ? "" : (seen.mark ?? "");
      setText(badge, step ? stepLabel(step) : (seen.markText ?? ""));
    });
  }

  /**
   * @param {HTMLElement} face
   * @param {import("./faces.js").Scale} scale
   */
  #draw(face, scale) {
    const drawn = JSON.stringify([this.#look, scale]);
    if (face.dataset.drawn === drawn) return;
    face.dataset.drawn = drawn;
    face.replaceChildren(...FACES[this.#look](scale));
  }

  /** @param {number[]} cells */
  preview(cells) {
    [...this.root.children].forEach((gauge, cell) => gauge.classList.toggle("previewed", cells.includes(cell)));
  }
}
