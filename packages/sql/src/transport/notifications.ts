/** The delay in milliseconds until new rows are due, or `"rescan"` if rows at any position may be available now. */
export type QueueNotification = number | "rescan";

/** Receives notifications of rows that other processes insert. Delivery is best-effort, because receivers also poll. */
export interface NotificationListener {
  listen(queueId: string): void;
  unlisten(queueId: string): void;
  /** Reconnects in the background if the connection was lost. Never throws. */
  reconnect(): void;
  close(): void;
}

export type NotificationCallback = (queueId: string, notification: QueueNotification) => void;

export type NotificationListenerFactory = (onNotification: NotificationCallback) => NotificationListener;

/** Notifies the receivers of a `Link` of rows that the same `Link`, or another process, has inserted or released. */
export class QueueNotifications {
  readonly #subscribers = new Map<string, Set<(notification: QueueNotification) => void>>();
  readonly #listener: NotificationListener | undefined;

  constructor(createListener: NotificationListenerFactory | undefined) {
    this.#listener = createListener?.((queueId, notification) => this.notify(queueId, notification));
  }

  /** Returns a function that unsubscribes. */
  subscribe(queueId: string, subscriber: (notification: QueueNotification) => void): () => void {
    const subscribers = this.#subscribers.getOrInsertComputed(queueId, () => new Set()).add(subscriber);
    if (subscribers.size === 1) this.#listener?.listen(queueId);
    return () => {
      if (!subscribers.delete(subscriber) || subscribers.size > 0) return;
      this.#subscribers.delete(queueId);
      this.#listener?.unlisten(queueId);
    };
  }

  notify(queueId: string, notification: QueueNotification): void {
    for (const subscriber of this.#subscribers.get(queueId) ?? []) subscriber(notification);
  }

  reconnect(): void {
    this.#listener?.reconnect();
  }

  close(): void {
    this.#subscribers.clear();
    this.#listener?.close();
  }
}
