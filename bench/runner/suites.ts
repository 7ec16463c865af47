import { readdirSync } from "node:fs";
import type { Suite } from "../harness/suite.ts";

const suitesDirectory = new URL("../suites/", import.meta.url);

/** Each file directly in `suites/` is a suite, so helper modules must be in subdirectories. */
export function listSuiteNames(): string[] {
  const fileNames = readdirSync(suitesDirectory).filter((fileName) => fileName.endsWith(".ts"));
  return fileNames.map((fileName) => fileName.slice(0, -".ts".length)).sort();
}

export async function loadSuite(suiteName: string): Promise<Suite> {
  const module: { default: Suite } = await import(new URL(`${suiteName}.ts`, suitesDirectory).href);
  return module.default;
}
