// The board as a grid that a screen reader walks square by square.

import { send } from "./mirror.js";

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @returns {HTMLElement} */
export function makeBoard() {
  const grid = Object.assign(document.createElement("table"), { role: "grid" });
  const cellOf = (/** @type {Event} */ { target }) => (target instanceof HTMLTableCellElement ? target : undefined);
  grid.onclick = (event) => {
    const square = cellOf(event)?.dataset.square;
    if (square) send("pick", square);
  };
  grid.onkeydown = (event) => {
    const [cell, step] = [cellOf(event), STEPS[event.key]];
    if (event.key === "Enter" || event.key === " ") cell?.click();
    if (!cell || !step) return;
    event.preventDefault();
    const row = /** @type {HTMLTableRowElement} */ (cell.parentElement);
    grid.rows[row.rowIndex + step[0]]?.cells[cell.cellIndex + step[1]]?.focus();
  };
  // The whole board is one stop for Tab.
  grid.addEventListener("focusin", ({ target }) => {
    for (const cell of grid.querySelectorAll("td")) cell.tabIndex = cell === target ? 0 : -1;
  });
  return grid;
}

/**
 * @param {HTMLElement} shown
 * @param {Part} part
 */
export function updateBoard(shown, { label, rows }) {
  const grid = /** @type {HTMLTableElement} */ (shown);
  grid.ariaLabel = label;
  if (grid.rows.length !== rows.length) grid.replaceChildren();
  for (const [rank, squares] of rows.entries()) {
    const row = grid.rows[rank] ?? grid.insertRow();
    for (const [file, [square, words]] of squares.entries()) {
      const isStart = rank === rows.length - 1 && file === 0;
      const cell = row.cells[file] ?? Object.assign(row.insertCell(), { role: "gridcell", tabIndex: isStart ? 0 : -1 });
      cell.dataset.square = square;
      if (cell.textContent !== words) cell.textContent = words;
    }
  }
}
