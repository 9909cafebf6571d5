// The view of a magnet table. The server sends the table at every tick.

import { settle } from "./api.js";
import { button, checkedValue, counted, element, input, onValid, part, setField, setVariables } from "./dom.js";
import { showExplanation } from "./explanation.js";
import { Grid } from "./grid.js";
import { connectSharing } from "./share.js";
import { Stepper } from "./stepper.js";
import { enqueue } from "./tasks.js";
/** @import { Options, Settling, Table } from "./api.js" */

const TICK_MILLISECONDS = 300;
const KINDS = ["empty", "1, slides down", "2, slides up"];

export class MagnetsView {
  example = { rows: ["10201010", "02000001", "00100100", "00001220", "10000010", "00210200", "20000002", "01220020"] };
  /** @type {Settling | null} */
  #settling = null;
  #tick = 0;

  /**
   * @param {HTMLElement} root
   * @param {Options} options
   * @param {() => void} onChange
   */
  constructor(root, options, onChange) {
    this.root = root;
    this.onChange = onChange;
    /** @param {number} cell */
    const paint = (cell) => this.#paint(cell, checkedValue(part(root, "tools")));
    this.grid = new Grid(part(root, "table"), "magnet", { activate: paint, drag: paint });
    this.stepper = new Stepper(root, "Tick", TICK_MILLISECONDS, (target) =>
      enqueue(() => {
        this.#tick = Math.max(0, Math.min(target(this.#tick), (this.#settling?.frames.length ?? 1) - 1));
        this.#render();
      }),
    );
    button(root, "settle").addEventListener("click", () => enqueue(() => this.stepper.play()));
    button(root, "clear").addEventListener("click", () => this.#fill(() => "0"));
    button(root, "random").addEventListener("click", () => this.#fill(() => "00012"[Math.floor(5 * Math.random())]));
    input(root, "rows").max = input(root, "columns").max = String(options.most_side);
    onValid(input(root, "rows"), (count) =>
      this.#edit((rows) => Array.from({ length: Number(count) }, (_, row) => rows[row] ?? "0".repeat(rows[0].length))),
    );
    onValid(input(root, "columns"), (count) =>
      this.#edit((rows) => rows.map((row) => row.padEnd(Number(count), "0").slice(0, Number(count)))),
    );
    connectSharing(root, async () => this.#settling);
  }

  /** @returns {Table | null} What the link holds; nothing before a table is loaded. */
  get data() {
    return this.#settling && { name: this.#settling.report.name ?? undefined, rows: this.#settling.frames[0] };
  }

  /** To be called from a task. @param {Settling} settling */
  load(settling) {
    this.stepper.pause();
    [this.#settling, this.#tick] = [settling, 0];
    this.#render();
  }

  /** @param {(rows: string[]) => string[]} change */
  #edit(change) {
    enqueue(async () => {
      const { data } = this;
      if (!data) return;
      const rows = change(data.rows);
      if (this.#tick > 0 || rows.join() !== data.rows.join()) this.load(await settle({ ...data, rows }));
    });
  }

  /** @param {(cell: number, old: string) => string} kindOf */
  #fill(kindOf) {
    this.#edit((rows) => rows.map((row, index) => Array.from(row, (old, column) => kindOf(index * row.length + column, old)).join("")));
  }

  /**
   * @param {number} cell
   * @param {string} kind
   */
  #paint(cell, kind) {
    this.#fill((other, old) => (other === cell ? kind : old));
  }

  #render() {
    if (!this.#settling) return;
    const { root, grid } = this;
    const { report, frames, deadlocks, explanation } = this.#settling;
    const { rows, columns } = report;
    setVariables(root, { rows, columns });
    part(root, "name").textContent = report.name ?? root.ariaLabel;
    setField(input(root, "rows"), rows);
    setField(input(root, "columns"), columns);
    grid.resize(rows * columns, columns);
    [...frames[this.#tick].join("")].forEach((kind, cell) => {
      const piece = grid.pieces[cell];
      const label = `${Math.floor(cell / columns) + 1},${(cell % columns) + 1}: ${KINDS[Number(kind)]}`;
      if (piece.ariaLabel === label) return;
      piece.ariaLabel = label;
      piece.dataset.kind = kind;
      piece.replaceChildren(element("span", "face", kind === "0" ? "" : kind));
    });
    const outlines = (this.#tick === frames.length - 1 ? deadlocks : []).map((place) => {
      const outline = element("div", "deadlock");
      setVariables(outline, place);
      return outline;
    });
    part(root, "outlines").replaceChildren(...outlines);
    part(root, "headline").textContent = counted(report.deadlocks, "deadlock");
    const fallen = counted(report.fallen_north, "magnet falls", "magnets fall");
    part(root, "detail").textContent = `${fallen} off the north edge, and ${report.fallen_south} off the south.`;
    this.stepper.show(this.#tick, frames.length - 1);
    showExplanation(root, explanation);
    this.onChange();
  }
}
