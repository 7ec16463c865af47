import type { Durability, Link, LinkContext, QueueTopology, StorageGuarantees, Traits, Transport } from "waybill";
import { withTimeout } from "#internal";
import { ServiceBusLink } from "./link.ts";
import {
  type AzureServiceBusOptions,
  type ServiceBusSettings,
  standardTierMaxMessageBytes,
  validateOptions,
} from "./options.ts";
import { getProvisioningPlan } from "./topology/provisioning-plan.ts";

/** Reserved for native fields and broker annotations, and on the topic also for the routing properties. */
const queueOverheadBytes = 2048;
const topicOverheadBytes = 6144;

const connectTimeoutMs = 30_000;

/** Azure Service Bus, on the Standard or Premium tier. Express messages are stored like durable messages. */
export class AzureServiceBusTransport implements Transport {
  readonly name: string = "Azure Service Bus";
  readonly traits: Traits;
  readonly #settings: ServiceBusSettings;

  constructor(options: AzureServiceBusOptions) {
    this.#settings = validateOptions(options);
    const { maxMessageBytes } = this.#settings;
    this.traits = {
      expressQueue: false,
      delays: "native",
      filtering: "exact",
      maxMessageBytes: { queue: maxMessageBytes - queueOverheadBytes, topic: maxMessageBytes - topicOverheadBytes },
      send: { count: 250, bytes: standardTierMaxMessageBytes, parallel: 8 },
      settle: { count: 1000, parallel: 16 },
      receive: { count: 1000, parallel: 1, maxHeld: 1000, waitMs: Infinity },
    };
  }

  storage(durability: Durability): StorageGuarantees {
    const { emulator } = this.#settings;
    return {
      mapping: "a message",
      ignored: durability === "express",
      survivesRestart: !emulator,
      survivesCrash: !emulator,
      ...(emulator && { notes: ["Microsoft's emulator retains a message for at most one hour."] }),
    };
  }

  plan(topology: readonly QueueTopology[]): readonly string[] {
    return getProvisioningPlan(topology, this.#settings);
  }

  async connect(context: LinkContext): Promise<Link> {
    await using cleanup = new AsyncDisposableStack();
    const link = cleanup.adopt(new ServiceBusLink(this.#settings, context), (failedLink) => failedLink.close());
    await withTimeout(link.verifyConnection(), connectTimeoutMs, "Connecting to Service Bus");
    cleanup.move();
    return link;
  }
}
