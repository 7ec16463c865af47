import {
  configurationError,
  type Durability,
  type EndpointRequirements,
  type Link,
  type LinkContext,
  type Queue,
  type QueueTopology,
  type StorageGuarantees,
  storedDurably,
  type Traits,
  type Transport,
} from "waybill";
import { validateOptionNames } from "#internal";
import { validateName } from "../emulator/address.ts";
import { maxMessageBytes } from "../emulator/message.ts";
import type { MsmqMachine } from "../emulator/msmq-machine.ts";
import { MsmqLink } from "./link.ts";
import { type MsmqSettings, type MsmqTransportOptions, parseConnectionString } from "./options.ts";
import { getProvisioningPlan } from "./topology.ts";
import { validateEndpoint } from "./validate-endpoint.ts";

/** The emulator calls `wake` when a message is available, so a receiver never polls on a timer. */
const pollIntervalMs = Number.POSITIVE_INFINITY;

const expressNote = "An express message survives a network outage, but not a restart of the machine that stores it.";
const expressRejectedNote =
  "This endpoint's queues are transactional, so an express message to or from it is rejected.";

/** Runs endpoints on an emulated MSMQ machine. An endpoint on another machine has the address `endpoint@machine`. */
export class MsmqTransport implements Transport {
  readonly name: string = "MSMQ emulator";
  readonly traits: Traits = {
    expressQueue: false,
    delays: "native",
    filtering: "exact",
    maxMessageBytes: { queue: maxMessageBytes, topic: maxMessageBytes },
    send: { count: 1000, parallel: 1 },
    settle: { count: 1000, parallel: 1 },
    receive: {
      count: 1000,
      parallel: 1,
      maxHeld: 10_000,
      waitMs: 0,
      poll: { minMs: pollIntervalMs, maxMs: pollIntervalMs },
    },
  };
  readonly machine: MsmqMachine;
  readonly #settings: MsmqSettings;

  constructor(options: MsmqTransportOptions) {
    if (typeof options?.machine?.openSender !== "function") {
      throw configurationError(
        'The option machine of MsmqTransport must be an MsmqMachine, such as new MsmqMachine("A").',
      );
    }
    validateOptionNames("MsmqTransport", options, ["machine", "connectionString"]);
    this.machine = options.machine;
    this.#settings = parseConnectionString(options.connectionString);
  }

  storage(durability: Durability, queue?: Queue): StorageGuarantees {
    const recoverable = storedDurably(durability, queue);
    const isPersistent = recoverable && queue?.role !== "instance";
    const notes = ["The emulator stores messages in memory, so none survives a process exit."];
    if (!recoverable) notes.push(this.#settings.useTransactionalQueues ? expressRejectedNote : expressNote);
    return {
      mapping: `Recoverable = ${recoverable}`,
      ignored: false,
      survivesRestart: isPersistent,
      survivesCrash: isPersistent,
      notes,
    };
  }

  check(endpoint: EndpointRequirements): void {
    validateName("endpoint", endpoint.name);
    validateEndpoint(endpoint, this.#settings);
  }

  plan(topology: readonly QueueTopology[]): readonly string[] {
    return getProvisioningPlan(topology, this.machine.name, this.#settings);
  }

  async connect(context: LinkContext): Promise<Link> {
    this.machine.assertRunning();
    return new MsmqLink(this.machine, this.#settings, context.endpoint);
  }
}
