import { readFileSync } from "node:fs";
import { join } from "node:path";

export const releasedVersion = "0.1.0";

/** Reads a file that `capture.ts` wrote at the released commit. */
export function readFixture<T>(name: string): T {
  return JSON.parse(readFileSync(join(import.meta.dirname, "fixtures", releasedVersion, `${name}.json`), "utf8"));
}
