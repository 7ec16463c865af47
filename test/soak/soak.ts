import { setTimeout as sleep } from "node:timers/promises";
import type { Endpoint } from "waybill";
import { type TransportFixture, waitUntil } from "#testing";
import { spawnConsumer } from "../faults/spawn-consumer.ts";
import { createSeededRandom, cycleShuffled } from "../support/seeded-random.ts";
import { LoadGenerator, type MessageStream, type Phase } from "./load-generator.ts";
import {
  countOpenFiles,
  evaluateLowerBound,
  evaluateUpperBound,
  measureResourceUsage,
  type ThresholdResult,
} from "./resource-thresholds.ts";
import type { FaultInjector, SoakEnvironment } from "./soak-environment.ts";

export interface SoakOptions {
  readonly durationMs: number;
  /** Determines the order and duration of the faults. */
  readonly seed: number;
  logProgress(line: string): void;
}

export interface SoakResult {
  readonly streams: readonly MessageStream[];
  readonly failedCount: number;
  readonly thresholds: readonly ThresholdResult[];
}

/** Runs the warm-up, baseline, fault injection and recovery phases, and compares recovery metrics with the baseline. */
export async function runSoakTest(
  fixture: TransportFixture,
  environment: SoakEnvironment,
  options: SoakOptions,
): Promise<SoakResult> {
  const { durationMs, logProgress } = options;
  const initialFileCount = countOpenFiles();
  const loadGenerator = new LoadGenerator(fixture);
  const stableReplica = await loadGenerator.startReplica({ hasNonDurableSubscriptions: true });
  let restartableReplica = await loadGenerator.startReplica();
  const sender = await fixture.startSender();

  // A timeout is ignored here, because the ledgers report the unhandled messages as lost.
  const waitUntilDrained = () =>
    fixture
      .waitUntil("every guaranteed message is handled", () =>
        loadGenerator.streams.every(({ isGuaranteed, ledger }) => !isGuaranteed || ledger.outstanding === 0),
      )
      .catch(() => {});

  const getTableSizeMb = async () => ((await environment.getTableBytes?.()) ?? 0) / 2 ** 20;

  const runFaultFreePhase = async (phase: Phase, durationFraction: number) => {
    await fixture.waitUntil("both replicas are healthy", () =>
      [stableReplica, restartableReplica].every((replica) => replica.health().healthy),
    );
    logProgress(phase);
    const [startedAt, initialCpuUsage] = [performance.now(), process.cpuUsage()];
    const signal = AbortSignal.timeout(Math.round(durationMs * durationFraction));
    const streams = await loadGenerator.run(sender, phase, signal);
    const handledCount = streams.reduce((sum, { ledger }) => sum + ledger.totals().handled, 0);
    const deliveryRate = (handledCount * 1000) / (performance.now() - startedAt);
    const { user, system } = process.cpuUsage(initialCpuUsage);
    await waitUntilDrained();
    const tableSizeMb = await getTableSizeMb();
    const cpuPerDeliveryUs = (user + system) / handledCount;
    return { ...(await measureResourceUsage()), deliveryRate, cpuPerDeliveryUs, tableSizeMb };
  };

  const restartReplica = async (faultDurationMs: number, stopTimeoutMs?: number) => {
    await fixture.stopEndpoint(restartableReplica, stopTimeoutMs);
    await sleep(faultDurationMs / 4);
    restartableReplica = await loadGenerator.startReplica();
  };

  await runFaultFreePhase("warm-up", 0.1);
  const baseline = await runFaultFreePhase("baseline", 0.15);

  logProgress("fault injection");
  const faultPhaseController = new AbortController();
  const worker = await startWorker(fixture, environment, loadGenerator, sender, faultPhaseController.signal);
  const faultInjectors: Record<string, FaultInjector> = {
    ...environment.faultInjectors,
    ...worker?.faultInjectors,
    "restart replica": (faultDurationMs) => restartReplica(faultDurationMs),
    "abort replica": (faultDurationMs) => restartReplica(faultDurationMs, 0),
  };
  const tableSizesMb = [baseline.tableSizeMb];
  const loadPromise = loadGenerator.run(sender, "fault injection", faultPhaseController.signal);
  try {
    for await (const _ of injectFaults(faultInjectors, durationMs * 0.6, options)) {
      tableSizesMb.push(await getTableSizeMb());
    }
  } finally {
    faultPhaseController.abort();
    await Promise.all([loadPromise, worker?.loadPromise]);
    await waitUntilDrained();
    await worker?.kill();
  }

  const recovery = await runFaultFreePhase("recovery", 0.15);
  const failedCount = (await stableReplica.failedMessages.list()).length;
  await Promise.all([stableReplica, restartableReplica, sender].map((endpoint) => fixture.stopEndpoint(endpoint)));
  const evaluateOpenFiles = () =>
    evaluateUpperBound("open files after shutdown", initialFileCount, countOpenFiles(), 1, 4);
  await waitUntil("the open file count is within its bound", () => evaluateOpenFiles().isWithinBound, 15_000).catch(
    () => {},
  );
  // Table size fluctuates between vacuums, so its baseline is the peak in the first half of fault injection.
  const peakTableSizeMb = Math.max(...tableSizesMb.slice(0, Math.ceil(tableSizesMb.length / 2)));
  const thresholds = [
    evaluateUpperBound("heap (MB)", baseline.heapMb, recovery.heapMb, 1.1, 8),
    evaluateUpperBound("active handles and timers", baseline.handleCount, recovery.handleCount, 1.25, 10),
    evaluateOpenFiles(),
    evaluateLowerBound("deliveries per second", baseline.deliveryRate, recovery.deliveryRate, 0.6),
    evaluateUpperBound("CPU time per delivery (µs)", baseline.cpuPerDeliveryUs, recovery.cpuPerDeliveryUs, 2, 0),
  ];
  if (environment.getTableBytes) {
    thresholds.push(evaluateUpperBound("table size (MB)", peakTableSizeMb, recovery.tableSizeMb, 1.4, 16));
  }
  return { streams: loadGenerator.streams, failedCount, thresholds };
}

