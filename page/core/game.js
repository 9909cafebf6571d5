// A toggle puzzle being made and played.

import { t } from "../messages/index.js";
import { Refusal, play, readPuzzle, stepsTo } from "./api.js";
import { hasUnrecorded, withChosen, withRecording } from "./copying.js";
import {
  NEW_BUTTON,
  buttonsOf,
  draftOf,
  isInHole,
  isListed,
  isLocked,
  isSamePuzzle,
  layerOf,
  listing,
  positionAt,
  puzzleOf,
  rulesKeyOf,
  seenAt,
  startAt,
  startJson,
  symbolsOf,
} from "./draft.js";
import { afterPresses, startingAt } from "./edits.js";
import { language } from "./language.js";
import { afterPress, planOf, positionKey, pressCount, rankOf } from "./plan.js";
import { Searcher } from "./searcher.js";
import { Session } from "./session.js";
import { filled } from "./sheet.js";
/** @import { Cells, Frame, Move, Puzzle, Wiring } from "./api.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Plan } from "./plan.js" */
/** @import { Summary } from "./session.js" */

/**
 * @typedef {object} State
 * @property {Draft} draft
 * @property {Plan | null} plan the latest, which may belong to other rules or another position
 * @property {"nothing" | "hint" | "all"} shown how much of the answer the player has asked to see
 */

/** @extends {Session<Draft, State>} */
export class Game extends Session {
  /** The puzzle from its start. */
  wiring = /** @type {Wiring} */ ({});
  /** The position. */
  frame = /** @type {Frame} */ ({});
  /** From `rulesKeyOf`. */
  rules = "";
  searcher = new Searcher(this);
  /** @type {Draft | null} What `wiring` was read from. */
  #read = null;
  /** @type {Puzzle} That draft as JSON, with the press rule in use. */
  #puzzle = {};
  /** The latest position that the library has given under these rules. A move need not ask for it a second time. */
  #played = this.frame;
  /** @type {{state: State, plan: Plan | null} | null} */
  #found = null;

  /** In a task. @param {Draft} draft */
  static of(draft) {
    return new Game().resume({ state: { draft, plan: null, shown: "nothing" }, past: [], future: [] });
  }

  /** In a task. @param {{data: unknown, position?: Cells, presses?: number}} summary */
  static async from({ data, position, presses = 0 }) {
    const draft = draftOf(await readPuzzle(data));
    if (!position) return Game.of(draft);
    const { cells } = await readPuzzle(puzzleOf(draft, position));
    return Game.of(afterPresses(draft, cells, presses));
  }

  /** What the link holds. */
  get data() {
    return this.wiring.puzzle;
  }

  /** @returns {Summary} */
  get summary() {
    const standing = this.isAtStart ? {} : { position: this.frame.cells, presses: this.draft.made };
    return { view: this.draft.isGrid ? "lights" : "switches", data: this.data, ...standing };
  }

  get isAtStart() {
    return this.draft.made === 0 && positionKey(this.frame.cells) === positionKey(this.wiring.cells);
  }

  /** What the library's sentences depend on, besides the rules and the position. */
  get wording() {
    return JSON.stringify([language(), symbolsOf(this.draft), this.wiring.listed?.map(({ name }) => name)]);
  }

