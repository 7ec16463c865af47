import type {
  Durability,
  Link,
  LinkContext,
  Queue,
  QueueTopology,
  StorageGuarantees,
  Traits,
  Transport,
} from "waybill";
import type { QueueManager } from "../queue-manager.ts";
import { MqLink } from "./link.ts";
import { type MqTransportOptions, validateOptions } from "./options.ts";
import { getStorageGuarantees } from "./storage-guarantees.ts";
import { getProvisioningPlan } from "./topology.ts";

function createTraits(maxBytes: number): Traits {
  return {
    expressQueue: false,
    delays: "native",
    filtering: "exact",
    maxMessageBytes: { queue: maxBytes, topic: maxBytes },
    send: { count: 1024, parallel: 1 },
    settle: { count: 1024, parallel: 1 },
    receive: { count: 1024, parallel: 1, maxHeld: 4096, waitMs: 0, poll: { minMs: Infinity, maxMs: Infinity } },
  };
}

/** Connects endpoints to an emulated queue manager, using only its client API. */
export class MqTransport implements Transport {
  readonly name: string = "IBM MQ emulator";
  readonly queueManager: QueueManager;
  #traits: Traits;

  constructor(options: MqTransportOptions) {
    this.queueManager = validateOptions(options).queueManager;
    this.#traits = createTraits(this.queueManager.maxMessageBytes);
  }

  /** The size limit tracks the queue manager's `MAXMSGL`, which a script can change at any time. */
  get traits(): Traits {
    const { maxMessageBytes } = this.queueManager;
    if (this.#traits.maxMessageBytes.queue !== maxMessageBytes) this.#traits = createTraits(maxMessageBytes);
    return this.#traits;
  }

  storage(durability: Durability, queue?: Queue): StorageGuarantees {
    return getStorageGuarantees(this.queueManager, durability, queue);
  }

  plan(topology: readonly QueueTopology[]): readonly string[] {
    return getProvisioningPlan(topology);
  }

  async connect(_context: LinkContext): Promise<Link> {
    return new MqLink(this.queueManager);
  }
}
