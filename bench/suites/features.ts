import { type BenchmarkSubject, getMedian, type Suite } from "../harness/index.ts";
import { startChildProcess } from "./api/child-process.ts";
import { type FeatureName, features } from "./features/features.ts";

interface RateSample {
  readonly featureRate: number;
  readonly baselineRate: number;
}

const programUrl = new URL("features/endpoint-process.ts", import.meta.url);
const warmUpMs = 600;
const sampleDurationMs = 50;

/** CPU speed varies by more than the overhead of most features, so each sample is paired with a baseline sample. */
function createSubject(enabledFeatures: readonly FeatureName[]): BenchmarkSubject {
  return async (run) => {
    const children = await Promise.all([
      startChildProcess(programUrl, enabledFeatures),
      startChildProcess(programUrl, []),
    ]);
    const [featureChild, baselineChild] = children;
    await Promise.all(children.map((child) => child.request(warmUpMs)));
    const samples: RateSample[] = [];
    while (samples.length < run.scale(30)) {
      samples.push({
        featureRate: await featureChild.request(sampleDurationMs),
        baselineRate: await baselineChild.request(sampleDurationMs),
      });
    }
    await Promise.all(children.map((child) => child.close()));
    return {
      relativeRate: getMedian(samples.map(({ featureRate, baselineRate }) => featureRate / baselineRate)),
      addedUs: getMedian(samples.map(({ featureRate, baselineRate }) => 1e6 / featureRate - 1e6 / baselineRate)),
      rate: getMedian(samples.map(({ featureRate }) => featureRate)),
    };
  };
}

const featureNames = Object.keys(features) as FeatureName[];

export default {
  title: "Feature overhead",
  description:
    "1,000 senders and an empty handler on the MQ emulator, where no broker masks a feature's cost. `inversify` " +
    "creates a handler with two singleton dependencies for each message. In `inversify-scoped`, one dependency is " +
    "request-scoped and references the handler context. `middleware` adds one incoming and one outgoing step, and " +
    "`zod` validates six fields in each direction. `opentelemetry` uses the real SDK and records every span and " +
    "metric. Each subject alternates 50 ms samples with a process that has no features, so `none` shows the " +
    "measurement error. A run is the median of 30 samples.",
  packages: ["inversify", "zod", "pino", "@opentelemetry/sdk-trace", "@opentelemetry/sdk-metrics"],
  benchmarks: [
    {
      name: "features",
      title: "Each feature alone, and all features together",
      subjects: {
        none: createSubject([]),
        ...Object.fromEntries(featureNames.map((name) => [name, createSubject([name])])),
        all: createSubject(featureNames.filter((name) => name !== "inversify")),
      },
      units: { relativeRate: "relative throughput", addedUs: "overhead, µs/msg" },
      targets: ["inversify", "inversify-scoped"].map((subject) => ({ subject, metric: "relativeRate", min: 0.9 })),
    },
  ],
} satisfies Suite;