  /** The best that is known for the present rules and position. */
  get plan() {
    if (this.#found?.state !== this.state) this.#found = { state: this.state, plan: this.planAt(this.frame.cells) };
    return this.#found.plan;
  }

  /** The plan, if the player has asked to see it. */
  get shownPlan() {
    return this.state.shown === "nothing" ? null : this.plan;
  }

  /** The best plan in the history for these cells under the present rules. @param {Cells} cells */
  planAt(cells) {
    const key = positionKey(cells);
    const all = [this.state, ...this.future, ...[...this.past].reverse()].flatMap(({ plan }) => plan ?? []);
    const answers = new Set([...new Set(all.map(({ answer }) => answer))].filter(({ rules }) => rules === this.rules));
    // A plan that was begun before the start, which has since been moved, would step back out of the game.
    const plans = [...all.filter(({ answer }) => answers.has(answer)), ...Array.from(answers, planOf)].filter(
      ({ at, moves, step }) => at === key && pressCount(moves.slice(0, step)) <= this.draft.made,
    );
    return plans.reduce((best, plan) => (!best || rankOf(plan) < rankOf(best) ? plan : best), /** @type {Plan | null} */ (null));
  }

  /** The puzzle that starts from these cells. @type {(cells: Cells) => Puzzle} */
  puzzleAt = (cells) => ({ ...this.#puzzle, ...startJson(this.draft, cells) });

  /** @type {(cells: Cells, moves: Move[]) => Promise<Frame>} */
  async #play(cells, moves) {
    this.#played = await play(this.puzzleAt(cells), moves);
    return this.#played;
  }

  /** @override @param {State} state */
  async derive({ draft }) {
    const position = layerOf(draft, positionAt);
    if (this.#read && isSamePuzzle(draft, this.#read)) {
      this.frame = positionKey(position) === positionKey(this.#played.cells) ? this.#played : await this.#play(position, []);
      return;
    }
    const start = puzzleOf(draft, layerOf(draft, startAt));
    const wiring = await readPuzzle(start, draft.press);
    const puzzle = { ...start, press: wiring.press };
    this.frame = this.#played = await play({ ...puzzle, ...startJson(draft, position) }, []);
    this.rules = rulesKeyOf(draft, wiring.press);
    this.wiring = wiring;
    this.#read = draft;
    this.#puzzle = puzzle;
  }

  /** Makes this another puzzle, as one step for Undo. @param {unknown} puzzle */
  replace(puzzle) {
    return this.edit(async () => draftOf(await readPuzzle(puzzle)));
  }

  /** While a press waits to be recorded, the player's game is not where the page's is. */
  requireRecorded() {
    if (hasUnrecorded(this.draft)) throw new Refusal({ error: t("recordFirst") });
  }

  /** @param {Move} press once, either way */
  press(press) {
    return this.task(() => this.pressNow(press));
  }

  /**
   * In a task.
   * @param {Move} press
   * @param {unknown} [group]
   */
  async pressNow(press, group) {
    this.requireRecorded();
    const [button, direction] = press;
    const { frame, plan } = this;
    if (!(direction > 0 ? frame.allowed : frame.allowed_backwards)?.[button] || isInHole(this.draft, button)) {
      throw new Refusal({ error: t(this.#obstacleTo(button)) });
    }
    const { cells } = await this.#play(frame.cells, [press]);
    const next = plan && (await this.follow(plan, [press]));
    this.searcher.notePress(frame.cells, press, cells);
    const shown = this.state.shown === "all" ? "all" : "nothing";
    await this.commit({ draft: afterPresses(this.draft, cells, 1), plan: next ?? plan, shown }, group);
    if (shown === "all" && plan?.answer.isQuick && (!next || next.isDetour)) this.searcher.solve("all");
  }

  /** The message that says why a button does not work. @param {number} button */
  #obstacleTo(button) {
    if (isInHole(this.draft, button)) return "isHole";
    if (isLocked(this.draft, button)) return "isLocked";
    return { off: "onlyWhileOff", on: "onlyWhileOn" }[this.wiring.press] ?? "pastStop";
  }

  /**
   * In a task: a plan after some presses, if it still leads to the goal. That is checked by a replay.
   * @param {Plan} plan
   * @param {Move[]} presses
   * @returns {Promise<Plan | null>}
   */
  async follow(plan, presses) {
    const next = presses.reduce(
      (/** @type {Plan | null} */ before, press) => before && afterPress(before, press, this.wiring),
      plan,
    );
    if (!next) return null;
    const origin = next.answer.cells;
    const solves = () =>
      this.#play(origin, next.moves).then(
        ({ solved }) => solved,
        () => false,
      );
    if (next.isDetour && !(await solves())) return null;
    return { ...next, at: positionKey((await this.#play(origin, next.moves.slice(0, next.step))).cells) };
  }

  /**
   * @override
   * @param {(step: number) => number} target
   * @param {unknown} [group]
   */
  async moveTo(target, group) {
    const { plan } = this;
    if (!plan) return;
    this.requireRecorded();
    const step = Math.max(0, Math.min(target(plan.step), plan.moves.length));
    if (step === plan.step) return;
    const made = plan.moves.slice(0, step);
    const { cells } = await this.#play(plan.answer.cells, made);
    const draft = afterPresses(this.draft, cells, pressCount(made) - pressCount(plan.moves.slice(0, plan.step)));
    await this.commit(
      { draft, plan: { ...plan, step, at: positionKey(cells) }, shown: this.state.shown === "all" ? "all" : "nothing" },
      group,
    );
  }

  restart() {
    return this.edit((draft) => startingAt(draft, draft.start));
  }

  /** Makes the position the start. */
  async startHere() {
    const isSolutionQuick = this.state.shown === "all" && this.plan?.answer.isQuick;
    await this.edit((draft) => ({ ...startingAt(draft, draft.position), seen: draft.seen }));
    if (isSolutionQuick && !hasUnrecorded(this.draft)) await this.searcher.solve("all");
  }

  /**
   * Chooses the button to wire or to copy.
   * @param {number} button
   * @param {1 | -1} direction
   */
  choose(button, direction) {
    return this.task(() => this.amend({ draft: withChosen(this.draft, button, direction) }));
  }

  /** Wires the chosen button by the cells that the player has seen in their game. */
  record() {
    return this.edit(async (draft) => {
      const { steps } = await stepsTo(this.puzzleAt(this.frame.cells), layerOf(draft, seenAt));
      return withRecording(await withListedButtons(draft), steps);
    });
  }
}

/**
 * Gives a grid buttons that can be changed one by one: those that it had before, or else those of its pattern.
 * @type {(draft: Draft) => Promise<Draft>}
 */
export async function withListedButtons(draft) {
  if (isListed(draft) || Object.keys(draft.buttons).length > 0) return { ...draft, pattern: "listed" };
  const { targets } = await readPuzzle(puzzleOf({ ...draft, locked: {} }, layerOf(draft, startAt)));
  const buttons = buttonsOf(draft).map((_, own) => ({
    ...NEW_BUTTON,
    steps: filled(draft, {}, targets[own] ?? [], 1),
    isLocked: isLocked(draft, own),
  }));
  return {
    ...draft,
    ...listing(draft, buttons, true),
    pattern: "listed",
    look: draft.look || (draft.pattern === "hex" ? "hexagons" : ""),
  };
}
