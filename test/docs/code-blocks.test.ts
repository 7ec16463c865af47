import { describe, expect, test } from "vitest";
import { type CompiledBlocks, compileBlocks } from "./compile-blocks.ts";
import { listPagePaths, parsePage, readPage } from "./pages.ts";

const blocks = listPagePaths()
  .flatMap((path) => readPage(path).blocks)
  .filter(({ label }) => /^(ts|typescript)/i.test(label));

// To test one page: vitest run docs -t docs/transports/msmq.md
describe("TypeScript in the manual", { concurrent: true, timeout: 300_000 }, () => {
  let compilePromise: Promise<CompiledBlocks> | undefined;

  for (const block of blocks) {
    test(`${block.location} ${block.label === "ts" ? "compiles and runs" : "compiles"}`, async ({ task, expect }) => {
      expect(["ts", "ts check"]).toContain(block.label);
      compilePromise ??= compileBlocks(blocks.filter((_, index) => task.suite?.tasks[index]?.mode !== "skip"));
      const compiledBlocks = await compilePromise;
      expect(compiledBlocks.getErrors(block)).toEqual([]);
      if (block.label === "ts") await compiledBlocks.run(block);
    });
  }
});

test("type errors and exceptions in code blocks are detected", {
  timeout: 300_000,
}, async () => {
  const markdown =
    '```ts check\nconst count: number = "1";\n```\n\n- In a list:\n  ```ts\n  throw new Error("Failure");\n  ```\n';
  const samples = parsePage("sample.md", markdown).blocks;
  expect(samples.map(({ location }) => location)).toEqual(["sample.md:1", "sample.md:6"]);
  const compiledBlocks = await compileBlocks(samples);
  expect(samples.map((sample) => compiledBlocks.getErrors(sample))).toEqual([[expect.stringContaining("TS2322")], []]);
  await expect(Promise.all(samples.slice(1).map(compiledBlocks.run))).rejects.toThrow("Failure");
});
