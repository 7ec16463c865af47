import { type Failures, type Queue, type Receiver, WaybillError } from "waybill";
import type { MsmqMachine } from "../emulator/msmq-machine.ts";
import type { MsmqReader } from "../emulator/queue-reader.ts";
import { type MsmqDelivery, toDelivery } from "./codec.ts";

export class MsmqReceiver implements Receiver<MsmqDelivery> {
  readonly #queue: Queue;
  readonly #machineName: string;
  readonly #reader: MsmqReader;
  readonly #onClose: () => void;

  constructor(machine: MsmqMachine, queue: Queue, wake: (() => void) | undefined, onClose: () => void) {
    this.#queue = queue;
    this.#machineName = machine.name;
    this.#reader = machine.openReader(queue.name, wake);
    this.#onClose = onClose;
  }

  async receive(maxCount: number): Promise<readonly MsmqDelivery[]> {
    return this.#reader.take(maxCount).map((message) => toDelivery(message, this.#queue, this.#machineName));
  }

  async settle(batch: readonly MsmqDelivery[], outcome: "ack" | "release"): Promise<Failures> {
    const failures = new Map<number, Error>();
    // Reverse iteration preserves the order, because each released message is inserted at the front of its queue.
    for (let index = batch.length - 1; index >= 0; index--) {
      const { message } = batch[index] as MsmqDelivery;
      if (outcome === "ack" ? this.#reader.commit(message) : this.#reader.abort(message)) continue;
      const reason = "its machine stopped, its queue was deleted or its receiver closed";
      const problem = `The lock on MSMQ message ${message.id} was lost: ${reason}`;
      failures.set(
        index,
        new WaybillError("lock-lost", `${problem}. If the message still exists, it will be redelivered.`),
      );
    }
    return failures;
  }

  async close(): Promise<void> {
    this.#reader.close();
    this.#onClose();
  }
}
