import {
  configurationError,
  type Durability,
  durabilityReport,
  type EndpointConfiguration,
  Operator,
  type RestartGuarantees,
  type Transport,
  WaybillError,
} from "waybill";
import type { MsmqTransport } from "waybill/msmq";
import { getErrorMessage, getRestartGuarantees } from "#internal";
import { getQueueManager } from "../load/get-queue-manager.ts";
import { DrillEndpoints, hasSentinel, type ProbeGroup } from "./drill-endpoints.ts";
import type { DeliveryPath } from "./probe-messages.ts";

export type FaultType = keyof RestartGuarantees;

export interface DrillOptions {
  /** Stops the broker gracefully and starts it again. An emulator requires neither `restart` nor `crash`. */
  readonly restart?: (() => Promise<unknown>) | undefined;
  /** Kills the broker and starts it again. */
  readonly crash?: (() => Promise<unknown>) | undefined;
  /** The number of probes (test messages) for each combination of fault, durability and delivery path. Defaults to 100. */
  readonly count?: number | undefined;
  /** The timeout for reconnecting to the broker, and separately for receiving the probes. Defaults to 60,000. */
  readonly timeoutMs?: number | undefined;
  readonly onProgress?: ((step: string) => void) | undefined;
  /** Aborts the drill. An aborted drill still deletes its queues. */
  readonly signal?: AbortSignal | undefined;
}

/** The property names are also the keys of `waybill drill --json`. */
export interface DrillRow {
  readonly fault: FaultType;
  readonly durability: Durability;
  readonly by: DeliveryPath;
  /** The number of probes sent before the fault. */
  readonly sent: number;
  /** The expected result, according to the durability report. */
  readonly expected: "kept" | "lost";
  /** The number of probes that were sent before the fault and received after it. */
  readonly survived: number;
  /** Whether delivery resumed after the fault, and the actual result matches the expected result. */
  readonly agrees: boolean;
}

export interface DrillResult {
  readonly transport: string;
  readonly rows: readonly DrillRow[];
  /** Whether every row matches its expected result. */
  readonly agrees: boolean;
}

type FaultInjector = readonly [faultType: FaultType, injectFault: () => Promise<unknown>];

export const faultLabels: Readonly<Record<FaultType, string>> = {
  consumerRestart: "consumer restart",
  brokerRestart: "broker restart",
  brokerCrash: "crash",
};

/**
 * A fault-injection test of the broker that `configuration` uses: compares the messages that survive each fault with
 * the durability report. Uses only temporary queues.
 */
export async function drill(configuration: EndpointConfiguration, options: DrillOptions = {}): Promise<DrillResult> {
  const { count: probeCount = 100, timeoutMs = 60_000, onProgress, signal } = options;
  const { transport: transportName, transactions } = durabilityReport(configuration);
  const transport = configuration.settings.transport as Transport;
  const faultInjectors = getFaultInjectors(transport, options);
  const endpoints = new DrillEndpoints(transport, transactions, timeoutMs);
  const { storage } = durabilityReport(endpoints.consumerConfiguration);
  // If the broker is unreachable before any fault, fail immediately instead of retrying until the timeout.
  await (await Operator.connect(endpoints.consumerConfiguration)).close();
  const rows: DrillRow[] = [];
  const testFaults = async (): Promise<void> => {
    for (const [faultType, injectFault] of faultInjectors) {
      const shouldSurvive = ({ durability, deliveryPath }: ProbeGroup): boolean =>
        getRestartGuarantees(storage[durability], deliveryPath !== "non-durable subscription")[faultType];
      signal?.throwIfAborted();
      onProgress?.(`Sending probes for the ${faultLabels[faultType]}`);
      await endpoints.enqueueProbes(probeCount);
      signal?.throwIfAborted();
      onProgress?.(`Waiting for the ${faultLabels[faultType]}`);
      await injectFault();
      onProgress?.(`Counting the probes that survived the ${faultLabels[faultType]}`);
      await endpoints.receiveProbes(
        (group) => !shouldSurvive(group) || countSurvivingProbes(group) >= probeCount,
        signal,
      );
      rows.push(
        ...endpoints.probeGroups.map((group) => toDrillRow(faultType, group, probeCount, shouldSurvive(group))),
      );
    }
  };
  const [testResult] = await Promise.allSettled([testFaults()]);
  onProgress?.("Deleting the temporary queues");
  await endpoints.deleteQueues().catch((cause) => {
    const problem = getErrorMessage(testResult.status === "rejected" ? testResult.reason : cause);
    const suggestion = `Delete the queues whose names start with ${endpoints.consumerName}.`;
    throw new WaybillError("unavailable", `${problem} ${suggestion}`, { cause });
  });
  if (testResult.status === "rejected") throw testResult.reason;
  return { transport: transportName, rows, agrees: rows.every((row) => row.agrees) };
}

function countSurvivingProbes(group: ProbeGroup): number {
  return group.receivedNumbers.size - (hasSentinel(group) ? 1 : 0);
}

function toDrillRow(faultType: FaultType, group: ProbeGroup, sentCount: number, shouldSurvive: boolean): DrillRow {
  const survivedCount = countSurvivingProbes(group);
  return {
    fault: faultType,
    durability: group.durability,
    by: group.deliveryPath,
    sent: sentCount,
    expected: shouldSurvive ? "kept" : "lost",
    survived: survivedCount,
    // Without the sentinel, delivery has not resumed, so missing probes do not show that the fault lost them.
    agrees: hasSentinel(group) && survivedCount === (shouldSurvive ? sentCount : 0),
  };
}

function getFaultInjectors(transport: Transport, options: DrillOptions): FaultInjector[] {
  const { restart, crash } = options.restart || options.crash ? options : getEmulatorControls(transport);
  // The consumer is restarted for every fault, so `consumerRestart` has nothing more to inject.
  const faultInjectors: FaultInjector[] = [["consumerRestart", async () => {}]];
  if (restart) faultInjectors.push(["brokerRestart", restart]);
  if (crash) faultInjectors.push(["brokerCrash", crash]);
  return faultInjectors;
}

function getEmulatorControls(transport: Transport): Pick<DrillOptions, "restart" | "crash"> {
  const queueManager = getQueueManager(transport);
  if (queueManager) return { restart: () => queueManager.restart(), crash: () => queueManager.crash() };
  const { machine } = transport as Partial<MsmqTransport>;
  if (machine) return { restart: () => machine.restart() };
  throw configurationError(
    `The drill cannot restart ${transport.name} automatically. Specify a command with --restart or --crash.`,
  );
}
