// The requests about a game that may take long. They run outside the queue, so that the player can go on.

import { readPuzzle, search } from "./api.js";
import { startingAt } from "./edits.js";
import { hasSolution, isSettled, planOf, positionKey, rankOf } from "./plan.js";
import { withValues } from "./sheet.js";
/** @import { Cells, Mend, Move, Progress, Puzzle, Reply, Running } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Answer } from "./plan.js" */

/**
 * @typedef {object} Search
 * @property {keyof ROUTES} purpose
 * @property {string} rules
 * @property {Map<string, Move[]>} trails for each position that the player has been in since it began, the presses that led there
 * @property {Running} running
 * @property {Progress | null} progress
 * @property {boolean} isLong A quicker search is not shown, since it would only flicker.
 * @property {Promise<void>} done
 */

const LONG_MILLISECONDS = 300;
/** An answer that took less is searched for again whenever that is convenient. */
const QUICK_MILLISECONDS = 1500;
/** An export solves the start for a saved file, and a reword solves again only for the sentences of an answer. */
const ROUTES = { solve: "solve", export: "solve", reword: "solve", suspects: "suspects", scramble: "scramble" };

/** @type {() => number} */
export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export class Searcher {
  /** @type {Search | null} */
  current = null;
  /** @type {WeakMap<Answer, string>} The wording last asked for, so that a failure is not repeated. */
  #asked = new WeakMap();

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    game.watch(() => {
      const { current } = this;
      if (current && (current.rules !== game.rules || !current.trails.has(positionKey(game.frame.cells)))) this.#abandon();
      this.#reword();
    });
  }

  /**
   * A search goes on while the player presses, and its answer is then led to where they are.
   * @param {Cells} before
   * @param {Move} press
   * @param {Cells} after
   */
  notePress(before, press, after) {
    const trails = this.current?.trails;
    const trail = trails?.get(positionKey(before));
    if (trails && trail && !trails.has(positionKey(after))) trails.set(positionKey(after), [...trail, press]);
  }

  /**
   * Shows the answer, and searches only if none is known or on its way.
   * @param {"hint" | "all"} wanted
   * @param {{again?: boolean}} [how] whether to look for a better solution than the one that is known
   */
  async solve(wanted, { again = false } = {}) {
    const { game } = this;
    const searching = await game.task(() => {
      game.requireRecorded();
      const { plan, state } = game;
      const showsAll = state.shown === "all" && (plan || this.current?.purpose === "solve");
      game.amend({ shown: showsAll ? "all" : wanted });
      if (this.current?.purpose === "solve") return this.current;
      const isEnough = plan && (isSettled(plan) || (hasSolution(plan) && !again && !(plan.isDetour && plan.answer.isQuick)));
      return isEnough ? null : this.#findAnswer("solve", game.frame.cells, (answer, trail) => this.#take(answer, trail));
    });
    await searching?.done;
    if (this.current?.purpose === "reword") await this.current.done;
    await this.#findMends();
  }

  /**
   * In a task. An answer that does not reach the player's position is kept for when they go back.
   * @param {Answer} answer
   * @param {Move[]} trail
   */
  async #take(answer, trail) {
    const { game } = this;
    const plan = trail.length === 0 ? planOf(answer) : await game.follow(planOf(answer), trail);
    const old = game.plan;
    if (!old || (plan && rankOf(plan) <= rankOf(old))) game.amend({ plan: plan ?? planOf(answer) });
  }

  /** Asks again for the sentences of a quick answer, once a label or the language has changed. */
  #reword() {
    const { wording, shownPlan } = this.game;
    const old = shownPlan?.answer;
    if (this.current || !old?.isQuick || old.wording === wording || this.#asked.get(old) === wording) return;
    this.#asked.set(old, wording);
    this.#findAnswer("reword", old.cells, ({ moves, reason, explanation, svg }) => {
      // Another shortest solution's explanation would not fit the moves that are shown.
      Object.assign(old, { reason, wording }, String(moves) === String(old.moves) ? { explanation, svg } : { explanation: "" });
    });
  }

  async #findMends() {
    const { game } = this;
    const searching = await game.task(() => {
      const answer = game.plan?.answer;
      if (this.current || !answer?.report.proof || answer.mends) return null;
      return this.#start("suspects", { puzzle: game.puzzleAt(answer.cells) }, (/** @type {{mends: Mend[]}} */ { mends }) => {
        answer.mends = mends;
        game.amend({});
      });
    });
    await searching?.done;
  }

  /** The answer for the start, whatever has been pressed since; null if its search was ended. */
  async answerFromStart() {
    const { game } = this;
    await this.current?.done;
    /** @type {Answer | null} */
    let found = null;
    const searching = await game.task(() => {
      const known = game.planAt(game.wiring.cells)?.answer;
      const isFromStart = known && positionKey(known.cells) === positionKey(game.wiring.cells);
      const isWorded = known?.wording === game.wording && known.report.name === (game.draft.name ?? null);
      if (isFromStart && (isWorded || !known.isQuick))
        found = { ...known, report: { ...known.report, name: game.draft.name ?? null } };
      return found ? null : this.#findAnswer("export", game.wiring.cells, (answer) => void (found = answer));
    });
    await searching?.done;
    return /** @type {Answer | null} */ (found);
  }

  /** Gives the puzzle a new start. @param {number} presses the fewest that it is to need */
  async scramble(presses) {
    const { game } = this;
    /** @param {{puzzle: Puzzle}} reply */
    const accept = async ({ puzzle }) => {
      const { cells } = await readPuzzle(puzzle);
      await game.commit({ draft: startingAt(game.draft, withValues(game.draft, {}, cells.entries())), shown: "nothing" });
    };
    const searching = await game.task(() => this.#start("scramble", { puzzle: game.data, presses, seed: randomSeed() }, accept));
    await searching.done;
  }

  /** A solve then answers with its best so far. The others have nothing to keep. */
  stop() {
    if (this.current && ROUTES[this.current.purpose] === "solve") this.current.running.stop();
    else this.current?.running.abandon();
  }

  #abandon() {
    this.current?.running.abandon();
    this.current = null;
  }

  /**
   * In a task.
   * @param {Search["purpose"]} purpose
   * @param {Cells} cells
   * @param {(answer: Answer, trail: Move[]) => unknown} accept
   */
  #findAnswer(purpose, cells, accept) {
    const { rules, wording, puzzleAt } = this.game;
    const began = performance.now();
    return this.#start(purpose, { puzzle: puzzleAt(cells) }, (/** @type {Reply} */ reply, trail) => {
      const { report, moves, reason, explanation, svg } = reply;
      const isQuick = !report.stopped && performance.now() - began < QUICK_MILLISECONDS;
      return accept({ report, moves, reason, explanation, svg, rules, cells, wording, isQuick }, trail);
    });
  }

  /**
   * In a task.
   * @template T
   * @param {Search["purpose"]} purpose
   * @param {object} body
   * @param {(reply: T, trail: Move[]) => unknown} accept called in a task, with the presses made meanwhile
   * @returns {Search}
   */
  #start(purpose, body, accept) {
    const { game } = this;
    this.#abandon();
    /** @param {Partial<Search>} change */
    const update = (change) => {
      Object.assign(started, change);
      if (this.current === started && started.isLong) game.notify();
    };
    const running = search(ROUTES[purpose], body, (progress) => update({ progress }));
    const trails = new Map([[positionKey(game.frame.cells), /** @type {Move[]} */ ([])]]);
    const done = Promise.allSettled([running.reply]).then(([outcome]) =>
      game.task(async () => {
        if (this.current !== started) return;
        this.current = null;
        if (outcome.status === "rejected") throw outcome.reason;
        if (outcome.value) await accept(outcome.value, trails.get(positionKey(game.frame.cells)) ?? []);
      }),
    );
    /** @type {Search} */
    const started = { purpose, rules: game.rules, trails, running, progress: null, isLong: false, done };
    setTimeout(() => update({ isLong: true }), LONG_MILLISECONDS);
    this.current = started;
    return started;
  }
}
