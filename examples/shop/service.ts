import pg from "pg";
import { type Endpoint, EndpointConfiguration, type HandlerContext, type HandlerFunction } from "waybill";
import { PostgresStore } from "waybill/postgres";
import { RabbitMqTransport } from "waybill/rabbitmq";

const { BROKER_URL, DATABASE_URL, OUTBOX } = process.env;
if (!BROKER_URL || !DATABASE_URL)
  throw new Error("Set BROKER_URL to the RabbitMQ URL, and DATABASE_URL to the PostgreSQL connection string.");

/** `OUTBOX=off` sends after the commit, to show that a crash between the commit and the send loses messages. */
export const usesOutbox = OUTBOX !== "off";

export const pool = new pg.Pool({ connectionString: DATABASE_URL, max: 8 });
// pg also reports a lost connection as an "error" event, which would crash the process if unhandled.
// Ignoring the event is safe, because the next query on that connection rejects.
pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

export const store = new PostgresStore({ pool });

const transport = new RabbitMqTransport({ url: BROKER_URL });

export function createConfiguration(endpointName: string): EndpointConfiguration {
  const config = new EndpointConfiguration(endpointName).useTransport(transport);
  config.recoverability({ delayed: 20, delayMs: 1000, maxDelayMs: 2000 });
  return usesOutbox ? config.useOutbox(store) : config;
}

export async function withTransaction<T>(operation: (db: pg.PoolClient) => Promise<T>): Promise<T> {
  const db = await pool.connect();
  try {
    await db.query("BEGIN");
    const result = await operation(db);
    await db.query("COMMIT");
    db.release();
    return result;
  } catch (error) {
    // Destroying the connection rolls the transaction back.
    db.release(true);
    throw error;
  }
}

/** Runs `handleMessage` in the outbox's transaction, or in a new transaction if the outbox is disabled. */
export function createTransactionalHandler<T>(
  handleMessage: (message: T, db: pg.PoolClient, context: HandlerContext) => Promise<unknown>,
): HandlerFunction<T> {
  return (message, context) =>
    usesOutbox
      ? handleMessage(message, store.transactionOf(context), context)
      : withTransaction((db) => handleMessage(message, db, context));
}

export async function serveUntilSignal(endpoint: Endpoint): Promise<void> {
  const stopPromise = endpoint.stopOnSignal();
  console.log(`${endpoint.name} is ready`);
  await stopPromise;
  await pool.end();
}
