import type { Durability, Link, LinkContext, QueueTopology, StorageGuarantees, Traits, Transport } from "waybill";
import { getMaxPayloadBytes } from "./codec.ts";
import { SqsLink, settleLimits } from "./link.ts";
import { type SqsOptions, type SqsSettings, validateOptions } from "./options.ts";
import { ResourceNames } from "./topology/names.ts";
import { getProvisioningPlan } from "./topology/provisioning-plan.ts";

const sqsLimitBytes = 1024 * 1024;
const snsLimitBytes = 256 * 1024;

/** Amazon SQS standard queues, with SNS for events. */
export class SqsTransport implements Transport {
  readonly name: string = "Amazon SQS";
  readonly lookingCost: string =
    "SQS cannot peek, so each message is invisible to consumers until browsing ends. Every 10 messages cost two billed requests.";
  readonly traits: Traits;
  readonly #settings: SqsSettings;

  constructor(options: SqsOptions = {}) {
    this.#settings = validateOptions(options);
    this.traits = {
      expressQueue: false,
      delays: "stepped",
      filtering: "coarse",
      maxMessageBytes: { queue: getMaxPayloadBytes(sqsLimitBytes), topic: getMaxPayloadBytes(snsLimitBytes) },
      // The SNS limit is used for queues too: SQS bills each 64 KiB as a request, so a larger batch would save nothing.
      send: { count: 10, bytes: getMaxPayloadBytes(snsLimitBytes), parallel: 16 },
      settle: settleLimits,
      receive: { count: 10, parallel: 16, maxHeld: 1000, waitMs: this.#settings.longPollMs },
    };
  }

  storage(durability: Durability): StorageGuarantees {
    return {
      mapping: "a message in a standard queue",
      ignored: durability === "express",
      survivesRestart: true,
      survivesCrash: true,
      notes: [
        "SQS deletes a message after 14 days, its maximum retention period. This also applies to the error queue.",
      ],
    };
  }

  plan(topology: readonly QueueTopology[]): readonly string[] {
    return getProvisioningPlan(topology, new ResourceNames(this.#settings.prefix));
  }

  connect(context: LinkContext): Promise<Link> {
    return SqsLink.connect(this.#settings, context);
  }
}
