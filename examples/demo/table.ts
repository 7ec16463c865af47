type Cell = string | number;

/** Aligns numeric columns to the right, and other columns to the left. */
export function formatTable(headers: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const formatCell = (cell: Cell = "") => cell.toLocaleString("en-US");
  const widths = headers.map((header, columnIndex) =>
    Math.max(header.length, ...rows.map((row) => formatCell(row[columnIndex]).length)),
  );
  const formatRow = (cells: readonly Cell[]) => {
    const paddedCells = widths.map((width, columnIndex) => {
      const content = formatCell(cells[columnIndex]);
      return typeof rows[0]?.[columnIndex] === "number" ? content.padStart(width) : content.padEnd(width);
    });
    return paddedCells.join("  ").trimEnd();
  };
  return [headers, widths.map((width) => "-".repeat(width)), ...rows].map(formatRow).join("\n");
}
