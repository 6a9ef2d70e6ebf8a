// Draws a view as a grid of buttons, which a mouse, a finger or the arrow keys can pick from.

import { html, svg } from "./dom.js";

/** @import { View } from "./server.js" */
/** @typedef {Map<string, {text: string, kind: string}>} Hints */

const STONES_FROM = 9;
const ARROWS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/**
 * @param {number} x
 * @returns {string}
 */
const letters = (x) => (x < 0 ? "" : letters(Math.floor(x / 26) - 1) + String.fromCharCode(97 + (x % 26)));

/**
 * Lists a board's cells in reading order, with y counted from the top.
 * @param {string[]} rows
 */
export const cellsOf = (rows) =>
  rows.flatMap((row, y) => [...row].map((piece, x) => ({ name: letters(x) + (rows.length - y), x, y, piece })));

export class Board {
  /** The one cell that Tab stops at. */
  #focus = "";
  #last = "";
  #holder;
  #picked;

  /**
   * @param {HTMLElement} holder
   * @param {(cell: string, x: number) => void} picked
   */
  constructor(holder, picked) {
    this.#holder = holder;
    this.#picked = picked;
  }

  clear() {
    this.#holder.replaceChildren();
  }

  /**
   * @param {View} view
   * @param {{hints?: Hints, numbered?: boolean}} extras Numbered columns are for typing moves under gravity.
   */
  show(view, { hints = new Map(), numbered = false } = {}) {
    if (!view.rows) {
      this.#holder.replaceChildren(html("p", { class: "result muted" }, "This board is too large to draw here."));
      return;
    }
    const [width, height] = [view.rows[0].length, view.rows.length];
    const cells = cellsOf(view.rows);
    const stones =
      view.rules.game.startsWith("gomoku") || view.rules.game === "renju" || Math.min(width, height) >= STONES_FROM;
    if (!cells.some((cell) => cell.name === this.#focus))
      this.#focus = cells[Math.floor(height / 2) * width + Math.floor(width / 2)].name;
    const marks = {
      problem: new Set(view.problems.flatMap((problem) => problem.cells)),
      winning: new Set(view.lines.flatMap((line) => line.cells)),
      forbidden: new Set(view.forbidden?.map((point) => point.cell)),
      last: new Set([view.last]),
    };
    const buttons = cells.map((cell) => {
      const kinds = Object.entries(marks)
        .filter(([, names]) => names.has(cell.name))
        .map(([kind]) => kind);
      const hint = hints.get(cell.name);
      const owner = view.names["XO".indexOf(cell.piece)] ?? "empty";
      const fresh = cell.name === view.last && view.last !== this.#last;
      const element = html(
        "button",
        {
          type: "button",
          role: "gridcell",
          class: [
            "cell",
            cell.piece === "." ? "" : cell.piece.toLowerCase(),
            ...kinds,
            hint ? `hinted ${hint.kind}` : "",
            fresh ? "fresh" : "",
          ].join(" "),
          "data-cell": cell.name,
          "aria-label": [cell.name, owner, ...kinds, ...(hint ? [hint.kind, hint.text] : [])].join(", "),
          tabindex: cell.name === this.#focus ? 0 : -1,
        },
        html("span", { class: "piece" }, hint?.text ?? (kinds.includes("forbidden") ? "×" : "")),
      );
      if (cell.x === 0) element.dataset.row = String(height - cell.y);
      if (cell.y === height - 1) element.dataset.column = numbered ? String(cell.x + 1) : letters(cell.x);
      element.addEventListener("click", () => this.#picked(cell.name, cell.x));
      element.addEventListener("focus", () => {
        this.#focus = cell.name;
        buttons.forEach((other) => (other.tabIndex = other === element ? 0 : -1));
      });
      element.addEventListener("keydown", (event) => {
        const [dx, dy] = ARROWS.get(event.key) ?? [0, 0];
        if (dx === 0 && dy === 0) return;
        event.preventDefault();
        if (cell.x + dx >= 0 && cell.x + dx < width) buttons[(cell.y + dy) * width + cell.x + dx]?.focus();
      });
      return element;
    });
    const rows = view.rows.map((_, y) => html("div", { role: "row" }, ...buttons.slice(y * width, (y + 1) * width)));
    const grid = html(
      "div",
      { class: "cells", role: "grid", "aria-label": "The board" },
      ...rows,
      strokes(view, cells, width, height),
    );
    const board = html("div", { class: `board ${view.rules.gravity ? "rack" : stones ? "stones" : "marks"}` }, grid);
    board.style.setProperty("--columns", String(width));
    board.style.setProperty("--rows", String(height));
    const focused = this.#holder.contains(document.activeElement);
    this.#holder.replaceChildren(board);
    this.#last = view.last ?? "";
    if (focused) buttons.find((element) => element.tabIndex === 0)?.focus({ preventScroll: true });
  }
}

/**
 * Lays a band under each winning line.
 * @param {View} view
 * @param {ReturnType<typeof cellsOf>} cells
 * @param {number} width
 * @param {number} height
 */
function strokes(view, cells, width, height) {
  const named = new Map(cells.map((cell) => [cell.name, cell]));
  const lines = view.lines.flatMap((line) => {
    const [from, to] = [named.get(line.cells[0]), named.get(line.cells[line.cells.length - 1])];
    if (!from || !to) return [];
    const ends = { x1: from.x + 0.5, y1: from.y + 0.5, x2: to.x + 0.5, y2: to.y + 0.5 };
    return [svg("line", ends)];
  });
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, ...lines);
}
