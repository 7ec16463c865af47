import {
  type Delivery,
  type Envelope,
  eachEntrySync,
  type Failures,
  type NativeProperties,
  type Receiver,
  rawEnvelope,
  WaybillError,
} from "waybill";
import type { QueueHandle, UncommittedMessage } from "../client/queue-handle.ts";
import { getMqErrorOrRethrow } from "../errors/mq-error.ts";
import { toEnvelope, toNativeProperties } from "./codec.ts";

/** The queue manager that a delivery is read from, and whether its queue belongs to an external system. */
export interface DeliverySource {
  readonly queueManager: string;
  readonly external: boolean;
}

const descriptorBytes = 300;

/** Uses no object or array literal, which V8 would pretenure: each would keep its body alive in the old space. */
export class MqDelivery implements Delivery {
  readonly envelopes: readonly Envelope[];
  readonly redelivered: boolean;
  readonly bytes: number;
  readonly properties: NativeProperties | undefined;
  readonly uncommitted: UncommittedMessage;

  constructor(uncommitted: UncommittedMessage, { queueManager, external }: DeliverySource) {
    const { message } = uncommitted;
    const { body, messageId, persistent } = message;
    this.envelopes = toArray(
      external ? rawEnvelope(body, messageId, persistent ? "durable" : "express") : toEnvelope(message, queueManager),
    );
    this.redelivered = message.backoutCount > 0;
    this.bytes = body.length + descriptorBytes;
    this.properties = external ? toNativeProperties(message) : undefined;
    this.uncommitted = uncommitted;
  }
}

/** Equivalent to `Array.of`, which is slow enough to cost about 7% of the emulator's throughput. */
function toArray<T>(...items: T[]): T[] {
  return items;
}

/** Each message is retrieved in a separate unit of work, which ends when the message is settled. */
export class MqReceiver implements Receiver<MqDelivery> {
  readonly #handle: QueueHandle;
  readonly #source: DeliverySource;
  readonly #onClose: () => void;

  constructor(handle: QueueHandle, source: DeliverySource, onClose: () => void) {
    this.#handle = handle;
    this.#source = source;
    this.#onClose = onClose;
  }

  async receive(maxCount: number): Promise<readonly MqDelivery[]> {
    return this.#handle.hold(maxCount).map((uncommitted) => new MqDelivery(uncommitted, this.#source));
  }

  async settle(batch: readonly MqDelivery[], outcome: "ack" | "release"): Promise<Failures> {
    const settle = ({ uncommitted }: MqDelivery): void =>
      outcome === "ack" ? this.#handle.commit(uncommitted) : this.#handle.backout(uncommitted);
    return eachEntrySync(
      batch,
      settle,
      (cause) => new WaybillError("lock-lost", getMqErrorOrRethrow(cause).message, { cause }),
    );
  }

  async close(): Promise<void> {
    this.#handle.close();
    this.#onClose();
  }
}
