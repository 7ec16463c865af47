import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import type { Connection } from "../connection.ts";
import { ReceiverLink } from "./receiver-link.ts";

export interface StreamingReceiverListener {
  onMessage(message: ServiceBusReceivedMessage, receiverLink: ReceiverLink): void;
  onError(error: unknown): void;
}

/** A link that receives nothing for this long is assumed to have no deliveries in flight. */
const idleThresholdMs = 20;

/**
 * A receiver link on which the broker pushes messages, up to the link credit. The SDK grants `windowSize` credits
 * initially and one more whenever a message callback resolves, so callbacks stay pending until `grantCredit`.
 * `receiveMessages` is unsuitable: it waits a second to fill its batch, and then drains the credit in a round trip.
 */
export class StreamingReceiver {
  readonly receiverLink: ReceiverLink;
  readonly windowSize: number;
  /** The number of messages that the broker may still send. */
  credit: number;
  readonly #connection: Connection;
  readonly #pendingCallbacks: (() => void)[] = [];
  readonly #subscription: { close(): Promise<void> };
  /** Aborts the SDK's attempts to reopen the link. */
  readonly #stopController = new AbortController();
  #drainPromise: Promise<void> | undefined;

  constructor(connection: Connection, path: string, windowSize: number, listener: StreamingReceiverListener) {
    this.#connection = connection;
    this.receiverLink = new ReceiverLink(connection, path);
    this.windowSize = windowSize;
    this.credit = windowSize;
    const processMessage = (message: ServiceBusReceivedMessage): Promise<void> =>
      new Promise((resolve) => {
        this.credit = Math.max(this.credit - 1, 0);
        this.#pendingCallbacks.push(resolve);
        this.receiverLink.trackMessage(message);
        listener.onMessage(message, this.receiverLink);
      });
    const processError = async ({ error }: { error: unknown }): Promise<void> => {
      if (this.#stopController.signal.aborted) return;
      this.stop();
      listener.onError(error);
    };
    this.#subscription = this.receiverLink.receiver.subscribe(
      { processMessage, processError },
      { maxConcurrentCalls: windowSize, autoCompleteMessages: false, abortSignal: this.#stopController.signal },
    );
  }

  /** True if the link cannot use more credit until its oldest message is settled. */
  get isBlocked(): boolean {
    return this.receiverLink.remainingCapacity <= this.credit;
  }

  /** Grants up to `maxCount` credits. */
  grantCredit(maxCount: number): void {
    const grantedCallbacks = this.#pendingCallbacks.splice(
      0,
      Math.min(maxCount, this.receiverLink.remainingCapacity - this.credit),
    );
    this.credit += grantedCallbacks.length;
    for (const resolve of grantedCallbacks) resolve();
  }

  /** Drains the remaining credit, permanently. */
  revokeCredit(): Promise<void> {
    this.stop();
    this.#drainPromise ??= this.#drain();
    return this.#drainPromise;
  }

  stop(): void {
    this.#stopController.abort();
  }

  async close(): Promise<void> {
    // Drain first, or the broker would immediately redeliver a released message on this link.
    await this.revokeCredit();
    await this.receiverLink.close();
    for (const resolve of this.#pendingCallbacks.splice(0)) resolve();
  }

  async #drain(): Promise<void> {
    // The SDK closes a link whose drain takes 200 ms, and drops the deliveries in flight. Wait until a backlog has
    // consumed the credit or the link is idle.
    for (let previousCredit = Infinity; this.credit > 0 && this.credit < previousCredit;) {
      previousCredit = this.credit;
      await sleep(idleThresholdMs).then(() => setImmediate());
    }
    await this.#connection.executeCleanup(() => this.#subscription.close());
    this.credit = 0;
  }
}
