import pg from "pg";
import { Endpoint, provisioningPlan, type Transport } from "waybill";
import { PostgresStore } from "waybill/postgres";
import { waitUntil } from "#testing";
import type { RunningBroker } from "../../brokers/launcher.ts";
import type { BrokerDriver } from "../broker-driver.ts";
import { hourMs, OrderPlaced, PlaceOrder, paymentSaga } from "../messages.ts";
import { createConfiguration } from "../scenario.ts";

/** Column values in PostgreSQL's text format. */
type Row = Record<string, string | null>;

interface Topology {
  /** The lines of the statements that create the schema, from the provisioning plan. */
  ddl: string[][];
  /** The rows of the system catalogs that describe the schema. */
  catalog: Record<string, Row[]>;
  /** The rows of the tables that are not in `dataTables`. */
  rows: Record<string, Row[]>;
}

const dataTables = ["waybill_messages", "waybill_outbox", "waybill_inbox", "waybill_sagas"];

/** Set by the database's clock. A snapshot stores the values relative to its creation time, so they never expire. */
const timeColumns = ["due_ms", "expires_ms", "updated_ms"];

const catalogQueries = {
  columns: `SELECT table_name, column_name, data_type, is_nullable, column_default, is_identity
    FROM information_schema.columns WHERE table_schema = 'waybill' ORDER BY table_name, ordinal_position`,
  relations: `SELECT relname, relkind, relpersistence, reloptions, pg_get_indexdef(oid) AS index
    FROM pg_class WHERE relnamespace = 'waybill'::regnamespace ORDER BY relname`,
  constraints: `SELECT conname, pg_get_constraintdef(oid) AS definition
    FROM pg_constraint WHERE connamespace = 'waybill'::regnamespace AND contype <> 'n' ORDER BY conname`,
  functions: `SELECT proname, pg_get_function_arguments(oid) AS arguments, pg_get_function_result(oid) AS result,
    proconfig, md5(prosrc) AS body_md5 FROM pg_proc WHERE pronamespace = 'waybill'::regnamespace ORDER BY proname`,
};

export const postgresDriver: BrokerDriver<Topology, Row> = {
  delayMs: hourMs,

  async storeAdditionalMessages(broker, intercept) {
    await storeOutboxRows(broker, intercept(await broker.createTransport()));
  },

  async extractSnapshot(broker) {
    await using client = await connectClient(broker);
    const now = Date.now();
    const topology: Topology = { ddl: await getSchemaStatements(broker), catalog: {}, rows: {} };
    for (const [name, query] of Object.entries(catalogQueries))
      topology.catalog[name] = await selectRows(client, query);
    const messages: Record<string, Row[]> = {};
    // Referenced tables come first, which is the order in which the rows can be inserted.
    const tablesQuery = "SELECT relname FROM pg_class WHERE relnamespace = 'waybill'::regnamespace AND relkind = 'r'";
    for (const { relname } of (await client.query(`${tablesQuery} ORDER BY oid`)).rows) {
      const rows = await selectRows(client, `SELECT * FROM waybill.${relname} AS t ORDER BY t`);
      (dataTables.includes(relname) ? messages : topology.rows)[relname] = rows.map((row) => shiftTimes(row, -now));
    }
    await client.query("DROP SCHEMA waybill CASCADE");
    return { topology, messages };
  },

  async restoreSnapshot(broker, { topology, messages }) {
    await using client = await connectClient(broker);
    for (const lines of topology.ddl) await client.query(lines.join("\n"));
    // The DDL inserts the version rows, which are restored with the other rows.
    await client.query("DELETE FROM waybill.waybill_versions");
    for (const [table, rows] of Object.entries({ ...topology.rows, ...messages })) {
      for (const row of rows) {
        const columns = Object.keys(row);
        const parameters = columns.map((_, index) => `$${index + 1}`);
        const insert = `INSERT INTO waybill.${table} (${columns}) OVERRIDING SYSTEM VALUE VALUES (${parameters})`;
        await client.query(insert, Object.values(shiftTimes(row, Date.now())));
      }
    }
    await client.query(
      "SELECT setval(pg_get_serial_sequence('waybill.waybill_messages', 'id'), max(id)) FROM waybill.waybill_messages",
    );
  },

  expireDelays: (broker) => expireDelays(broker, "sales"),

  normalizeMessage({ id, claims: _, ...row }) {
    for (const column of timeColumns) if (column in row) row[column] = `${Math.round(Number(row[column]) / hourMs)} h`;
    // The id of a message or an outbox row is a counter. The id of an inbox record or a saga is a digest.
    return { ...row, digest: /^-?\d+$/.test(id ?? "") ? undefined : id?.replaceAll("-", "") };
  },
};

