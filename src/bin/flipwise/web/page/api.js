// The server's routes, and the shapes of what they send. All rules are applied there.

/**
 * @typedef {(number | null)[]} Cells A state for each cell; null is a hole.
 *
 * @typedef {object} Puzzle The JSON that `flipwise solve` reads.
 * @property {string} [name]
 * @property {string[] | Cells[]} [grid]
 * @property {Cells} [cells]
 * @property {number[][]} [buttons]
 * @property {string} [pattern]
 * @property {boolean} [wrap]
 * @property {number} [states]
 * @property {string | number | string[] | Cells} [goal]
 * @property {string} [press]
 *
 * @typedef {object} Wiring
 * @property {Puzzle} puzzle
 * @property {[number, number] | null} size
 * @property {Cells} cells
 * @property {Cells | null} goal_cells
 * @property {(number[] | null)[]} targets
 * @property {boolean} ordered
 * @property {string[]} notes
 *
 * @typedef {{cells: Cells, allowed: boolean[], solved: boolean}} Frame
 *
 * @typedef {object} Report
 * @property {"optimal" | "feasible" | "unsolvable" | "unknown"} status
 * @property {number[] | null} solution
 * @property {{invariants?: number[][]} | null} proof
 *
 * @typedef {{report: Report, verdict: string, reason: string | null, explanation: string, svg: string | null}} Answer
 * @typedef {{lower_bound: number, best: number | null, sweep: number | null}} Progress
 * @typedef {{text: string, from?: string, rules_of?: Puzzle}} PuzzleText
 * @typedef {{name?: string | null, rows: string[]}} Table
 *
 * @typedef {object} Settling
 * @property {{name: string | null, rows: number, columns: number, deadlocks: number, fallen_north: number, fallen_south: number}} report
 * @property {string[][]} frames
 * @property {{column: number, row: number, length: number}[]} deadlocks
 * @property {string} explanation
 * @property {string} svg
 * @property {string[]} notes
 *
 * @typedef {object} Options
 * @property {{name: string, description: string, puzzle: Puzzle}[]} presets
 * @property {string[]} patterns
 * @property {{name: string, description: string}[]} problems
 * @property {number} most_side
 * @property {number} most_switches
 */

/** The server's reason for not serving a request. */
export class Refusal extends Error {
  /** @param {{error: string, help: string | null, position: [number, number] | null}} reply */
  constructor({ error, help, position }) {
    super(help ? `${error} (${help})` : error);
    this.position = position;
  }
}

/**
 * @template T
 * @param {string} method
 * @param {string} route
 * @param {unknown} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function call(method, route, body, signal) {
  const request = { method, signal, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${route}`, request).catch(() => {
    throw new Error("The server does not answer. Is flipwise serve still running?");
  });
  const reply = await response.json();
  if (!response.ok) throw new Refusal(reply);
  return reply;
}

/** @type {() => Promise<Options>} */
export const fetchOptions = () => call("GET", "options");

/** @type {(text: PuzzleText) => Promise<Wiring>} */
export const readText = (text) => call("POST", "puzzle", text);

/** @type {(puzzle: unknown) => Promise<Wiring>} */
export const readPuzzle = (puzzle) => readText({ text: JSON.stringify(puzzle), from: "json" });

/** @type {(puzzle: Puzzle, presses: number[]) => Promise<Frame>} */
export const play = (puzzle, presses) => call("POST", "play", { puzzle, presses });

/** @type {(table: Table | {text: string}) => Promise<Settling>} */
export const settle = (table) => call("POST", "magnets", table);
