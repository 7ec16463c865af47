import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { registerExitHook } from "./exit-hook.ts";

export interface TempDirectory {
  readonly path: string;
  remove(): Promise<void>;
}

/** Creates a temporary directory, which is deleted by `remove` or when this process exits. */
export async function createTempDirectory(namePrefix: string): Promise<TempDirectory> {
  const path = await mkdtemp(join(tmpdir(), `waybill-${namePrefix}-`));
  // The delay lets other exit hooks first kill any server that writes to the directory.
  const cancelHook = registerExitHook('sleep 2; rm -rf "$1"', path);
  return {
    path,
    async remove() {
      await rm(path, { recursive: true, force: true, maxRetries: 5 });
      cancelHook();
    },
  };
}
