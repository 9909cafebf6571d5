// The npm package. `index.d.ts` describes it.

import initialize, { call } from "../generated/flipwise_wasm.js";
import { compile } from "../js/compile.js";
import { FlipwiseError, fromJson, toJson } from "./json.js";
/** @import * as Package from "./index.js" */

export { FlipwiseError };

/** @type {Promise<unknown> | undefined} */
let ready;

/** @type {(name: string) => string} */
const snakeCase = (name) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/**
 * Does one of the library's jobs, whose keys are the options in snake case.
 * @type {(job: string, input: unknown, options?: object, bytes?: Uint8Array) => Promise<any>}
 */
async function run(job, input, options = {}, bytes) {
  await (ready ??= compile().then((module) => initialize({ module_or_path: module })));
  const given = Object.entries(options).filter(([name, value]) => !(name === "timeLimit" && value === Infinity));
  const body = { ...Object.fromEntries(given.map(([name, value]) => [snakeCase(name), value])), input };
  try {
    return fromJson(call(job, toJson(body) ?? "{}", bytes));
  } catch (error) {
    throw typeof error === "string" ? new FlipwiseError(JSON.parse(error)) : error;
  }
}

/** Rows go as an option, since as text a first row could be taken for a size. @type {typeof run} */
const runOnTable = (job, table, options) =>
  typeof table === "string" ? run(job, table, options) : run(job, undefined, { ...options, rows: table });

/** @type {typeof Package.solve} */
export const solve = (puzzle, options) => run("solve", puzzle, options);

/** @type {typeof Package.solveMany} */
export async function solveMany(puzzles, options) {
  if (typeof puzzles === "string") return run("solve_many", puzzles, options);
  const reports = [];
  for (const puzzle of puzzles) reports.push(await solve(puzzle, options));
  return reports;
}

/** @type {typeof Package.explain} */
export const explain = async (puzzle, options) => (await run("explain", puzzle, options)).explanation;

/** @type {typeof Package.svg} */
export const svg = async (puzzle, options) => (await run("svg", puzzle, options)).svg;

/** @type {(puzzle: unknown, answer: unknown, options?: {magnets?: boolean}) => Promise<Package.Checked>} */
export const check = (puzzle, answer, options) => (options?.magnets ? runOnTable : run)("check", puzzle, { ...options, answer });

/** @type {typeof Package.analyze} */
export const analyze = (puzzle, options) => run("analyze", puzzle, options);

/** @type {typeof Package.count} */
export const count = (puzzle, options) => run("count", puzzle, options);

/** @type {typeof Package.closest} */
export const closest = (puzzle, options) => run("closest", puzzle, options);

/** @type {typeof Package.hardest} */
export const hardest = (puzzle, options) => run("hardest", puzzle, { ...options, timeLimit: options?.timeLimit ?? 60 });

/** @type {typeof Package.generateMany} */
export async function generateMany({ like, seed = Math.floor(Math.random() * 2 ** 53), ...options }) {
  return run("generate", like, { ...options, seed });
}

/** @type {typeof Package.generate} */
export const generate = async (options) => (await generateMany({ ...options, number: 1 }))[0];

/** @type {typeof Package.sheet} */
export async function sheet(puzzles, options) {
  const pack = typeof puzzles === "string" ? puzzles : Array.from(puzzles, (puzzle) => toJson(puzzle)).join("\n");
  return (await run("sheet", pack, options)).svg;
}

/** @type {(puzzle: Package.Input | null, options: {to: string}) => Promise<any>} */
export async function exportPuzzle(puzzle, options) {
  const exported = await run("export", puzzle, options);
  return options.to === "hints" ? exported : exported.model;
}

// The word is reserved, so it can be used only as `flipwise.export` or under another name.
export { exportPuzzle as export };

/** @type {typeof Package.judge} */
export const judge = async (problem, input, options) => (await run("judge", input, { ...options, problem })).output;

/** @type {typeof Package.learn} */
export const learn = (problem, input, options) => run("learn", input, { ...options, problem });

/** @type {typeof Package.grade} */
export const grade = (problem, attempts, options) => run("grade", undefined, { ...options, problem, attempts });

/** @type {typeof Package.scan} */
export async function scan({ data, width, height }, options) {
  if (!(data instanceof Uint8ClampedArray || data instanceof Uint8Array)) throw new FlipwiseError({ error: "give an ImageData, whose data is bytes", help: null, position: null });
  return run("scan", undefined, { ...options, width, height }, new Uint8Array(data.buffer, data.byteOffset, data.length));
}

/** @type {typeof Package.magnets} */
export const magnets = (table, options) => runOnTable("magnets", table, options);
