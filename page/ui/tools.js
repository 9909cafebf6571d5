// What each tool shows of a cell, and what it changes.

import { withSeen } from "../core/copying.js";
import { hasOwnButtons, isFree, isHole, isLocked, pictureAt, positionAt, seenAt, startAt, statesAt } from "../core/draft.js";
import { startingAt, withEveryButton, withFree, withGoalAt, withHoles, withLocks, withPosition, withStart } from "../core/edits.js";
/** @import { Draft, Layer } from "../core/draft.js" */
/** @import { Entries } from "../core/edits.js" */

/**
 * @typedef {{layer: Layer, set: (draft: Draft, entries: Entries) => Draft}} Editor
 * @typedef {(draft: Draft, first: number) => (draft: Draft, cells: number[]) => Draft} Brush A stroke gives all its cells what a click gives the first.
 * @typedef {(draft: Draft, cell: number, old: number) => number} Pick The state that a click gives a cell.
 */

/**
 * The tools that set states. The one that the page calls Set is three of them: `draw` edits the position, `start` edits
 * the start, and `anew` begins another game once this one is won.
 * @type {Record<string, Editor | undefined>}
 */
export const EDITORS = {
  draw: { layer: positionAt, set: withPosition },
  anew: {
    layer: positionAt,
    set(draft, entries) {
      const changed = withPosition(draft, entries);
      return startingAt(changed, changed.position);
    },
  },
  start: { layer: startAt, set: withStart },
  goal: { layer: pictureAt, set: withGoalAt },
  copy: { layer: seenAt, set: withSeen },
};

/** @type {(tool: string) => Layer} */
export const layerFor = (tool) => (tool === "free" ? pictureAt : (EDITORS[tool]?.layer ?? positionAt));

/** @type {(by: number) => Pick} Even a slider goes round here, so that clicks alone reach every state. */
export const stepping = (by) => (draft, cell, old) =>
  draft.ends === "none" ? old + by : (old + by + statesAt(draft, cell)) % statesAt(draft, cell);

/** @type {(has: (draft: Draft, cell: number) => boolean, set: (draft: Draft, cells: number[], isSet: boolean) => Draft) => Brush} */
const marking = (has, set) => (before, first) => (draft, cells) => set(draft, cells, !has(before, first));

/** @type {(tool: string, now: Draft, pick: Pick) => Brush | null} null if the tool does not paint. */
export function brushFor(tool, now, pick) {
  const editor = EDITORS[tool];
  if (editor) {
    return (before, first) => {
      const state = pick(before, first, editor.layer(before, first) ?? 0);
      return (draft, cells) =>
        editor.set(
          draft,
          cells.filter((cell) => !isHole(draft, cell)).map((cell) => [cell, Math.min(state, statesAt(draft, cell) - 1)]),
        );
    };
  }
  if (tool === "holes") return marking(isHole, withHoles);
  if (tool === "free")
    return marking(isFree, (draft, cells, isSet) => withFree(draft.picture ? withGoalAt(draft, []) : draft, cells, isSet));
  return tool === "locked" && hasOwnButtons(now) ? marking(isLocked, withLocks) : null;
}

/** @type {(draft: Draft) => Draft} */
const withoutWires = (draft) => ({ ...withEveryButton(draft, { steps: {}, isRecorded: false }), seen: {}, chosen: 0 });

/** @type {Record<string, [message: string, clear: (draft: Draft) => Draft] | undefined>} */
const CLEARINGS = {
  goal: ["clear.goal", (draft) => ({ ...draft, goal: 0, picture: null })],
  holes: ["clear.holes", (draft) => ({ ...draft, holes: {} })],
  free: ["clear.free", (draft) => ({ ...draft, free: {} })],
  locked: ["clear.locks", (draft) => ({ ...withEveryButton(draft, { isLocked: false }), locked: {} })],
  wire: ["clear.wires", withoutWires],
  copy: ["clear.wires", withoutWires],
};

/** @type {(tool: string) => [message: string, clear: (draft: Draft) => Draft]} Clear takes what the tool shows, and nothing else. */
export const clearingFor = (tool) => CLEARINGS[tool] ?? ["clear.cells", (draft) => startingAt(draft, {})];