export async function expireDelays(broker: RunningBroker, queueName: string) {
  await using client = await connectClient(broker);
  const queueIdQuery = "SELECT id FROM waybill.waybill_queues WHERE name = $1";
  const update = `UPDATE waybill.waybill_messages SET due_ms = 0 WHERE queue_id = (${queueIdQuery}) AND claims = 0`;
  await client.query(update, [queueName]);
}

export function createBillingConfiguration(broker: RunningBroker, transport: Transport) {
  return createConfiguration("billing", transport)
    .useOutbox(new PostgresStore({ connectionString: broker.connectionString }))
    .saga(paymentSaga);
}

/**
 * Stores inbox records, a running saga and its timeout, an outbox message in the error queue, and undispatched
 * outbox rows.
 */
async function storeOutboxRows(broker: RunningBroker, transport: Transport) {
  await using client = await connectClient(broker);
  const configuration = createBillingConfiguration(broker, transport)
    .recoverability({ delayed: 0 })
    .handle(PlaceOrder, (_, context) =>
      context.send(new PlaceOrder("unsent"), { to: "shipping", messageId: "unsent" }),
    );
  await using shop = await Endpoint.start(createConfiguration("shop", transport).handle(PlaceOrder, () => {}));
  {
    await using billing = await Endpoint.start(configuration);
    await shop.send(new PlaceOrder("handled"), { to: "billing", messageId: "handled" });
    await shop.send(new OrderPlaced("B-1"), { to: "billing", messageId: "0a1b2c3d-saga-start" });
    await waitUntil("2 messages are handled, 1 has failed and the outbox is empty", async () => {
      const { handled, parked } = billing.health().counts;
      return handled === 2 && parked === 1 && (await client.query("SELECT FROM waybill.waybill_outbox")).rowCount === 0;
    });
    await client.query("BEGIN");
    const options = { to: "shop", transaction: client };
    await billing.send(new PlaceOrder("outbox"), { ...options, messageId: "outbox", headers: { tenant: "acme" } });
    await billing.send(new PlaceOrder("outbox-delayed"), { ...options, messageId: "outbox-delayed", delayMs: hourMs });
    await billing.publish(new OrderPlaced("B-2"), { transaction: client, messageId: "outbox-event", topic: "b/2" });
  }
  // The endpoint has stopped, so no relay dispatches these rows.
  await client.query("COMMIT");
}

async function getSchemaStatements(broker: RunningBroker) {
  return provisioningPlan(createBillingConfiguration(broker, await broker.createTransport()))
    .filter((statement) => !statement.startsWith("INSERT"))
    .map((statement) => statement.split("\n"));
}

export async function connectClient({ connectionString }: RunningBroker) {
  const client = new pg.Client({ connectionString, options: "-c bytea_output=escape" });
  await client.connect();
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.end() });
}

async function selectRows(client: pg.Client, query: string): Promise<Row[]> {
  return (await client.query({ text: query, types: { getTypeParser: () => String } })).rows;
}

function shiftTimes(row: Row, offsetMs: number): Row {
  const shiftedColumns = timeColumns.filter((column) => column in row);
  return { ...row, ...Object.fromEntries(shiftedColumns.map((name) => [name, String(Number(row[name]) + offsetMs)])) };
}
