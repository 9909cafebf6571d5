// What the views of lights and of switches share: playing, copying, solving, stepping and the common tools.

import { chosenButton, hasUnrecorded, isKnownLock, unrecordedButtons } from "../core/copying.js";
import { hasOwnButtons, isHole, isLocked, isTwoWay } from "../core/draft.js";
import { withLocks, withMend } from "../core/edits.js";
import { t } from "../messages/index.js";
import { AnswerCard } from "./answer.js";
import { Segments, action, checkField, wide, words } from "./controls.js";
import { button, h, input, part, setText, showField } from "./dom.js";
import { explanationCard, showExplanation } from "./explanation.js";
import { legendOf } from "./lamp.js";
import { buttonLabel, cellLabel } from "./names.js";
import { Pad } from "./pad.js";
import { Palette } from "./palette.js";
import { ruleFields, showRules } from "./rules.js";
import { sharingRow } from "./share.js";
import { Surface } from "./surface.js";
import { toast } from "./toast.js";
import { EDITORS, brushFor, clearingFor } from "./tools.js";
import { PuzzleView } from "./view.js";
/** @import { Mend, ViewName } from "../core/api.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Host } from "../views.js" */
/** @import { Child } from "./dom.js" */

const STEP_MILLISECONDS = 600;

/**
 * @abstract
 * @extends {PuzzleView<Game>}
 */
export class ToggleView extends PuzzleView {
  /** @type {number | null} The button under the mouse or the keyboard's focus. */
  pointed = null;
  palette = new Palette();
  layers = new Segments(
    "layers",
    "whichCells",
    [
      ["draw", words("now")],
      ["start", words("start")],
    ],
    () => this.session.notify(),
  );
  pad = new Pad(
    (pressed, isBackwards) => this.activateButton(pressed, isBackwards),
    (pressed) => this.point(pressed),
  );
  surface = new Surface(h("div.grid.lamps", { part: "cells", role: "group", ariaLabel: words("cells") }), {
    labelOf: (cell) => cellLabel(this.session.draft, cell),
    startStroke: (isShifted) => {
      const brush = brushFor(this.tool, this.session.draft, this.palette.pick(isShifted));
      return brush && this.session.stroke(brush);
    },
    activate: (cell, isShifted) => this.activateCell(cell, isShifted),
    point: (cell) => this.point(hasOwnButtons(this.session.draft) ? cell : null),
  });

  /**
   * @param {ViewName} name
   * @param {Host} host
   * @param {string[]} tools
   */
  constructor(name, host, tools) {
    super(name, host, tools, ["moveOf", STEP_MILLISECONDS]);
    const sharing = sharingRow(
      this,
      () => ["json", `${JSON.stringify(this.session.data)}\n`],
      () => this.session.searcher.answerFromStart(),
    );
    this.answer = new AnswerCard(
      {
        solve: () => (this.session.searcher.current?.isLong ? this.session.searcher.stop() : this.#solve("all")),
        hint: () => this.#solve("hint"),
        retry: () => this.#solve("all", true),
        hide: () => this.session.task(() => this.session.amend({ shown: "nothing" })),
        next: () => this.stepper.stepBy(1),
        record: () => this.#record(),
        discard: () => this.edit((draft) => ({ ...draft, seen: {} })),
        copy: () => this.chooseTool("copy"),
        startHere: () => this.session.startHere(),
        mend: (mend) => this.#mend(mend),
      },
      sharing,
    );
  }

  /**
   * Fills the view.
   * @param {Child[]} puzzle what stands on the stage
   * @param {Child[]} fields those that come before the common rules
   */
  assemble(puzzle, fields) {
    const depth = h("input", { part: "depth", type: "number", min: 1, max: 100_000, value: 6, required: true });
    const scramble = () => {
      if (!depth.reportValidity()) return;
      this.tools.value = "play";
      this.session.searcher.scramble(depth.valueAsNumber);
    };
    const clear = () => this.edit(clearingFor(this.tool)[1]);
    const playBar = h(
      "div.play-bar",
      {},
      h("p", { part: "tally", role: "status" }),
      checkField("backwards", "pressBackwards", () => {}),
      ...this.undoButtons(),
      action("restart", "restart", () => this.session.restart()),
    );
    const setup = h(
      "div.card.setup.form",
      {},
      h("h3", {}, words("puzzle")),
      h("div.fields", {}, wide(this.nameField()), ...fields, ...ruleFields(this.edit, () => (this.tools.value = "goal"))),
      h("p.error", { part: "refusal", role: "alert" }),
      h("div.actions.ruled.scramble", {}, action("scramble", "scramble", scramble), h("label", {}, words("scrambleDepth"), depth)),
      h("div.actions", {}, h("button", { part: "clear", onclick: clear })),
    );
    this.root.append(this.stage(...puzzle, playBar, this.stepper.root), this.answer.root, setup, explanationCard());
  }

  /** The choices that belong to the tool in use. @param {Child[]} more */
  toolOptions(...more) {
    return h("div.tool-options", {}, this.layers.root, this.palette.root, ...more);
  }

  /**
   * @override
   * @param {Game} game
   * @param {string} [tool]
   */
  take(game, tool) {
    const isMidCopy =
      game.draft.chosen > 0 &&
      unrecordedButtons(game.draft).length > 0 &&
      Object.values(game.draft.buttons).some((each) => each.isRecorded);
    super.take(game, tool ?? (hasUnrecorded(game.draft) || isMidCopy ? "copy" : undefined));
    this.layers.value = "draw";
    this.pointed = null;
  }

  /** @override */
  get tool() {
    if (super.tool !== "draw" || this.session.isAtStart) return super.tool;
    return this.layers.value === "draw" && this.session.frame.solved ? "anew" : this.layers.value;
  }

  /** Undoing a recording leads back to its cells. @override @param {"undo" | "redo"} direction */
  async travel(direction) {
    await super.travel(direction);
    if (hasUnrecorded(this.session.draft)) this.chooseTool("copy");
  }

  /** @param {string} tool */
  chooseTool(tool) {
    this.tools.value = tool;
    this.toolChosen();
  }

  /** Play, unless a press waits to be recorded: the game then refuses to move, and Copy shows why. */
  goPlay() {
    this.stepper.pause();
    this.tools.value = hasUnrecorded(this.session.draft) ? "copy" : "play";
  }

  /** @param {"hint" | "all"} wanted */
  #solve(wanted, again = false) {
    this.goPlay();
    return this.session.searcher.solve(wanted, { again });
  }

