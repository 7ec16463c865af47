import { colorize, formatJson, showProgress, writeStdout } from "./output.ts";
import { type Cell, Table } from "./table.ts";

export interface ListingOptions {
  readonly json?: boolean;
  readonly limit?: number;
}

export interface ListingFormatter<T> {
  /** Returns the lines of text output for one page of items. */
  formatPage(page: readonly T[]): string[];
  toJson(item: T): object;
}

const pageSize = 200;

export function createTableFormatter<T>(
  headings: string[],
  toTableRow: (item: T) => Cell[],
  toJson: (item: T) => object,
): ListingFormatter<T> {
  const table = new Table(headings, colorize);
  return { formatPage: (page) => table.formatRows(page.map(toTableRow)), toJson };
}

/** Prints `items` page by page, in constant memory. Resolves with the number of items printed. */
export async function printListing<T>(
  items: AsyncIterable<T>,
  formatter: ListingFormatter<T>,
  { json, limit }: ListingOptions,
  signal: AbortSignal,
): Promise<number> {
  const page: T[] = [];
  let itemCount = 0;
  const flushPage = async (): Promise<void> => {
    const pageOffset = itemCount - page.length;
    const lines = json
      ? page.map((item, index) => `${pageOffset + index === 0 ? "[" : ","} ${formatJson(formatter.toJson(item), 0)}`)
      : formatter.formatPage(page);
    page.length = 0;
    if (lines.length > 0) await writeStdout(lines.join("\n"));
  };
  for await (const item of items) {
    page.push(item);
    if (++itemCount === limit || signal.aborted) break;
    if (page.length < pageSize) continue;
    await flushPage();
    showProgress(`${itemCount} listed`);
  }
  await flushPage();
  if (json) await writeStdout(itemCount === 0 ? "[]" : "]");
  return itemCount;
}
