import type { Connection } from "./connection.ts";
import type { ConnectionFactory } from "./connection-factory.ts";

/** The connection for one kind of traffic. Connects on first use, and reconnects on the first use after a failure. */
export class ReconnectingConnection {
  readonly #factory: ConnectionFactory;
  readonly #purpose: string;
  #connection: Connection | undefined;
  #pendingConnection: Promise<Connection> | undefined;

  constructor(factory: ConnectionFactory, purpose: string) {
    this.#factory = factory;
    this.#purpose = purpose;
  }

  get blockedReason(): string | undefined {
    return this.#connection?.blockedReason;
  }

  async getConnection(): Promise<Connection> {
    if (this.#connection && !this.#connection.closeReason) return this.#connection;
    this.#pendingConnection ??= this.#connect();
    return this.#pendingConnection;
  }

  /** The caller must close the factory first, so that no new connection can open afterward. */
  async close(): Promise<void> {
    await this.#pendingConnection?.catch(() => {});
    await this.#connection?.close();
  }

  async #connect(): Promise<Connection> {
    try {
      this.#connection = await this.#factory.connect(this.#purpose);
      return this.#connection;
    } finally {
      this.#pendingConnection = undefined;
    }
  }
}