/**
 * Injects faults sequentially until `durationMs` has elapsed and each fault has occurred at least once.
 * Yields before each fault, while no fault is active.
 */
async function* injectFaults(
  faultInjectors: Record<string, FaultInjector>,
  durationMs: number,
  { seed, logProgress }: SoakOptions,
) {
  const random = createSeededRandom(seed);
  const injectorEntries = Object.entries(faultInjectors);
  const faultSequence = cycleShuffled(injectorEntries, random);
  const deadline = performance.now() + durationMs;
  for (let faultCount = 0; faultCount < injectorEntries.length || performance.now() < deadline; faultCount++) {
    const [faultName, injectFault] = faultSequence.next().value;
    await sleep(1000 + random() * 2000);
    yield;
    logProgress(faultName);
    await injectFault(200 + random() * 3000);
  }
}

/** Starts a consumer process that can be killed, and sends commands to it until `signal` aborts. */
async function startWorker(
  fixture: TransportFixture,
  { consumerConnection }: SoakEnvironment,
  loadGenerator: LoadGenerator,
  sender: Endpoint,
  signal: AbortSignal,
) {
  if (!consumerConnection) return undefined;
  const [Job, to] = [fixture.createMessageClass("Job"), fixture.getEndpointName("worker")];
  const ledger = loadGenerator.addStream("fault injection", "commands to a process that is killed", true);
  const consumerOptions = { ...consumerConnection, endpointName: to, wireName: fixture.getWireName("Job") };
  const startProcess = () => spawnConsumer(consumerOptions, ledger).waitUntilReady(/^started$/m);
  let child = await startProcess();
  const runSendLoop = async () => {
    while (!signal.aborted) {
      const sendPromises = Array.from({ length: 10 }, () =>
        ledger.send((sequence) => sender.send(new Job(`${sequence}`), { to })),
      );
      await Promise.all([...sendPromises, sleep(50)]);
    }
  };
  const killAndRestart: FaultInjector = async () => {
    await child.kill();
    child = await startProcess();
  };
  return { faultInjectors: { "kill consumer": killAndRestart }, loadPromise: runSendLoop(), kill: () => child.kill() };
}
