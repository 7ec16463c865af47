import { setMaxListeners } from "node:events";
import { ServiceBusClient, type ServiceBusReceiver } from "@azure/service-bus";
import { withTimeout } from "#internal";
import type { ConnectionOptions } from "./options.ts";
import {
  addDisconnectListener,
  destroyConnection,
  enableTcpNoDelay,
  rejectPendingSettlements,
} from "./sdk-internals.ts";

/** Timeout of a close handshake, after which the broker is considered unresponsive. */
const closeTimeoutMs = 1000;

interface Closable {
  close(): Promise<void>;
}

/** One AMQP connection. Connects on first use and never reconnects. Its message locks are lost when it closes. */
export class Connection {
  readonly client: ServiceBusClient;
  readonly #ownsClient: boolean;
  readonly #closeController = new AbortController();
  readonly #links = new Set<Closable>();
  readonly #pendingRejects = new Set<(reason: Error) => void>();
  readonly #removeDisconnectListener: () => void;

  constructor(connectionOptions: ConnectionOptions) {
    this.#ownsClient = !("client" in connectionOptions);
    this.client = "client" in connectionOptions ? connectionOptions.client : createClient(connectionOptions);
    setMaxListeners(0, this.#closeController.signal);
    this.#removeDisconnectListener = addDisconnectListener(this.client, (error) => {
      this.destroy(error ?? new Error("The connection was lost"));
    });
  }

  /** Aborts when the connection is closed or lost, with the cause as its reason. */
  get closeSignal(): AbortSignal {
    return this.#closeController.signal;
  }

  /** Rejects as soon as the connection closes. The SDK alone would wait for its timeout. */
  execute<T>(operation: () => Promise<T>): Promise<T> {
    if (this.closeSignal.aborted) return Promise.reject(this.closeSignal.reason);
    return new Promise<T>((resolve, reject) => {
      this.#pendingRejects.add(reject);
      operation()
        .then(resolve, reject)
        .finally(() => this.#pendingRejects.delete(reject));
    });
  }

  /** Disables the SDK's lock renewal and JSON parsing, which core and the codec perform. */
  createReceiver(path: string): ServiceBusReceiver {
    const options = { maxAutoLockRenewalDurationInMs: 0, skipParsingBodyAsJson: true };
    return this.trackLink(this.client.createReceiver(path, options));
  }

  /** Closes `link` together with this connection. Needed because a client that the user provided stays open. */
  trackLink<L extends Closable>(link: L): L {
    this.#links.add(link);
    return link;
  }

  async closeLink(link: Closable): Promise<void> {
    if (!this.#links.delete(link)) return;
    await this.executeCleanup(() => link.close());
    rejectPendingSettlements(link, new Error("The link was closed"));
  }

  /** Runs a cleanup operation. Never rejects, and waits at most `closeTimeoutMs`. */
  async executeCleanup(operation: () => Promise<unknown>): Promise<void> {
    await withTimeout(this.execute(operation), closeTimeoutMs, "Closing").catch(() => {});
  }

  /** Closes the connection without a close handshake, and rejects all pending operations with `reason`. */
  destroy(reason: Error): void {
    if (this.closeSignal.aborted) return;
    this.#removeDisconnectListener();
    for (const reject of this.#pendingRejects) reject(reason);
    this.#closeController.abort(reason);
    if (this.#ownsClient) destroyConnection(this.client, reason);
    for (const link of this.#links) {
      rejectPendingSettlements(link, reason);
      link.close().catch(() => {});
    }
    this.#links.clear();
  }

  async close(): Promise<void> {
    if (!this.#ownsClient) await Promise.all([...this.#links].map((link) => this.closeLink(link)));
    // `client.close()` discards pending operations without clearing their timers, so it is skipped if there are any.
    else if (this.#pendingRejects.size === 0) await this.executeCleanup(() => this.client.close());
    this.destroy(new Error("The connection was closed"));
  }
}

function createClient(connectionOptions: Exclude<ConnectionOptions, { client: unknown }>): ServiceBusClient {
  // SDK retries are disabled: they are 30 s apart, and core retries.
  const options = { retryOptions: { maxRetries: 0 } };
  const client =
    "connectionString" in connectionOptions
      ? new ServiceBusClient(connectionOptions.connectionString, options)
      : new ServiceBusClient(connectionOptions.fullyQualifiedNamespace, connectionOptions.credential, options);
  enableTcpNoDelay(client);
  return client;
}
