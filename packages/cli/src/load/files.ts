import { readFile, stat } from "node:fs/promises";
import { configurationError } from "waybill";

const maxFileBytes = 256 * 1024 * 1024;

/** Throws if `file` does not exist, is a directory, or is too large to read into memory. */
export async function assertReadableFile(file: string): Promise<void> {
  const stats = await stat(file).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ENOENT" ? configurationError(`File ${file} does not exist. Check the path.`) : error;
  });
  if (stats.isDirectory()) throw configurationError(`${file} is a directory. Specify the files in it instead.`);
  if (stats.size > maxFileBytes) {
    throw configurationError(
      `File ${file} has ${stats.size} bytes, which exceeds the limit of ${maxFileBytes}. Split it into smaller files.`,
    );
  }
}

/** Decodes UTF-8, and removes a leading byte order mark. */
export async function readTextFile(file: string): Promise<string> {
  await assertReadableFile(file);
  return new TextDecoder().decode(await readFile(file));
}
