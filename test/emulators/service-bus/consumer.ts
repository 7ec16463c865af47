import rhea, { type Delivery, type EventContext, type Sender } from "rhea";
import type { DispositionWriter } from "./disposition-writer.ts";
import type { Entity } from "./entity.ts";
import { catchServiceBusError, errors, ServiceBusError } from "./errors.ts";
import type { MessageStore } from "./message-store.ts";
import type { OperationCounter } from "./operation-counter.ts";
import { encodeForDelivery } from "./stored-message.ts";

/** Sender fields that rhea's type declarations omit. */
interface FlowState {
  credit: number;
  delivery_count: number;
  issue_flow: boolean;
  _get_drain(): boolean;
  session: {
    outgoing: { next_delivery_id: number; next_pending_delivery: number; transfer_window(): number };
  };
}

/** A client's peek-lock link. Its locks survive closing the link, but not closing the connection. */
export class Consumer {
  readonly entity: Entity;
  readonly #link: Sender;
  readonly #flow: FlowState;
  readonly #store: MessageStore;
  readonly #operationCounter: OperationCounter;
  readonly #dispositionWriter: DispositionWriter;
  readonly #lockTokens = new WeakMap<Delivery, string>();

  constructor(
    link: Sender,
    source: { entity: Entity; store: MessageStore },
    operationCounter: OperationCounter,
    dispositionWriter: DispositionWriter,
  ) {
    this.entity = source.entity;
    this.#link = link;
    this.#flow = link as unknown as FlowState;
    this.#store = source.store;
    this.#operationCounter = operationCounter;
    this.#dispositionWriter = dispositionWriter;
    const store = this.#store;
    link.on("sender_flow", () => this.entity.recordActivity());
    link.on("sender_draining", () => this.#drain());
    link.on("accepted", (context) => this.#settle(context, (token) => store.complete(token)));
    link.on("modified", (context) =>
      this.#settle(context, (token, state) => {
        if (state.undeliverable_here) throw errors.createNotAllowedError("The emulator does not support deferral.");
        store.abandon(token);
      }),
    );
    link.on("rejected", (context) =>
      this.#settle(context, (token, state) => store.deadLetter(token, state.error?.info?.DeadLetterReason ?? "")),
    );
  }

  /** Delivers one message. Returns false if no message is available, or the link is closed or has no capacity. */
  deliver(): boolean {
    const { credit, session } = this.#flow;
    // rhea decrements the credit and the session window only when it writes a transfer.
    const unwrittenCount = session.outgoing.next_delivery_id - session.outgoing.next_pending_delivery;
    const hasCapacity = Math.min(credit, session.outgoing.transfer_window()) > unwrittenCount;
    if (!hasCapacity || !this.#link.is_open() || !this.#link.sendable()) return false;
    const lock = this.#store.lockNext(this.#link.connection);
    if (!lock) return false;
    this.#operationCounter.record("deliver");
    this.#lockTokens.set(
      this.#link.send(encodeForDelivery(lock.message, lock.expiresAt), toDeliveryTag(lock.token), 0),
      lock.token,
    );
    return true;
  }

  #settle(
    { delivery }: EventContext,
    applyOutcome: (token: string, state: NonNullable<Delivery["remote_state"]>) => void,
  ) {
    if (!delivery) return;
    this.#operationCounter.record("settle");
    const result = catchServiceBusError(() =>
      applyOutcome(this.#lockTokens.get(delivery) ?? "", delivery.remote_state ?? {}),
    );
    this.#dispositionWriter.settle(delivery, result instanceof ServiceBusError ? result : undefined);
  }

  /** rhea sends no drain response if the last delivery consumed the credit, but the SDK waits for one. */
  #drain(): void {
    while (this.deliver());
    const flow = this.#flow;
    flow.issue_flow = true;
    flow._get_drain = () => {
      flow.delivery_count += flow.credit;
      flow.credit = 0;
      return true;
    };
  }
}

/** Returns the lock token in the byte order of a .NET GUID. */
function toDeliveryTag(token: string): Buffer {
  const tag = rhea.string_to_uuid(token);
  tag.subarray(0, 4).reverse();
  tag.subarray(4, 8).swap16();
  return tag;
}
