import { access, mkdir, open, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { configurationError } from "../common/errors.ts";
import { formatValue } from "../common/validation.ts";
import type { BodyStore } from "./body-store.ts";

/** Stores each body as a file, in a directory that every sender and receiver must be able to access. */
export class FolderBodyStore implements BodyStore {
  readonly #directory: string;

  constructor(directory: string) {
    if (typeof directory !== "string" || directory === "") {
      throw configurationError(`The directory of FolderBodyStore must be a path, but is ${formatValue(directory)}.`);
    }
    this.#directory = resolve(directory);
  }

  async put(key: string, body: Uint8Array, signal?: AbortSignal): Promise<void> {
    await mkdir(this.#directory, { recursive: true });
    await writeFile(join(this.#directory, key), body, { flush: true, signal });
    // A new file survives a power failure only after its directory is synced. Windows neither allows nor requires a
    // directory sync.
    if (process.platform === "win32") return;
    await using directoryHandle = await open(this.#directory);
    await directoryHandle.sync();
  }

  async get(key: string, signal?: AbortSignal): Promise<Uint8Array | undefined> {
    try {
      return await readFile(join(this.#directory, key), { signal });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
      // Throws if the directory is misspelled or not mounted yet, because the body may then exist.
      await access(this.#directory);
      return undefined;
    }
  }
}
