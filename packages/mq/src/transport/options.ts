import { configurationError } from "waybill";
import { validateOptionNames } from "#internal";
import type { QueueManager } from "../queue-manager.ts";

export interface MqTransportOptions {
  /** The emulated queue manager that the endpoint connects to. */
  readonly queueManager: QueueManager;
}

export function validateOptions(options: MqTransportOptions): MqTransportOptions {
  if (typeof options?.queueManager?.connect !== "function") {
    throw configurationError(
      'MqTransport requires option queueManager. Pass { queueManager: new QueueManager("QM1") }.',
    );
  }
  validateOptionNames("MqTransport", options, ["queueManager"]);
  return options;
}
