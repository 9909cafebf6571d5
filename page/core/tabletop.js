// A magnet table being painted and watched. The library sends the table at every tick.

import { settle } from "./api.js";
import { Session } from "./session.js";
import { cellsOf, inRows, valueAt, withValues } from "./sheet.js";
/** @import { Settling, Table } from "./api.js" */
/** @import { Summary } from "./session.js" */
/** @import { Shape, Sheet } from "./sheet.js" */

/** @typedef {Shape & {name?: string, magnets: Sheet}} Draft */

/** @type {(draft: Draft) => Table} */
function tableOf(draft) {
  const kinds = cellsOf(draft).map((cell) => valueAt(draft, draft.magnets, cell));
  return { name: draft.name, rows: inRows(kinds, draft.columns).map((row) => row.join("")) };
}

/** @extends {Session<Draft, {draft: Draft}>} */
export class Tabletop extends Session {
  settling = /** @type {Settling} */ ({});
  /** What the link holds. */
  data = /** @type {Table} */ ({});
  tick = 0;

  /** In a task. @param {unknown} table */
  static async from(table) {
    const { report, frames } = await settle(/** @type {Table} */ (table));
    const shape = { isGrid: true, rows: frames[0].length, columns: frames[0][0].length };
    const magnets = withValues(shape, {}, Array.from(frames[0].join(""), Number).entries());
    return new Tabletop().resume({ state: { draft: { ...shape, name: report.name ?? undefined, magnets } }, past: [], future: [] });
  }

  /** @returns {Summary} */
  get summary() {
    return { view: "magnets", data: this.data };
  }

  /** @override @param {{draft: Draft}} state */
  async derive({ draft }) {
    const table = tableOf(draft);
    this.settling = await settle(table);
    if (String(table.rows) !== String(this.data.rows)) this.tick = 0;
    this.data = table;
  }

  /** @override @param {(tick: number) => number} target */
  async moveTo(target) {
    this.tick = Math.max(0, Math.min(target(this.tick), this.settling.frames.length - 1));
  }
}
