import { createInterface } from "node:readline";
import { escapeControlCharacters } from "#internal";
import { clearProgress } from "./output.ts";

/** Prompts on stderr, and resolves with true only for `y` or `yes`. End of input resolves with false. */
export async function promptForConfirmation(question: string): Promise<boolean> {
  clearProgress();
  process.stderr.write(`${escapeControlCharacters(question)} [y/N] `);
  for await (const line of createInterface({ input: process.stdin })) return /^y(es)?$/i.test(line.trim());
  process.stderr.write("\n");
  return false;
}
