// The library's well-known games. Each opens as a new puzzle, so that no rule or hole of one stays in another.

import { readPuzzle, search } from "../core/api.js";
import { draftOf } from "../core/draft.js";
import { randomSeed } from "../core/searcher.js";
import { t } from "../messages/index.js";
/** @import { Options } from "../core/api.js" */

/** @typedef {Options["presets"][number]} Preset */

const PRESSES_OF_A_NEW_GAME = 5;

/** @type {(preset: Preset) => string} */
export const presetTitle = ({ name }) => t(`preset.${name}`);

/** @param {Preset} preset */
export const presetDraft = async (preset) => ({ ...draftOf(await readPuzzle(preset.puzzle)), name: presetTitle(preset) });

/** @param {Preset} preset */
export async function newGameOf(preset) {
  const { puzzle } = await search(
    "scramble",
    { puzzle: preset.puzzle, presses: PRESSES_OF_A_NEW_GAME, seed: randomSeed() },
    () => {},
  ).reply;
  return { ...puzzle, name: presetTitle(preset) };
}
