import {
  type Durability,
  type Link,
  type LinkContext,
  type Queue,
  type QueueTopology,
  type StorageGuarantees,
  storedDurably,
  type Traits,
  type Transport,
} from "waybill";
import { RabbitMqLink } from "./link.ts";
import { type RabbitMqOptions, type RabbitMqSettings, readOptions } from "./options.ts";
import { formatDeclaration } from "./topology/declaration.ts";
import { createDelayDeclarations, createDueBinding, delayLevelCount } from "./topology/delay-levels.ts";
import { getQueueName } from "./topology/names.ts";
import {
  createBindingDeclarations,
  createQueueDeclaration,
  eventExchangeDeclaration,
} from "./topology/queue-topology.ts";
import { getSubscriptionStorePlan, hasStoredBindings } from "./topology/subscription-store.ts";

const classicQueueNote =
  "A classic queue is not replicated and confirms before it syncs to disk, so a power failure can lose messages.";

/** Transport for RabbitMQ 4, using amqplib. */
export class RabbitMqTransport implements Transport {
  readonly name: string = "RabbitMQ";
  readonly lookingCost: string =
    "RabbitMQ cannot peek, so each message is received and stays unavailable to consumers until browsing ends.";
  readonly traits: Traits;
  readonly #settings: RabbitMqSettings;

  constructor(options: RabbitMqOptions) {
    this.#settings = readOptions(options);
    const { queueType, maxMessageBytes } = this.#settings;
    this.traits = {
      expressQueue: queueType === "quorum",
      delays: "stepped",
      filtering: "exact",
      maxMessageBytes: { queue: maxMessageBytes, topic: maxMessageBytes },
      send: { count: 512, bytes: 2 * 1024 * 1024, parallel: 32 },
      settle: { count: 4096, parallel: 4 },
      ackLingerMs: 15,
      receive: { count: 4096, parallel: 1, maxHeld: 2048, waitMs: Number.POSITIVE_INFINITY },
    };
  }

  storage(durability: Durability, queue?: Queue): StorageGuarantees {
    const { queueType } = this.#settings;
    const deliveryMode = durability === "durable" ? 2 : 1;
    const transient = { ignored: false, survivesRestart: false, survivesCrash: false };
    if (queue?.role === "instance") return { mapping: `delivery mode ${deliveryMode}, exclusive queue`, ...transient };
    if (!storedDurably(durability, queue)) return { mapping: "delivery mode 1, classic queue", ...transient };
    const mapping = `delivery mode 2, ${queueType} queue`;
    const persistent = { mapping, ignored: false, survivesRestart: true, survivesCrash: true };
    return queueType === "classic" ? { ...persistent, notes: [classicQueueNote] } : persistent;
  }

  plan(topology: readonly QueueTopology[]): readonly string[] {
    const { queueType } = this.#settings;
    const lines = [eventExchangeDeclaration, ...createDelayDeclarations(delayLevelCount - 1)].map(formatDeclaration);
    for (const { queue, bindings } of topology) {
      if (queue.role === "external") continue;
      const declarations = [
        createQueueDeclaration(queue, queueType),
        ...createBindingDeclarations(queue, queueType, bindings),
      ];
      if (queue.role === "input") declarations.push(createDueBinding(getQueueName(queue)));
      lines.push(...declarations.map(formatDeclaration));
      if (hasStoredBindings(queue)) lines.push(...getSubscriptionStorePlan(queue, queueType, bindings));
    }
    return lines;
  }

  connect(context: LinkContext): Promise<Link> {
    return RabbitMqLink.connect(this.#settings, context);
  }
}