  /** @param {Mend} mend */
  async #mend(mend) {
    const game = this.session;
    await game.edit((draft) => withMend(draft, mend));
    await game.searcher.solve("all");
  }

  async #record() {
    const game = this.session;
    const refused = this.root.querySelector("input[aria-invalid]");
    if (refused instanceof HTMLInputElement) {
      refused.focus();
      return toast(t("mendFieldFirst"));
    }
    await game.record();
    if (game === this.session && unrecordedButtons(game.draft).length === 0) await this.#solve("all");
  }

  /**
   * @param {number} cell
   * @param {boolean} isShifted
   */
  activateCell(cell, isShifted) {
    const { draft } = this.session;
    if (isHole(draft, cell)) toast(t("isHole"));
    else if (hasOwnButtons(draft)) this.activateButton(cell, isShifted !== input(this.root, "backwards").checked);
    else toast(t("buttonsBelow"));
  }

  /**
   * @param {number} pressed
   * @param {boolean} isBackwards
   */
  activateButton(pressed, isBackwards) {
    const { session: game, tool } = this;
    const direction = isBackwards && isTwoWay(game.draft, pressed) ? -1 : 1;
    if (tool === "wire" || tool === "copy") return game.choose(pressed, direction);
    if (tool === "locked") return game.edit((draft) => withLocks(draft, [pressed], !isLocked(draft, pressed)));
    this.goPlay();
    return game.press([pressed, direction]);
  }

  /** @param {number | null} pressed */
  point(pressed) {
    if (pressed === this.pointed) return;
    this.pointed = pressed;
    this.preview();
  }

  /** The cells that a press of the button under the pointer would change. */
  get previewed() {
    return (this.tool === "play" && this.session.wiring.targets[this.pointed ?? -1]) || [];
  }

  preview() {
    this.surface.cells.preview(this.previewed);
  }

  /** @param {string} key of the tip for the tool, where nothing more pressing is to be said */
  showToolTip(key) {
    const { session: game, tool } = this;
    const { draft } = game;
    const legend = tool === "play" && legendOf(game);
    const values = { button: buttonLabel(draft, chosenButton(draft)) };
    if (legend) setText(part(this.root, "tip"), legend);
    else if (["goal", "free"].includes(tool) && draft.picture && draft.goal !== "picture") this.showTip("tip.setAside");
    else if (tool === "copy" && isKnownLock(draft)) this.showTip("tip.copyLock", values);
    else this.showTip(key, values);
  }

  /** @override */
  render() {
    super.render();
    const { root, session: game, tool } = this;
    const { draft } = game;
    const isPlaying = tool === "play";
    const isSolved = isPlaying && game.frame.solved && draft.made > 0;
    setText(part(root, "tally"), t(isSolved ? "solvedIn" : "pressesMade", { count: draft.made }));
    part(root, "tally").dataset.solved = String(isSolved);
    button(root, "restart").ariaDisabled = String(game.isAtStart);
    const pressesCells = isPlaying && draft.isGrid && hasOwnButtons(draft);
    showField(input(root, "backwards"), pressesCells && game.wiring.two_way.length > 0);
    if (!pressesCells) input(root, "backwards").checked = false;
    setText(button(root, "clear"), t(clearingFor(tool)[0]));
    this.layers.root.hidden = this.tools.value !== "draw" || game.isAtStart;
    this.palette.show(draft, Boolean(EDITORS[tool]) && !this.surface.root.closest(".surface[hidden]"));

    const plan = game.state.shown === "all" ? game.plan : null;
    this.stepper.show(plan?.step ?? 0, plan?.moves.length ?? 0);
    // It keeps its room, so that nothing moves when it comes.
    this.stepper.root.classList.toggle("idle", !isPlaying || !plan?.moves.length);
    this.answer.show(game, tool);
    showRules(root, game);
    showExplanation(root, plan && !plan.isDetour ? plan.answer.explanation : "");
    this.preview();
  }
}
