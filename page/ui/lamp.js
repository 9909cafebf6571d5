// What the cells of a toggle puzzle look like: their states, the presses to make, and the proof.

import { chosenButton } from "../core/copying.js";
import { goalAt, hasOwnButtons, isFree, isLocked, positionAt } from "../core/draft.js";
import { movesLeft } from "../core/plan.js";
import { t } from "../messages/index.js";
import { paintOf } from "./colours.js";
import { isLamp, signed, stateLabel } from "./names.js";
import { layerFor } from "./tools.js";
/** @import { Draft } from "../core/draft.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Look } from "./pieces.js" */

/**
 * @typedef {{kind: "press" | "next" | "proof", text: string, said: string, times?: number}} Mark
 *
 * @typedef {object} Notes What a cell shows besides its state.
 * @property {string} wanted
 * @property {Mark | undefined} mark
 * @property {boolean} isLocked
 * @property {boolean} isSuspect
 * @property {boolean} isChosen
 * @property {boolean} isChanged
 * @property {boolean} isDisabled
 */

/** @type {(game: Game) => boolean} Whether a press is all that there is to say of a move. */
const isPlain = ({ wiring }) => wiring.two_way.length === 0 && (wiring.states?.every((states) => states <= 2) ?? false);

/** @type {(game: Game) => Map<number, Mark>} For each button that is still to be pressed. */
export function buttonMarks(game) {
  const plan = game.shownPlan;
  /** @type {Map<number, Mark>} */
  const marks = new Map();
  if (!plan) return marks;
  const isHint = game.state.shown === "hint";
  const isCounted = !isPlain(game);
  const isNumbered = game.wiring.ordered && !isCounted && !isHint;
  // Where moves differ and have an order, a mark has room for only one of the two.
  const isOnlyNext = isHint || (game.wiring.ordered && isCounted);
  const [saidNext, saidLater] = [t("said.next"), t("said.later")];
  movesLeft(plan)
    .slice(0, isOnlyNext ? 1 : undefined)
    .forEach(([button, times], index) => {
      if (marks.has(button)) return;
      const count = isCounted ? signed(times) : "";
      const text = isNumbered ? String(plan.step + index + 1) : count;
      marks.set(button, { kind: index === 0 ? "next" : "press", text, times, said: index === 0 ? saidNext : saidLater });
    });
  return marks;
}

/** @type {(game: Game) => Map<number, Mark>} */
function cellMarks(game) {
  const marks = hasOwnButtons(game.draft) ? buttonMarks(game) : new Map();
  const weights = game.shownPlan?.answer.report.proof?.invariants?.[0] ?? [];
  const isWeighted = !isPlain(game) && weights.some((weight) => weight !== 0 && weight !== 1);
  weights.forEach((weight, cell) => {
    if (weight !== 0)
      marks.set(cell, { kind: "proof", text: isWeighted ? signed(weight) : "", said: t("said.weight", { weight }) });
  });
  return marks;
}

/** @type {(game: Game) => string} What the marks mean, if there are any. */
export function legendOf(game) {
  const plan = game.shownPlan;
  if (!plan) return "";
  const hasSuspects = Boolean(plan.answer.mends?.length);
  if (plan.answer.report.proof?.invariants) return t(hasSuspects ? "legend.proofAndSuspects" : "legend.proof");
  if (movesLeft(plan).length === 0) return hasSuspects ? t("legend.suspects") : "";
  if (game.state.shown === "hint") return t("legend.hint");
  if (game.wiring.ordered) return t(isPlain(game) ? "legend.numbered" : "legend.ordered");
  if (isPlain(game)) return t("legend.anyOrder");
  return t(game.wiring.two_way.length > 0 ? "legend.countedBothWays" : "legend.counted");
}

/** @type {(draft: Draft, cell: number, value: number, notes: Notes) => Look} */
function lampLook(draft, cell, value, { wanted, mark, isDisabled, ...flags }) {
  const paint = paintOf(draft, value);
  const label = stateLabel(draft, cell, value);
  const flagWords = Object.entries(flags).flatMap(([flag, isSet]) => (isSet ? [t(`said.${flag}`)] : []));
  return {
    kind: paint ? "on" : "off",
    said: [label, wanted, mark?.said, ...flagWords].filter(Boolean).join(", "),
    face: isLamp(draft, cell) ? "" : label,
    ...paint,
    mark: mark?.kind,
    markText: mark?.text,
    wanted,
    ...flags,
    isDisabled,
  };
}

/** @type {(value: number, isLamp: boolean, notes: Notes) => string} */
function notesKey(value, isLamp, { wanted, mark, isLocked, isSuspect, isChosen, isChanged, isDisabled }) {
  const bits = [isLamp, isLocked, isSuspect, isChosen, isChanged, isDisabled].reduce((sum, isSet) => 2 * sum + Number(isSet), 0);
  return `${value}|${bits}|${wanted}|${mark?.said}|${mark?.text}`;
}

/** @type {(game: Game, tool: string) => (cell: number) => Look} Cells that look alike share one object, which keeps a large board quick. */
export function lampLooks(game, tool) {
  const { draft, frame } = game;
  const isPlaying = tool === "play";
  const showsGoal = tool === "goal" || tool === "free";
  const isOwn = hasOwnButtons(draft);
  const layer = layerFor(tool);
  const marks = isPlaying ? cellMarks(game) : null;
  const suspects = new Set(isPlaying ? game.shownPlan?.answer.mends?.flat().map(([cell]) => cell) : []);
  const chosen = isOwn && tool === "copy" ? chosenButton(draft) : null;
  /** @type {Map<string, Look>} */
  const known = new Map();
  return (cell) => {
    const value = layer(draft, cell);
    if (value === null) return { kind: "hole", said: t("said.hole"), isDisabled: isPlaying };
    const isAny = isFree(draft, cell);
    if (isAny && showsGoal) return { kind: "off", face: "?", said: t("said.free") };
    const goal = showsGoal || draft.goal !== "picture" ? value : (goalAt(draft, cell) ?? value);
    const differing = goal === value ? "" : `→${stateLabel(draft, cell, goal)}`;
    /** @type {Notes} */
    const notes = {
      wanted: isAny ? t("anyState") : differing,
      mark: marks?.get(cell),
      isLocked: isOwn && isLocked(draft, cell),
      isSuspect: suspects.has(cell),
      isChosen: cell === chosen,
      isChanged: tool === "copy" && value !== positionAt(draft, cell),
      isDisabled: isPlaying && isOwn && !frame.allowed[cell] && !frame.allowed_backwards?.[cell],
    };
    const key = notesKey(value, isLamp(draft, cell), notes);
    const look = known.get(key) ?? lampLook(draft, cell, value, notes);
    known.set(key, look);
    return look;
  };
}
