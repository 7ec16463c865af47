import { styleText } from "node:util";
import { escapeControlCharacters } from "#internal";
import { type Colorize, ignoreColor } from "./table.ts";

/** Follows Node's color detection for stdout, which honors `NO_COLOR`. */
export const colorize: Colorize =
  process.stdout.isTTY && process.stdout.hasColors() ? (color, text) => styleText(color, text) : ignoreColor;

/**
 * Writes part of the command's result, followed by a newline. Resolves once the write completes, so that a slow reader
 * applies backpressure. Rejects with `EPIPE` if the reader has closed the pipe.
 */
export function writeStdout(text: string): Promise<void> {
  clearProgress();
  return new Promise((resolve, reject) => {
    process.stdout.write(`${text}\n`, (error) => (error ? reject(error) : resolve()));
  });
}

/** Writes a diagnostic line, with control characters escaped. */
export function writeStderr(line: string): void {
  clearProgress();
  process.stderr.write(`${escapeControlCharacters(line)}\n`);
}

/** If stderr is a terminal, displays `status` until the next line is written. */
export function showProgress(status: string): void {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return;
  process.stderr.cursorTo(0);
  process.stderr.write(escapeControlCharacters(status));
  process.stderr.clearLine(1);
}

export function clearProgress(): void {
  showProgress("");
}

/** Also escapes the control characters that `JSON.stringify` leaves intact but a terminal would interpret. */
export function formatJson(value: unknown, indent = 2): string {
  return JSON.stringify(value, undefined, indent).replace(/[^\n -~]+/g, escapeControlCharacters);
}

/** Pluralizes a regular noun: `1 error`, `2 errors`. */
export function formatCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
