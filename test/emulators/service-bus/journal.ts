import { appendFileSync, existsSync, readFileSync, truncateSync } from "node:fs";
import type { EntityDescription } from "./entity-description.ts";
import type { StoredMessage } from "./stored-message.ts";

export type JournalEntry =
  | { readonly op: "create"; readonly path: string; readonly description: EntityDescription }
  | { readonly op: "delete"; readonly path: string }
  | { readonly op: "add"; readonly path: string; readonly message: StoredMessage }
  | { readonly op: "remove"; readonly path: string; readonly sequenceNumber: number };

/** An append-only log of JSON lines. Entries are flushed before the response, so they survive a process kill. */
export class Journal {
  readonly #file: string | undefined;
  #pendingLines = "";
  #isReplaying = false;

  /** If `file` is undefined, nothing is persisted. */
  constructor(file: string | undefined) {
    this.#file = file;
  }

  record(entry: JournalEntry): void {
    if (this.#file === undefined || this.#isReplaying) return;
    const line =
      entry.op === "add"
        ? { ...entry, message: { ...entry.message, encoded: entry.message.encoded.toString("base64") } }
        : entry;
    this.#pendingLines += `${JSON.stringify(line)}\n`;
  }

  flush(): void {
    if (this.#file === undefined || this.#pendingLines === "") return;
    appendFileSync(this.#file, this.#pendingLines);
    this.#pendingLines = "";
  }

  replay(apply: (entry: JournalEntry) => void): void {
    if (this.#file === undefined || !existsSync(this.#file)) return;
    const bytes = readFileSync(this.#file);
    this.#isReplaying = true;
    let start = 0;
    for (let end = bytes.indexOf("\n"); end >= 0; end = bytes.indexOf("\n", start)) {
      const entry = JSON.parse(bytes.toString("utf8", start, end));
      if (entry.op === "add") entry.message.encoded = Buffer.from(entry.message.encoded, "base64");
      apply(entry);
      start = end + 1;
    }
    this.#isReplaying = false;
    // A kill can leave the last line incomplete.
    truncateSync(this.#file, start);
  }
}
