// The results and the options are derived from the library's types, by way of docs/schema.
import type * as Own from "../generated/options.js";
import type { Analysis, Checked, Closest, Count, Grading, Hardest, Hints, Learned, Report, Scanned, Settled } from "../generated/results.js";
export * from "../generated/results.js";

/** A state from 0, a symbol, or a counter's value. Null is a hole, and in a goal also a free cell. */
export type Cell = number | boolean | string | null;

/** Cells in a row, as a list or a typed array. */
export type Cells = Cell[] | Numbers;
type Numbers = Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** A button and how often to press it, backwards if negative. */
export type Move = [button: number, times: number];

export type Button =
  | number[]
  | { name?: string; cells: number[]; two_way?: boolean }
  | { name?: string; steps: number[]; two_way?: boolean };

/** The JSON that `flipwise solve` reads. It has `grid` or `cells`. Cells and buttons count from 0. */
export interface Puzzle {
  name?: string;
  grid?: string[] | Cells[];
  cells?: Cells;
  pattern?: string;
  wrap?: boolean;
  buttons?: Button[];
  states?: number | number[];
  symbols?: string[];
  ends?: "cycle" | "stop" | "none";
  goal?: string | number | Cells | Cells[];
  press?: "any" | "off" | "on";
  two_way?: boolean;
  locked?: number[];
  meta?: unknown;
}

/** A JSON puzzle, the rows of a board, or text in any format that `flipwise solve` reads. */
export type Input = Puzzle | Cells[] | string;

/** A table of magnets: its text, or its rows of 0, 1 and 2. */
export type Table = string | string[] | (number[] | Numbers)[];

/** There is no time limit unless you give one, and 1 GiB of memory. */
export interface Limits extends Own.LimitOptions {
  /** The language of sentences: `en`, the default, or `ko`. */
  locale?: string;
}

/** Limits, and rules that override those of the input, as the flags of `flipwise solve` do. */
export interface Options extends Limits, Own.RuleOptions, Own.ReadingOptions {}

export interface GenerateOptions extends Options, Own.GenerateOptions {
  /** A puzzle whose shape, holes and rules to use. */
  like?: Input;
}

/** Bad input, or a job with no result. An unsolvable puzzle and a search that a limit stopped are results. */
export class FlipwiseError extends Error {
  /** Where in a text the fault is, from 1. */
  position: [line: number, column: number] | null;
}

/** Finds the fewest presses, or proves that there is no solution. A total of counters beyond 2^53 is a BigInt. */
export function solve(puzzle: Input, options?: Options & Own.SolveOptions): Promise<Report>;

/** Solves each puzzle of a list, or of a text that holds several. */
export function solveMany(puzzles: Iterable<Input> | string, options?: Options & Own.SolveOptions): Promise<Report[]>;

/** Solves a puzzle, and tells in words how, or why there is no way. */
export function explain(puzzle: Input, options?: Options & Own.SolveOptions): Promise<string>;

/** Solves a puzzle, and draws its presses or its proof as an SVG document. */
export function svg(puzzle: Input, options?: Options & Own.SolveOptions): Promise<string>;

/** Replays presses, or verifies a report. */
export function check(puzzle: Input, answer: number[] | Numbers | { moves: Move[] } | Report | string, options?: Options & Own.CheckOptions): Promise<Checked>;
/** Checks the number of a table's deadlocks, its rows at rest, or its report. */
export function check(table: Table, answer: number | Table | Settled, options: Limits & { magnets: true }): Promise<Checked>;

/** Counts the quiet patterns and the solvable boards of a wiring. Give null for that of a `size` or a `preset`. */
export function analyze(puzzle: Input | null, options?: Options & Own.AnalyzeOptions): Promise<Analysis>;

/** Counts the solutions and the shortest ones. */
export function count(puzzle: Input, options?: Options & Own.CountOptions): Promise<Count>;

/** Finds presses that leave the fewest cells wrong. */
export function closest(puzzle: Input, options?: Options & Own.ClosestOptions): Promise<Closest>;

/** Finds the board of a wiring that needs the most presses. Give null for a `size` or a `preset`. `timeLimit` is 60 by default. */
export function hardest(puzzle: Input | null, options?: Options & Own.HardestOptions): Promise<Hardest>;

/** Makes a puzzle of a `size`, of a `preset`, or `like` another. The default seed is a random one. */
export function generate(options: Omit<GenerateOptions, "number">): Promise<Puzzle>;

/** Makes different puzzles, such as levels whose `presses` rise from low to high. */
export function generateMany(options: GenerateOptions): Promise<Puzzle[]>;

/** Draws a pack as one SVG document, with each board's fewest presses. */
export function sheet(puzzles: Iterable<Puzzle> | string, options?: Options & Own.SheetOptions): Promise<string>;

/** The table from which a game works out its hints. Give null for that of a `size` or a `preset`. */
export function exportPuzzle(puzzle: Input | null, options: Options & Own.ExportOptions & { to: "hints" }): Promise<Hints>;
/** The text of a model for another solver, whose optimum is the fewest presses. */
export function exportPuzzle(puzzle: Input | null, options: Options & Own.ExportOptions & { to: "lp" | "wcnf" }): Promise<string>;
export { exportPuzzle as export };

/** The output that an online judge expects for an input, for a problem such as `boj-14939`. */
export function judge(problem: string, input: string, options?: Limits): Promise<string>;

/** The lesson on a judge problem, with its textbook method run on the input, or else on the sample. */
export function learn(problem: string, input?: string | null, options?: Limits & Omit<Own.LearnOptions, "problem">): Promise<Learned>;

/** Marks the last of a program's outputs, names its mistake if they all show one, and gives the next input to try. */
export function grade(problem: string, attempts?: Own.Attempt[], options?: Limits): Promise<Grading>;

/** An `ImageData`, or pixels like it with 1 to 4 bytes each: grey, grey and alpha, RGB or RGBA. */
export interface Pixels {
  data: Uint8ClampedArray | Uint8Array;
  width: number;
  height: number;
}

/** Reads a board from a screenshot or a photo. The puzzle is a guess unless it is `ordered` and nothing is `doubtful`. */
export function scan(picture: Pixels, options?: Limits & Omit<Own.ScanOptions, "width" | "height"> & { states?: number }): Promise<Scanned>;

/** Lets a table of 0, 1 and 2 settle. */
export function magnets(table: Table, options?: Limits): Promise<Settled>;
