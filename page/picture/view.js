// The Picture view: from a screenshot or a photo to the presses, drawn on it.
// The picture is held only here. The shelf and the link get the board that was read.

import { Refusal, search } from "../core/api.js";
import { language } from "../core/language.js";
import { busy, enqueue } from "../core/tasks.js";
import { h, setText } from "../ui/dom.js";
import { PictureAnswer, likelyMends } from "./answer.js";
import { t } from "./messages/index.js";
import { Overlay } from "./overlay.js";
import { pixelsOf } from "./pixels.js";
import { Reading } from "./reading.js";
import { SetupCard } from "./setup.js";
/** @import { Puzzle, Running } from "../core/api.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Host } from "../views.js" */
/** @import { Solved } from "./answer.js" */
/** @import { Placing } from "./reading.js" */
/** @import { Rules } from "./setup.js" */

export class PictureView {
  name = "picture";
  title = () => t("title");
  /** @type {Reading | null} */
  #reading = null;
  /** @type {Rules} They stay from picture to picture, since the next is mostly of the same game. */
  #rules = { pattern: "plus", goal: "off" };
  /** @type {Solved | null} */
  #solved = null;
  /** @type {Running | null} */
  #running = null;
  /** The puzzle and the language that `#solved` or `#running` is for. */
  #asked = "";
  #refusal = "";
  /** @type {{json: string, game: Promise<Game>} | null} The picture's one entry on the shelf, and the puzzle that it was last given. */
  #shelved = null;

  #overlay = new Overlay(
    (cell) => this.#change((reading) => reading.tap(cell)),
    (corners) => this.#place({ corners }),
  );
  #whole = h("input", { part: "whole", type: "checkbox", onchange: () => this.#reframe() });
  #wholeLabel = h("label.check", {}, this.#whole, () => t("whole"));
  #tip = h("p.note.advice", { part: "tip" });
  #answer = new PictureAnswer({
    choose: (colour) => this.#change((reading) => reading.choose(colour)),
    mend: (mend) => this.#change((reading) => reading.apply(mend)),
    confirm: () => this.#place({}),
    stop: () => this.#running?.stop(),
    play: async () => this.#shelved && this.host.show(await this.#shelved.game),
  });
  #setup;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.#setup = new SetupCard(host.options.patterns, {
      place: (change) => this.#place(change),
      setStates: (states) => this.#change((reading) => this.#recount(reading, states)),
      setRules: (change) => this.#change(() => void Object.assign(this.#rules, change)),
    });
    const choosers = h("div.actions", {}, this.#chooser("choose", false), this.#chooser("camera", true));
    const head = h("div.stage-head", {}, h("h2", {}, this.title), choosers);
    const stage = h("section.card.stage", {}, head, this.#tip, this.#overlay.root, this.#wholeLabel, h("p.note", {}, () => t("private")));
    this.root = h("section.view.picture", {}, stage, this.#answer.root, this.#setup.root);
  }

  /** @type {(part: string, isCamera: boolean) => HTMLElement} */
  #chooser(part, isCamera) {
    const input = h("input", { part: `${part}-file`, type: "file", accept: "image/*", hidden: true });
    if (isCamera) input.setAttribute("capture", "environment");
    input.onchange = () => {
      const [file] = input.files ?? [];
      input.value = "";
      if (file) this.#open(file);
    };
    return h(isCamera ? "span.camera" : "span", {}, input, h("button", { part, onclick: () => input.click() }, () => t(part)));
  }

  /** @param {File} file */
  takeFile(file) {
    if (!file.type.startsWith("image/")) return false;
    this.#open(file);
    return true;
  }

  /** A picture that is refused leaves the last one as it was. @param {File} file */
  #open(file) {
    enqueue(async () => {
      const reading = new Reading(await pixelsOf(file));
      await reading.find();
      // The next picture is taken for a grid, so the pattern that came with a hexagon goes with it.
      if (this.#reading?.placing.side) this.#rules.pattern = "plus";
      this.#reading = reading;
      this.#shelved = null;
      this.#asked = this.#refusal = "";
      this.#whole.checked = !reading.scanned.located;
      this.#reframe();
    });
  }

  #reframe() {
    if (this.#reading) this.#overlay.frame(this.#reading, this.#whole.checked);
    this.render();
  }

  /** @param {Partial<Placing>} change */
  #place(change) {
    this.#change((reading) => {
      if ("side" in change && Boolean(change.side) !== Boolean(reading.placing.side)) this.#rules.pattern = change.side ? "hex" : "plus";
      return reading.place(change);
    });
  }

  /** Giving the number of colours does not vouch for the grid. @type {(reading: Reading, states: number) => Promise<void>} */
  #recount(reading, states) {
    reading.states = states;
    return reading.scanned.located ? reading.place({}) : reading.find();
  }

  /** @param {(reading: Reading) => unknown} change */
  #change(change) {
    enqueue(async () => {
      try {
        this.#refusal = "";
        if (this.#reading) await change(this.#reading);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#refusal = error.message;
      } finally {
        this.render();
      }
    });
  }

  render() {
    const reading = this.#reading;
    for (const part of [this.#overlay.root, this.#wholeLabel, this.#answer.root, this.#setup.root]) part.hidden = !reading;
    this.root.classList.toggle("empty", !reading);
    setText(this.#tip, t(!reading ? "invitation" : reading.placing.side ? "hexagonTip" : "tip"));
    if (!reading) return;
    this.#keepSolved(reading);
    const solved = this.#solved;
    const suspects = likelyMends(reading, solved).flatMap((mend) => mend.map(([cell]) => cell));
    this.#overlay.render(reading, { presses: new Map(solved?.moves), suspects });
    this.#answer.render(reading, { solved, isSearching: Boolean(this.#running) && !solved, refusal: this.#refusal });
    this.#setup.render(reading, this.#rules);
  }

  /** Starts a search if the puzzle is not the one that was last asked about. @param {Reading} reading */
  #keepSolved(reading) {
    const puzzle = reading.puzzle(this.#rules);
    const question = JSON.stringify([puzzle, language()]);
    if (question === this.#asked) return;
    this.#asked = question;
    this.#running?.abandon();
    this.#running = this.#solved = null;
    if (!puzzle) return;
    this.#shelve(puzzle);
    busy(this.#solve(puzzle));
  }

  /** The entry may have been played since, so it is replaced only by another puzzle. @param {Puzzle} puzzle */
  #shelve(puzzle) {
    const json = JSON.stringify(puzzle);
    if (json === this.#shelved?.json) return;
    const replaced = this.#shelved?.game.then((game) => game.replace(puzzle).then(() => game, () => game));
    this.#shelved = { json, game: replaced ?? this.host.add("lights", puzzle) };
  }

  /** @param {Puzzle} puzzle */
  async #solve(puzzle) {
    /** @type {Solved | null} */
    const solved = await this.#search("solve", puzzle);
    if (!solved) return;
    this.#solved = solved;
    this.render();
    if (!solved.report.proof) return;
    solved.mends = (await this.#search("suspects", puzzle))?.mends;
    this.render();
  }

  /** @type {(request: string, puzzle: Puzzle) => Promise<any>} Null if a later search has taken its place. */
  async #search(request, puzzle) {
    const running = search(request, { puzzle }, () => {});
    this.#running = running;
    try {
      const reply = await running.reply;
      return this.#running === running ? reply : null;
    } finally {
      if (this.#running === running) this.#running = null;
      this.render();
    }
  }
}
