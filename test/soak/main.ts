import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { getErrorMessage } from "#internal";
import { TransportFixture } from "#testing";
import { brokerNames } from "../brokers/launcher.ts";
import { runSoakTest, type SoakResult } from "./soak.ts";
import { createSoakEnvironment, emulatorNames } from "./soak-environment.ts";

const usage = `Usage: pnpm soak <transport> [--duration 10m] [--seed 1234] [--packing]
Transports: ${[...emulatorNames, ...brokerNames].join(", ")}`;

function parseArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      duration: { type: "string", default: "10m" },
      seed: { type: "string", default: String(randomInt(1_000_000)) },
      packing: { type: "boolean", default: false },
    },
  });
  const [transportName] = positionals;
  if (transportName === undefined || positionals.length > 1) {
    throw new Error(`Expected one transport name, but received ${positionals.length}.`);
  }
  const [, amount, unit] = values.duration.match(/^([1-9]\d{0,3})([sm])$/) ?? [];
  if (!amount)
    throw new Error(
      `Invalid --duration "${values.duration}": expected 1 to 9999 seconds or minutes, such as 90s or 10m.`,
    );
  if (!/^\d{1,15}$/.test(values.seed))
    throw new Error(`Invalid --seed "${values.seed}": expected a non-negative integer of at most 15 digits.`);
  const durationMs = Number(amount) * (unit === "m" ? 60_000 : 1000);
  return { transportName, durationMs, seed: Number(values.seed), packing: values.packing };
}

/** Prints the result tables, and returns a description of each failure. */
function reportResult({ streams, failedCount, thresholds }: SoakResult): string[] {
  const failures = failedCount > 0 ? [`${failedCount} messages moved to the error queue`] : [];
  const streamRows: Record<string, object> = {};
  for (const { phase, name, ledger, isGuaranteed } of streams) {
    const { accepted, rejected, handled, duplicates, lost, phantoms } = ledger.totals();
    const title = `${phase}, ${name}`;
    if (phase === "fault injection") {
      streamRows[name] = { accepted, rejected, handled, duplicates, lost, "loss allowed": !isGuaranteed };
    }
    if (isGuaranteed && lost > 0) {
      failures.push(`${title}: ${lost} messages were lost, such as ${ledger.lost().slice(0, 5).join(", ")}`);
    }
    if (handled === 0) failures.push(`${title}: no message was handled`);
    if (phantoms > 0) failures.push(`${title}: ${phantoms} messages were handled after a definite send failure`);
  }
  console.table(streamRows);

  const metricRows: Record<string, object> = {};
  for (const { name, baseline, actual, bound, isWithinBound } of thresholds) {
    const row = { baseline: Math.round(baseline), actual: Math.round(actual), bound: Math.round(bound) };
    metricRows[name] = row;
    if (!isWithinBound) failures.push(`${name}: ${row.actual} violates the bound of ${row.bound}`);
  }
  console.table(metricRows);
  return failures;
}

let settings: ReturnType<typeof parseArguments>;
try {
  settings = parseArguments();
} catch (error) {
  console.error(`${getErrorMessage(error)}\n${usage}`);
  process.exit(2);
}

const { transportName, durationMs, seed, packing } = settings;
console.log(`Running the soak test on ${transportName} for about ${durationMs / 1000} s with --seed ${seed}`);
const environment = await createSoakEnvironment(transportName, packing);
const startedAt = performance.now();
const logProgress = (line: string) =>
  console.log(`${((performance.now() - startedAt) / 1000).toFixed(1).padStart(7)} s  ${line}`);
try {
  const runTest = async (fixture: TransportFixture) => {
    const failures = reportResult(await runSoakTest(fixture, environment, { durationMs, seed, logProgress }));
    if (failures.length > 0) throw new Error(failures.join("\n"));
  };
  await TransportFixture.use(environment.transport, runTest, 120_000);
  console.log("Passed: no guaranteed message was lost, and every metric is within its bound.");
} catch (error) {
  console.error(`Failed with --seed ${seed}:\n${getErrorMessage(error)}`);
  process.exitCode = 1;
} finally {
  await environment.close();
}
