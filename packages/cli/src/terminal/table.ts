import stringWidth from "string-width";
import { escapeControlCharacters } from "#internal";

export type Color = "red" | "yellow" | "green" | "dim" | "bold";

export type Colorize = (color: Color, text: string) => string;

export const ignoreColor: Colorize = (_color, text) => text;

export type Cell = string | readonly [color: Color, text: string];

/** A cell that exceeds this width overflows its column, so that one long value does not widen every row. */
const maxColumnWidth = 48;

/** Formats aligned columns. The first batch of rows determines the column widths, so later batches can be streamed. */
export class Table {
  readonly #headings: readonly string[];
  readonly #colorize: Colorize;
  #columnWidths: number[] | undefined;

  constructor(headings: readonly string[], colorize: Colorize) {
    this.#headings = headings;
    this.#colorize = colorize;
  }

  /** Returns one line per row. The first non-empty batch is preceded by the headings. */
  formatRows(rows: readonly (readonly Cell[])[]): string[] {
    if (this.#columnWidths !== undefined || rows.length === 0) return rows.map((row) => this.#formatRow(row));
    const rowsWithHeadings = [this.#headings.map((heading): Cell => ["bold", heading]), ...rows];
    this.#columnWidths = this.#headings.map((_, columnIndex) => {
      const maxCellWidth = rowsWithHeadings.reduce(
        (width, row) => Math.max(width, stringWidth(getCellText(row[columnIndex] ?? ""))),
        0,
      );
      return Math.min(maxColumnWidth, maxCellWidth);
    });
    return this.formatRows(rowsWithHeadings);
  }

  #formatRow(row: readonly Cell[]): string {
    const paddedCells = row.map((cell, columnIndex) => {
      const text = getCellText(cell);
      const isLastColumn = columnIndex === row.length - 1;
      const padding = isLastColumn ? 0 : (this.#columnWidths?.[columnIndex] ?? 0) - stringWidth(text);
      return (typeof cell === "string" ? text : this.#colorize(cell[0], text)) + " ".repeat(Math.max(0, padding));
    });
    return paddedCells.join("  ").trimEnd();
  }
}

function getCellText(cell: Cell): string {
  return escapeControlCharacters(typeof cell === "string" ? cell : cell[1]);
}
