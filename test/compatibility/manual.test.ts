import { beforeAll, describe, test } from "vitest";
import { type CompiledBlocks, compileBlocks } from "../docs/compile-blocks.ts";
import type { CodeBlock } from "../docs/pages.ts";
import { readFixture, releasedVersion } from "./read-fixture.ts";

// The last entry is examples/sqlite-transport.ts, which the manual tells users to copy.
const blocks = readFixture<CodeBlock[]>("manual");

describe(`the examples in the manual of ${releasedVersion}`, { concurrent: true, timeout: 300_000 }, () => {
  let compiledBlocks: CompiledBlocks;
  beforeAll(async () => {
    compiledBlocks = await compileBlocks(blocks);
  });

  for (const block of blocks) {
    const isRunnable = block.label === "ts";
    const expectedResult = isRunnable ? "compiles and runs" : "compiles";
    test(`${block.location} ${expectedResult} against the packed package`, async ({ expect }) => {
      expect(compiledBlocks.getErrors(block)).toEqual([]);
      if (isRunnable) await compiledBlocks.run(block);
    });
  }
});
