// The library's requests, and the shapes of what they send. All rules are applied there.

import { language } from "./language.js";

/**
 * @typedef {(number | null)[]} Cells A value for each cell; null is a hole.
 * @typedef {[button: number, times: number]} Move Negative times are backwards.
 * @typedef {{name?: string, meta?: unknown} & Record<string, unknown>} Puzzle The JSON that `flipwise solve` reads.
 * @typedef {{name?: string | null, rows: string[]}} Table
 * @typedef {"lights" | "switches" | "magnets"} ViewName
 *
 * @typedef {object} Wiring A puzzle, spelled out.
 * @property {Puzzle} puzzle
 * @property {[number, number] | null} size
 * @property {Cells} cells
 * @property {number[] | null} states of each cell; counters have none
 * @property {string[] | null} symbols
 * @property {string} ends
 * @property {number | "same" | "picture"} goal
 * @property {Cells | null} goal_cells of a picture; null is a hole or a free cell
 * @property {string | null} pattern
 * @property {boolean} wrap
 * @property {{name: string | null, steps: [cell: number, step: number][]}[] | null} listed the buttons, if there is no pattern
 * @property {(number[] | null)[]} targets
 * @property {number[]} two_way
 * @property {number[]} locked
 * @property {string} press
 * @property {boolean} ordered
 *
 * @typedef {{cells: Cells, allowed: boolean[], allowed_backwards?: boolean[], solved: boolean}} Frame
 *
 * @typedef {object} Report
 * @property {"optimal" | "feasible" | "unsolvable" | "unknown"} status
 * @property {string | null} name
 * @property {number | null} presses
 * @property {number | null} lower_bound
 * @property {string} [stopped]
 * @property {{invariants?: number[][]} | null} proof
 *
 * @typedef {object} Reply To `solve`.
 * @property {Report} report
 * @property {Move[]} moves
 * @property {string | null} reason
 * @property {string} explanation
 * @property {string | null} svg
 *
 * @typedef {[cell: number, state: number][]} Mend Changes that together make a position solvable.
 * @typedef {{lower_bound: number, best: number | null, sweep: number | null}} Progress
 *
 * @typedef {object} Settling
 * @property {{name: string | null, deadlocks: number, fallen_north: number, fallen_south: number}} report
 * @property {string[][]} frames
 * @property {{column: number, row: number, length: number}[]} deadlocks
 * @property {string} text
 * @property {string} explanation
 * @property {string} svg
 *
 * @typedef {object} Options
 * @property {{name: string, description: string, puzzle: Puzzle}[]} presets
 * @property {string[]} patterns
 * @property {{name: string, description: string}[]} problems
 * @property {number} most_side
 * @property {number} most_switches
 *
 * @typedef {{view: ViewName, data: unknown}} Linked What a link holds.
 * @typedef {{label: string, options: object}} Choice A way out of a refusal: ask again with these options.
 *
 * @typedef {object} Running A request that may take long.
 * @property {Promise<any>} reply null if it was ended with nothing to show
 * @property {() => void} stop ends it with its best so far
 * @property {() => void} abandon
 *
 * @typedef {object} Transport The way to the library.
 * @property {(request: string, body: object) => Promise<any>} ask
 * @property {(request: string, body: object, onProgress: (progress: Progress) => void) => Running} search
 */

/** Why something was not done, in words for the user. */
export class Refusal extends Error {
  /** @param {{error: string, help?: string | null, position?: [number, number] | null, choices?: Choice[] | null}} reply */
  constructor({ error, help, position = null, choices }) {
    // Text with several meanings gets a button for each, and the advice would only tell how to choose without one.
    const isAmbiguous = (choices?.length ?? 0) > 1;
    super(help && !isAmbiguous ? `${error} (${help})` : error);
    this.position = position;
    this.choices = choices ?? [];
  }
}

/** @type {Transport} */
let transport;

/** @param {Transport} chosen */
export function useTransport(chosen) {
  transport = chosen;
}

/** @type {Transport["ask"]} */
export const ask = (request, body) => transport.ask(request, { locale: language(), ...body });

/** @type {Transport["search"]} */
export const search = (request, body, onProgress) => transport.search(request, { locale: language(), ...body }, onProgress);

/** @type {() => Promise<Options>} */
export const fetchOptions = () => ask("options", {});

/** @type {(puzzle: unknown, press?: string) => Promise<Wiring>} The press rule applies only if the puzzle can have one. */
export const readPuzzle = (puzzle, press) => ask("puzzle", { text: JSON.stringify(puzzle), from: "json", press });

/** @type {(body: {text: string, from: string, view: ViewName, rules_of?: Puzzle}) => Promise<Linked & {more?: Linked[], notes: string[]}>} */
export const readPasted = (body) => ask("paste", body);

/** @type {(puzzle: Puzzle, presses: Move[]) => Promise<Frame>} */
export const play = (puzzle, presses) => ask("play", { puzzle, presses });

/** @type {(puzzle: Puzzle, cells: Cells) => Promise<{steps: number[]}>} What a press did, if it left these cells. */
export const stepsTo = (puzzle, cells) => ask("steps", { puzzle, cells });

/** @type {(table: Table) => Promise<Settling>} */
export const settle = (table) => ask("magnets", table);
