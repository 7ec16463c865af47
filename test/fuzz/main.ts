import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { createContext, Script } from "node:vm";
import * as fc from "fast-check";
import { getErrorMessage } from "#internal";
import type { FuzzTarget } from "./inputs.ts";
import { targets } from "./targets.ts";

const usage = `Usage: pnpm fuzz [target...] [--inputs 20000] [--seed 1234]\nTargets: ${[...targets.keys()].join(", ")}`;

/** The timeout for one input. Parsers are synchronous, so only the `timeout` option of `node:vm` can interrupt them. */
const inputTimeoutMs = 10_000;
const verifyScript = new Script("verifyInput()");
const context = createContext({ verifyInput() {} });

function parseArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      inputs: { type: "string", default: "20000" },
      seed: { type: "string", default: String(randomInt(1_000_000)) },
    },
  });
  if (!/^[1-9]\d{0,8}$/.test(values.inputs)) {
    throw new Error(`Invalid --inputs "${values.inputs}": expected a positive integer of at most 9 digits.`);
  }
  if (!/^\d{1,9}$/.test(values.seed)) {
    throw new Error(`Invalid --seed "${values.seed}": expected a non-negative integer of at most 9 digits.`);
  }
  const unknownTargetName = positionals.find((name) => !targets.has(name));
  if (unknownTargetName !== undefined) throw new Error(`Unknown target ${JSON.stringify(unknownTargetName)}.`);
  const targetNames = positionals.length > 0 ? positionals : [...targets.keys()];
  return { targetNames, numRuns: Number(values.inputs), seed: Number(values.seed) };
}

let settings: ReturnType<typeof parseArguments>;
try {
  settings = parseArguments();
} catch (error) {
  console.error(`${getErrorMessage(error)}\n${usage}`);
  process.exit(2);
}

const { targetNames, numRuns, seed } = settings;
console.log(`Fuzzing with --seed ${seed}`);
for (const targetName of targetNames) {
  const { inputs, verify } = targets.get(targetName) as FuzzTarget;
  const property = fc.property(inputs, (input) => {
    context.verifyInput = () => verify(input);
    verifyScript.runInContext(context, { timeout: inputTimeoutMs });
  });
  try {
    await fc.assert(property, { seed, numRuns });
    console.log(`${targetName}: ${numRuns} inputs passed`);
  } catch (error) {
    console.log(
      `${targetName}: ${getErrorMessage(error).slice(0, 1200)}\n${getErrorMessage((error as Error).cause).slice(0, 1200)}`,
    );
    process.exitCode = 1;
  }
}
