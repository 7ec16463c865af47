import { beforeAll, expect, test } from "vitest";
import { ManagedProcess } from "../support/child-process.ts";
import { targets } from "./targets.ts";

const inputCount = 400;
let output = "";

// The fuzzer runs in a child process, because a heap limit applies to a whole process.
beforeAll(async () => {
  const env = { NODE_OPTIONS: "--max-old-space-size=256" };
  const child = ManagedProcess.spawnTypeScript(
    new URL("./main.ts", import.meta.url),
    ["--seed=1", `--inputs=${inputCount}`],
    {
      env,
    },
  );
  await child.exited;
  output = child.output;
});

test.each([...targets.keys()])(
  "the %s parser returns a result or a readable error for each generated input, in bounded time and memory",
  (targetName) => {
    expect(output).toContain(`\n${targetName}: ${inputCount} inputs passed\n`);
  },
);
