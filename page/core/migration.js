// Moves the work that release 0.2 stored to the shelf, with its presses, its answer and its history.
// That release kept one history for each view, in both the tab's storage and the browser's.

import { play, readPuzzle } from "./api.js";
import { resumed } from "./desk.js";
import { NEW_BUTTON, layerOf, listing, puzzleOf, rulesKeyOf, startAt } from "./draft.js";
import { afterPresses } from "./edits.js";
import { positionKey, pressCount } from "./plan.js";
import { range, valueAt } from "./sheet.js";
/** @import { ViewName } from "./api.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Draft } from "./draft.js" */
/** @import { State } from "./game.js" */

const PREFIX = "flipwise/v1/";
/** @type {ViewName[]} */
const VIEWS = ["magnets", "switches", "lights"];

/** @type {(old: any) => Draft} */
function draftFrom({ listedFor, prefersListed, isOwn: _isOwn, ...old }) {
  const [rows, columns] = old.isGrid && listedFor ? listedFor.split("x").map(Number) : [old.rows, old.columns];
  const isListed = !old.isGrid || (prefersListed && rows === old.rows && columns === old.columns);
  const buttons = range(Math.max(old.buttons.length, old.buttonCount)).map((button) => ({
    ...NEW_BUTTON,
    ...old.buttons[button],
    isLocked: isListed && valueAt(old, old.locked, button) === 1,
  }));
  const isPaired = old.buttonCount === rows * columns && !(old.isGrid && buttons.some(({ name }) => name));
  return {
    ...old,
    ...listing({ isGrid: old.isGrid, rows, columns }, buttons, isPaired),
    buttonCount: old.buttonCount,
    pattern: isListed ? "listed" : old.pattern,
    locked: isListed ? {} : old.locked,
    look: "",
    position: old.start,
    made: 0,
    chosen: 0,
    direction: 1,
    seen: {},
  };
}

/** @type {(old: any) => Promise<State>} There, the position was the start and a list of presses. */
async function stateFrom(old) {
  const atStart = draftFrom(old.draft);
  const { puzzle, press } = await readPuzzle(puzzleOf(atStart, layerOf(atStart, startAt)), atStart.press);
  // The presses were made in the puzzle as it was stored, in which a hole may have had a button.
  const played = { ...puzzle, buttons: asObjects(JSON.parse(old.puzzle).buttons) };
  const presses = [...old.presses, ...(old.plan?.moves.slice(0, old.plan.step) ?? [])];
  const { cells } = await play(played, presses);
  const draft = afterPresses(atStart, cells, pressCount(presses));
  if (!old.plan || JSON.stringify(played.buttons) !== JSON.stringify(asObjects(puzzle.buttons)))
    return { draft, plan: null, shown: "nothing" };
  const { answer: reply, moves, step, shown, mends } = old.plan;
  const origin = await play(played, old.presses);
  const question = { rules: rulesKeyOf(draft, press), cells: origin.cells };
  const answer = {
    ...reply,
    ...question,
    wording: "",
    isQuick: !reply.report.stopped,
    mends: old.presses.length === 0 ? mends : undefined,
  };
  return { draft, plan: { answer, moves, step, at: positionKey(cells), isDetour: false }, shown };
}

/** @type {(button: unknown) => unknown} A bare list of cells may be taken for a row of a matrix. */
const asObject = (button) => (Array.isArray(button) ? { cells: button } : button);

/** @type {(buttons: unknown) => unknown} */
const asObjects = (buttons) => (Array.isArray(buttons) ? buttons.map(asObject) : undefined);

/** @type {(view: ViewName, olds: any[]) => Promise<any[]>} */
async function statesFrom(view, olds) {
  const states = [];
  for (const old of olds) states.push(view === "magnets" ? { draft: old.draft } : await stateFrom(old));
  return states;
}

/** @type {(text: string) => string} Equal texts get one entry, whichever tab or storage they are in. */
function idOf(text) {
  let hash = 0n;
  for (let index = 0; index < text.length; index += 1)
    hash = BigInt.asUintN(64, hash * 1099511628211n + BigInt(text.charCodeAt(index)));
  return `0.2-${hash}`;
}

/** @type {() => Storage[]} None where the browser's settings forbid storage. */
function storages() {
  try {
    return [localStorage, sessionStorage];
  } catch {
    return [];
  }
}

/**
 * In a task. The old copy is removed only once the new one is written.
 * @param {Desk} desk
 * @returns {Promise<boolean>} whether all of it could be read
 */
export async function migrate(desk) {
  let isWhole = true;
  for (const storage of storages()) {
    const shown = VIEWS.filter((view) => storage.getItem(`${PREFIX}view`) === JSON.stringify(view));
    // The view that was shown comes last, so that it is the latest on the shelf.
    for (const view of [...VIEWS.filter((each) => !shown.includes(each)), ...shown]) {
      const text = storage.getItem(PREFIX + view);
      if (text === null) continue;
      try {
        await shelve(desk, view, text);
        if (!desk.shelf.hasUnwritten && storage.getItem(PREFIX + view) === text) storage.removeItem(PREFIX + view);
      } catch {
        isWhole = false;
      }
    }
  }
  return isWhole;
}

/** @type {(desk: Desk, view: ViewName, text: string) => Promise<void>} */
async function shelve(desk, view, text) {
  const id = idOf(text);
  if (await desk.shelf.get(id)) return;
  const old = JSON.parse(text);
  const [state] = await statesFrom(view, [old.state]);
  // A history that cannot be read must not keep the puzzle itself off the shelf.
  const [past, future] = [await statesFrom(view, old.past).catch(() => []), await statesFrom(view, old.future).catch(() => [])];
  const work = { state, past, future };
  await desk.add(await resumed(view, work), { id, revision: 0 });
}
