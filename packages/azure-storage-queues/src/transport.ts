import type { Durability, Link, LinkContext, QueueTopology, StorageGuarantees, Traits, Transport } from "waybill";
import { maxEnvelopeBytes } from "./codec.ts";
import { maxMessagesPerReceive, StorageLink, settleLimits } from "./link.ts";
import { type AzureStorageQueuesOptions, type StorageSettings, validateOptions } from "./options.ts";
import { getProvisioningPlan } from "./topology/provisioning-plan.ts";

/** Azure Storage Queues, with a table for subscriptions. */
export class AzureStorageQueuesTransport implements Transport {
  readonly name: string = "Azure Storage Queues";
  readonly lookingCost: string =
    "Storage Queues cannot peek beyond 32 messages, so each message is invisible to consumers until browsing ends, and costs about one billed request.";
  readonly traits: Traits;
  readonly #settings: StorageSettings;

  constructor(options: AzureStorageQueuesOptions) {
    this.#settings = validateOptions(options);
    const maxMs = this.#settings.maxPollMs;
    this.traits = {
      expressQueue: false,
      delays: "stepped",
      filtering: "exact",
      maxMessageBytes: { queue: maxEnvelopeBytes, topic: maxEnvelopeBytes },
      // Each message is a separate request. The events of a batch share one subscriber lookup.
      send: { count: 16, parallel: 4 },
      settle: settleLimits,
      receive: {
        count: maxMessagesPerReceive,
        parallel: 4,
        maxHeld: 512,
        waitMs: 0,
        poll: { minMs: Math.min(25, maxMs), maxMs },
      },
    };
  }

  storage(durability: Durability): StorageGuarantees {
    return {
      mapping: "a message in a storage queue",
      ignored: durability === "express",
      survivesRestart: true,
      survivesCrash: true,
    };
  }

  plan(topology: readonly QueueTopology[]): readonly string[] {
    return getProvisioningPlan(topology, this.#settings.tableName, this.#settings.prefix);
  }

  connect(context: LinkContext): Promise<Link> {
    return StorageLink.connect(this.#settings, context);
  }
}
