import type pg from "pg";
import type { Logger } from "waybill";
import type { NotificationCallback, NotificationListener } from "../../transport/notifications.ts";
import { postgresDialect } from "../dialect.ts";
import { fromPostgresError } from "../errors.ts";

export interface NotificationListenerDependencies {
  createClient(): pg.Client;
  readonly channelPrefix: string;
  readonly logger: Logger;
  readonly onNotification: NotificationCallback;
}

const minReconnectIntervalMs = 1000;

/** Maintains one `LISTEN` connection. Receivers also poll, so losing the connection only increases latency. */
export class PostgresNotificationListener implements NotificationListener {
  readonly #dependencies: NotificationListenerDependencies;
  readonly #queueIds = new Set<string>();
  #client: pg.Client | undefined;
  /** Commands are chained, because a client executes one command at a time. */
  #lastCommandPromise: Promise<unknown> = Promise.resolve();
  #lastConnectAttemptAt = Number.NEGATIVE_INFINITY;
  #hasLoggedWarning = false;

  constructor(dependencies: NotificationListenerDependencies) {
    this.#dependencies = dependencies;
  }

  listen(queueId: string): void {
    this.#queueIds.add(queueId);
    if (this.#client) this.#enqueueListen(this.#client, queueId);
    else this.reconnect();
  }

  unlisten(queueId: string): void {
    this.#queueIds.delete(queueId);
    if (this.#client) this.#enqueueCommand(this.#client, "UNLISTEN", queueId);
  }

  reconnect(): void {
    if (this.#client || this.#queueIds.size === 0) return;
    if (performance.now() - this.#lastConnectAttemptAt < minReconnectIntervalMs) return;
    this.#lastConnectAttemptAt = performance.now();
    const { createClient, channelPrefix, onNotification } = this.#dependencies;
    const client = createClient();
    this.#client = client;
    client.on("error", (error) => this.#onConnectionError(client, error));
    client.on("notification", ({ channel, payload }) => {
      // An insert notifies with its delay in milliseconds as the payload, and a release with the string "released".
      const delayMs = Number(payload);
      onNotification(channel.slice(channelPrefix.length), delayMs >= 0 ? delayMs : "rescan");
    });
    this.#lastCommandPromise = client.connect().catch((error) => this.#onConnectionError(client, error));
    for (const queueId of this.#queueIds) this.#enqueueListen(client, queueId);
  }

  close(): void {
    this.#queueIds.clear();
    this.#disconnect();
  }

  #enqueueListen(client: pg.Client, queueId: string): void {
    this.#enqueueCommand(client, "LISTEN", queueId, () => {
      this.#hasLoggedWarning = false;
      // Rows may have been inserted before LISTEN took effect.
      this.#dependencies.onNotification(queueId, "rescan");
    });
  }

  #enqueueCommand(client: pg.Client, command: "LISTEN" | "UNLISTEN", queueId: string, onSuccess?: () => void): void {
    const text = `${command} ${postgresDialect.quoteIdentifier(this.#dependencies.channelPrefix + queueId)}`;
    this.#lastCommandPromise = this.#lastCommandPromise
      .then(() => client.query(text))
      .then(onSuccess, (error) => this.#onConnectionError(client, error));
  }

  #onConnectionError(client: pg.Client, error: unknown): void {
    if (this.#client !== client) return;
    this.#disconnect();
    if (this.#hasLoggedWarning) return;
    this.#hasLoggedWarning = true;
    this.#dependencies.logger.warn(
      { err: fromPostgresError(error, false) },
      "The LISTEN connection failed. Until it reconnects, new messages are received at the next poll",
    );
  }

  #disconnect(): void {
    const client = this.#client;
    this.#client = undefined;
    if (!client) return;
    void client.end();
    // end() has written the Terminate message, but an unresponsive server would never close the socket.
    client.connection.stream.destroy();
  }
}
