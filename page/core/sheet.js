// A number for each cell, kept by row and column. Cells outside the present size keep theirs, so a
// board that shrinks and grows again is whole. A sheet is never changed, only replaced.

/**
 * @typedef {Record<number, number>} Sheet What it lacks is 0.
 * @typedef {{isGrid: boolean, rows: number, columns: number}} Shape A list is one row.
 */

/** Between the keys of two rows: more than the cells of any row, or of any list. */
const STRIDE = 1000;

/** @type {(shape: Shape, cell: number) => number} */
export const placeOf = ({ isGrid, columns }, cell) => (isGrid ? Math.floor(cell / columns) * STRIDE + (cell % columns) : cell);

/** @type {(length: number) => number[]} Several times as quick as `Array.from`, which shows on a large board. */
export const range = (length) => new Array(length).fill(0).map((_, index) => index);

/** @type {(shape: Shape) => number[]} */
export const cellsOf = ({ rows, columns }) => range(rows * columns);

/** @type {(shape: Shape, sheet: Sheet, cell: number) => number} */
export const valueAt = (shape, sheet, cell) => sheet[placeOf(shape, cell)] ?? 0;

/** @type {(shape: Shape, sheet: Sheet, entries: Iterable<[cell: number, value: number | null]>) => Sheet} */
export function withValues(shape, sheet, entries) {
  const changed = { ...sheet };
  for (const [cell, value] of entries) {
    if (value) changed[placeOf(shape, cell)] = value;
    else delete changed[placeOf(shape, cell)];
  }
  return changed;
}

/** @type {(shape: Shape, sheet: Sheet, cells: number[], value: number) => Sheet} */
export const filled = (shape, sheet, cells, value) =>
  withValues(
    shape,
    sheet,
    cells.map((cell) => [cell, value]),
  );

/** @type {(shape: Shape, sheet: Sheet) => [cell: number, value: number][]} Those within the shape that are not 0. */
export function entriesOf({ rows, columns }, sheet) {
  return Object.entries(sheet).flatMap(([place, value]) => {
    const row = Math.floor(Number(place) / STRIDE);
    const column = Number(place) % STRIDE;
    return row < rows && column < columns ? [[row * columns + column, value]] : [];
  });
}

/** @type {<T>(values: T[], columns: number) => T[][]} */
export const inRows = (values, columns) => range(values.length / columns).map((row) => values.slice(row * columns, (row + 1) * columns));

/**
 * Takes one place out of a list. Those after it move up.
 * @type {<T>(values: Record<number, T>, removed: number) => Record<number, T>}
 */
export function without(values, removed) {
  const kept = Object.entries(values).filter(([place]) => Number(place) !== removed);
  return Object.fromEntries(kept.map(([place, value]) => [Number(place) - Number(Number(place) > removed), value]));
}
