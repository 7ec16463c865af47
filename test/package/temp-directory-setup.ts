import { createTempDirectory } from "../support/temp-directory.ts";

/** Vitest's global setup. Creates a temporary directory that all test files of a run share. */
export default async function setUpRunDirectory(): Promise<() => Promise<void>> {
  const directory = await createTempDirectory("run");
  process.env.WAYBILL_RUN_DIRECTORY = directory.path;
  return () => directory.remove();
}

export async function getRunDirectory(): Promise<string> {
  if (!process.env.WAYBILL_RUN_DIRECTORY) await setUpRunDirectory();
  return process.env.WAYBILL_RUN_DIRECTORY as string;
}
