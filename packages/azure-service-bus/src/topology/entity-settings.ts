import type { QueueProperties } from "@azure/service-bus";
import { type Queue, WaybillError } from "waybill";
import { maxLockMs, type ServiceBusSettings } from "../options.ts";
import { getQueuePath } from "./names.ts";

/** `autoDeleteOnIdle` of an instance's entities: the minimum that the service allows. */
export const instanceIdleTimeoutMs: number = 5 * 60_000;

/** Durations of at least 100 years count as unlimited. The service reports an unset duration as about 29,000 years. */
const unlimitedThresholdMs = 100 * 365 * 86_400_000;

export interface EntitySettings {
  readonly lockDuration?: string;
  readonly maxDeliveryCount?: number;
  readonly maxSizeInMegabytes?: number;
  readonly maxMessageSizeInKilobytes?: number;
  readonly autoDeleteOnIdle?: string;
  readonly forwardTo?: string;
}

export function getTopicSettings({ emulator, maxMessageBytes }: ServiceBusSettings): EntitySettings {
  const kilobytes = Math.ceil(maxMessageBytes / 1024);
  return {
    ...(!emulator && { maxSizeInMegabytes: 5120 }),
    ...(kilobytes > 1024 && { maxMessageSizeInKilobytes: kilobytes }),
  };
}

export function getQueueSettings(queue: Queue, settings: ServiceBusSettings): EntitySettings {
  return { ...getReceiveSettings(queue, settings), ...getTopicSettings(settings) };
}

/** An instance subscription does not forward: a forwarding subscription is never idle, so it would survive a crash. */
export function getSubscriptionSettings(queue: Queue, settings: ServiceBusSettings): EntitySettings {
  return {
    ...getReceiveSettings(queue, settings),
    ...(queue.role !== "instance" && { forwardTo: getQueuePath(queue) }),
  };
}

function getReceiveSettings({ role }: Queue, { lockMs }: ServiceBusSettings): EntitySettings {
  return {
    // A replay keeps the messages that it skips locked, and no consumer waits for an error queue's messages.
    lockDuration: formatDuration(role === "error" ? maxLockMs : lockMs),
    maxDeliveryCount: 2 ** 31 - 1,
    ...(role === "instance" && { autoDeleteOnIdle: formatDuration(instanceIdleTimeoutMs) }),
  };
}

/** Throws for settings that could lose messages or prevent receiving. Accepts any other difference. */
export function validateEntity(
  entityDescription: string,
  actual: Partial<QueueProperties>,
  expected: EntitySettings,
  isEmulator: boolean,
): void {
  const { requiresSession, enableExpress, forwardTo, autoDeleteOnIdle, defaultMessageTimeToLive: ttl } = actual;
  const forwardPath = forwardTo?.replace(/^\w+:\/\/[^/]+\//, "").toLowerCase() || undefined;
  // Microsoft's emulator caps every TTL at one hour.
  const dropsExpiredMessages =
    parseDurationMs(ttl) < unlimitedThresholdMs && !actual.deadLetteringOnMessageExpiration && !isEmulator;
  const differences = [
    requiresSession && "requiresSession is true, not false",
    enableExpress && "enableExpress is true, not false",
    forwardPath !== expected.forwardTo &&
      `forwardTo is ${forwardPath ?? "unset"}, not ${expected.forwardTo ?? "unset"}`,
    !expected.autoDeleteOnIdle &&
      parseDurationMs(autoDeleteOnIdle) < unlimitedThresholdMs &&
      `autoDeleteOnIdle is ${autoDeleteOnIdle}, not unset`,
    dropsExpiredMessages && `defaultMessageTimeToLive is ${ttl}, not unset, and expired messages are not dead-lettered`,
  ].filter(Boolean);
  if (differences.length === 0) return;
  const message = `The Service Bus ${entityDescription} exists with incompatible settings: ${differences.join("; ")}. Change the settings, or use a different name.`;
  throw new WaybillError("topology-mismatch", message);
}

function formatDuration(milliseconds: number): string {
  return `PT${milliseconds / 1000}S`;
}

/**
 * Parses an ISO 8601 duration. Returns `Infinity` if `duration` is absent, invalid or has calendar units. Does not use
 * `Temporal`, which some builds of Node 26 omit, including conda-forge's.
 */
export function parseDurationMs(duration: string | undefined): number {
  const match = /^P(?=.)(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?)?$/.exec(duration ?? "");
  if (match === null) return Infinity;
  const [days = 0, hours = 0, minutes = 0, seconds = 0] = match.slice(1).map((component) => Number(component ?? 0));
  return Math.round((((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000);
}
