// What the views of lights and of switches share: playing, solving, stepping and the common tools.

import { presses, showAnswer } from "./answer.js";
import { button, checkedValue, input, part } from "./dom.js";
import { Draft } from "./draft.js";
import { showExplanation } from "./explanation.js";
import { Game } from "./game.js";
import { Grid } from "./grid.js";
import { legendOf, paintLamps } from "./lamp.js";
import { connectRules, showRules } from "./rules.js";
import { connectSharing, download } from "./share.js";
import { Stepper } from "./stepper.js";
import { toast } from "./toast.js";

const STEP_MILLISECONDS = 600;

export class ToggleView {
  game = new Game(() => this.render());
  /** @type {number | null} The cell under the mouse or the keyboard's focus. */
  pointed = null;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} surface where the lamps go
   * @param {() => void} onChange
   */
  constructor(root, surface, onChange) {
    const { game } = this;
    this.root = root;
    this.onChange = onChange;
    this.stepper = new Stepper(root, "Step", STEP_MILLISECONDS, (target) => game.seek(target));
    this.grid = new Grid(surface, "lamp", {
      activate: (cell) => this.activate(cell),
      point: (cell) => {
        this.pointed = cell;
        this.preview();
      },
    });
    /** @type {(name: string, action: () => unknown) => void} */
    const onClick = (name, action) => button(root, name).addEventListener("click", action);
    /** @param {"hint" | "all"} shown */
    const solve = (shown) => {
      this.chooseTool("play");
      return game.solve(shown);
    };
    onClick("solve", () => solve("all"));
    onClick("hint", () => solve("hint"));
    onClick("stop", () => game.search?.stop());
    onClick("undo", () => game.undo());
    onClick("restart", () => game.restart());
    onClick("clear", () => game.edit((draft) => void (draft.cells = draft.cells.map((state) => state && 0))));
    onClick("save-puzzle", () => download(root.id, "json", `${JSON.stringify(this.data)}\n`));
    onClick("scramble", () => {
      const depth = input(root, "depth");
      if (!depth.reportValidity()) return;
      this.chooseTool("play");
      game.scramble(depth.valueAsNumber);
    });
    part(root, "tools").addEventListener("change", () => this.render());
    connectRules(root, game, () => this.chooseTool("goal"));
    connectSharing(root, async () => {
      if (!game.answer) await solve("all");
      return game.answer;
    });
  }

  /** What the link holds; nothing before a puzzle is loaded. */
  get data() {
    return this.game.wiring.cells.length > 0 ? this.game.wiring.puzzle : null;
  }

  get tool() {
    return checkedValue(part(this.root, "tools"));
  }

  /** @param {string} tool */
  chooseTool(tool) {
    /** @type {HTMLInputElement} */ (this.root.querySelector(`[type="radio"][value="${tool}"]`)).checked = true;
  }

  /** @param {number} cell */
  activate(cell) {
    const { game, tool } = this;
    this.stepper.pause();
    if (tool === "draw") game.edit((draft) => draft.cycle(draft.cells, cell));
    else if (tool === "goal") game.edit((draft) => draft.cycle((draft.goal = draft.goalPicture()), cell));
    else if (game.frame.cells[cell] === null) toast("That is a hole.");
    else game.press(cell);
  }

  /** Outlines the cells that a press of this button would change. */
  preview(pressed = this.tool === "play" ? this.pointed : null) {
    this.root.querySelectorAll(".previewed").forEach((lamp) => lamp.classList.remove("previewed"));
    const targets = pressed === null ? null : this.game.wiring.targets[pressed];
    targets?.forEach((cell) => this.grid.pieces[cell].classList.add("previewed"));
  }

  render() {
    const { root, game, tool } = this;
    const { wiring, frame, answer, shown, played } = game;
    const draft = new Draft(wiring);
    const isPlaying = tool === "play";
    root.dataset.tool = tool;
    part(root, "name").textContent = draft.name ?? root.ariaLabel;
    this.grid.resize(wiring.cells.length, wiring.size?.[1] ?? 1);
    const edited = tool === "goal" ? draft.goalPicture() : wiring.cells;
    paintLamps(this.grid.pieces, game, isPlaying ? frame.cells : edited, tool);
    this.renderOwn(draft);
    this.preview();
    const legend = isPlaying && legendOf(game);
    if (legend) part(root, "tip").textContent = legend;

    const isSolved = isPlaying && frame.solved && played.length > 0;
    const tally = isSolved ? `Solved in ${presses(played.length)}` : `${presses(played.length)} made`;
    part(root, "tally").textContent = isPlaying ? tally : "Editing";
    part(root, "tally").dataset.solved = String(isSolved);
    button(root, "undo").disabled = button(root, "restart").disabled = !isPlaying || played.length === 0;
    this.stepper.show(game.step, game.solution.length);
    this.stepper.root.hidden = !isPlaying || shown !== "all" || game.solution.length === 0;
    showAnswer(root, game);
    showRules(root, draft);
    showExplanation(root, shown === "all" && answer ? answer.explanation : "");
    this.onChange();
  }

  /**
   * Draws what only one of the two views has.
   * @abstract
   * @param {Draft} _draft
   */
  renderOwn(_draft) {}
}
