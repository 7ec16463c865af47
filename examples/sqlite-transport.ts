import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import type { Delivery, Link, Outgoing, Queue, Receiver, Scan, Transport } from "waybill";
import {
  bindingMatches,
  configurationError,
  decodeEnvelope,
  eachEntrySync,
  encodeEnvelope,
  firstLease,
  noFailures,
  WaybillError,
} from "waybill";

// A message is invisible until `due`, when its delay or lock expires. AUTOINCREMENT never reuses an id.
const schema = `
  CREATE TABLE IF NOT EXISTS queues (name TEXT PRIMARY KEY, lease_ends INTEGER);
  CREATE TABLE IF NOT EXISTS bindings (queue TEXT REFERENCES queues ON DELETE CASCADE,
    type TEXT, pattern TEXT, PRIMARY KEY (queue, type, pattern));
  CREATE TABLE IF NOT EXISTS messages (queue TEXT REFERENCES queues ON DELETE CASCADE,
    id INTEGER PRIMARY KEY AUTOINCREMENT, due INTEGER, receipt TEXT, deliveries INTEGER DEFAULT 0, envelope BLOB);
  CREATE INDEX IF NOT EXISTS messages_by_due ON messages (queue, due);`;

type MessageRow = { id: number; receipt: string | null; deliveries: number; envelope: Uint8Array };
type SqliteDelivery = Delivery & Pick<MessageRow, "id" | "receipt">;

function toDelivery({ id, receipt, deliveries, envelope }: MessageRow): SqliteDelivery {
  const redelivered = deliveries > 1;
  return { id, receipt, envelopes: [decodeEnvelope(envelope)], redelivered, bytes: envelope.length };
}

/** Stores queues in one SQLite file, which all processes on a host can share. */
export function createSqliteTransport(path: string, { lockMs = 30_000 } = {}): Transport {
  return {
    name: "SQLite",
    traits: {
      expressQueue: false,
      delays: "native",
      filtering: "exact",
      maxMessageBytes: { queue: 1_000_000, topic: 1_000_000 },
      send: { count: 100, parallel: 1 },
      settle: { count: 100, parallel: 1 },
      receive: { count: 100, parallel: 1, maxHeld: 1000, waitMs: 0, poll: { minMs: 5, maxMs: 100 } },
    },
    storage: (durability) => ({
      mapping: "a row",
      ignored: durability === "express",
      survivesRestart: true,
      survivesCrash: true,
    }),
    plan: (topology) => topology.map(({ queue, bindings }) => `${queue.name}, bound to ${JSON.stringify(bindings)}`),
    async connect({ provisioning }) {
      if (!provisioning && !existsSync(path))
        throw configurationError(`Database file ${path} is missing. Provision it first.`);
      // Waiting for another writer blocks the event loop, so SQLite throws after one second and Waybill retries.
      const db = new DatabaseSync(path, { timeout: 1000 });
      try {
        // WAL is faster, but processes that concurrently switch a new file to WAL mode can fail to start.
        db.exec("PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL");
        if (provisioning) db.exec(schema);
        return createSqliteLink(db, lockMs);
      } catch (error) {
        db.close();
        throw error;
      }
    },
  };
}

function createSqliteLink(db: DatabaseSync, lockMs: number): Link {
  const sql = db.createTagStore(); // Each `${value}` in its templates is a bound parameter.

  async function withTransaction<T>(operation: () => T): Promise<T> {
    db.exec("BEGIN IMMEDIATE");
    try {
      const result = operation();
      db.exec("COMMIT");
      return result;
    } finally {
      if (db.isTransaction) db.exec("ROLLBACK");
    }
  }

  function assertQueueExists({ name }: Queue): void {
    const row = sql.get`SELECT 1 FROM queues WHERE name = ${name}`;
    if (!row) throw new WaybillError("no-such-destination", `Queue ${name} does not exist.`);
  }

  function insertMessage(queue: string, { envelope, delayMs }: Outgoing): void {
    sql.run`INSERT INTO messages (queue, due, envelope)
      VALUES (${queue}, ${Date.now() + delayMs}, ${encodeEnvelope(envelope)})`;
  }

  /** If `runStatement` changes no row for a delivery, another receiver has locked or deleted that message. */
  const updateDeliveries = (
    batch: readonly SqliteDelivery[],
    runStatement: (delivery: SqliteDelivery) => { changes: number | bigint },
  ) =>
    withTransaction(() =>
      eachEntrySync(batch, (delivery) => {
        if (!runStatement(delivery).changes)
          throw new WaybillError("lock-lost", `The lock on message row ${delivery.id} was lost.`);
      }),
    );
  const deleteMessage = ({ id, receipt }: SqliteDelivery) =>
    sql.run`DELETE FROM messages WHERE id = ${id} AND receipt IS ${receipt}`;
  const releaseLock = ({ id, receipt }: SqliteDelivery) =>
    sql.run`UPDATE messages SET due = 0, receipt = NULL WHERE id = ${id} AND receipt = ${receipt}`;
  const renewLock = ({ id, receipt }: SqliteDelivery) =>
    sql.run`UPDATE messages SET due = ${Date.now() + lockMs} WHERE id = ${id} AND receipt = ${receipt}`;

  return {
    async provision(queue) {
      const leaseExpiresAt = queue.role === "instance" ? firstLease(queue).endsAt : null;
      sql.run`INSERT OR IGNORE INTO queues VALUES (${queue.name}, ${leaseExpiresAt})`;
    },
    async remove({ name }) {
      sql.run`DELETE FROM queues WHERE name = ${name}`;
    },
    async bind(queue, bindings) {
      assertQueueExists(queue);
      for (const { type, pattern } of bindings) {
        sql.run`INSERT OR IGNORE INTO bindings VALUES (${queue.name}, ${type}, ${pattern})`;
      }
    },
    async unbind({ name }, bindings) {
      for (const { type, pattern } of bindings) {
        sql.run`DELETE FROM bindings WHERE queue = ${name} AND type = ${type} AND pattern = ${pattern}`;
      }
    },
    send: (queue, batch) =>
      withTransaction(() => {
        assertQueueExists(queue);
        for (const entry of batch) insertMessage(queue.name, entry);
        return noFailures;
      }),
    publish: (batch) =>
      withTransaction(() => {
        const bindings = sql.all`SELECT * FROM bindings` as { queue: string; type: string; pattern: string }[];
        for (const entry of batch) {
          const matches = bindings.filter((binding) => bindingMatches(binding, entry.envelope));
          for (const queue of new Set(matches.map((binding) => binding.queue))) insertMessage(queue, entry);
        }
        return noFailures;
      }),
    async open(queue): Promise<Receiver<SqliteDelivery>> {
      if (queue.role === "external") throw configurationError("The SQLite transport does not support external queues.");
      assertQueueExists(queue);
      return {
        async receive(maxCount) {
          assertQueueExists(queue);
          const now = Date.now();
          const rows = sql.all`UPDATE messages
            SET due = ${now + lockMs}, receipt = ${randomUUID()}, deliveries = deliveries + 1
            WHERE id IN (SELECT id FROM messages WHERE queue = ${queue.name} AND due <= ${now} ORDER BY due LIMIT ${maxCount})
            RETURNING *` as MessageRow[];
          return rows.map(toDelivery);
        },
        settle: (batch, outcome) => updateDeliveries(batch, outcome === "ack" ? deleteMessage : releaseLock),
        lock: { ms: lockMs, renew: (batch) => updateDeliveries(batch, renewLock) },
        async close() {}, // Unsettled messages are redelivered when their locks expire.
      };
    },
    async scan(queue): Promise<Scan<SqliteDelivery>> {
      assertQueueExists(queue);
      const maxId = Number(sql.get`SELECT max(id) AS id FROM messages`?.id); // Excludes messages inserted later.
      let cursorId = 0;
      return {
        async next() {
          const page = sql.all`SELECT * FROM messages WHERE queue = ${queue.name} AND due <= ${Date.now()}
            AND id > ${cursorId} AND id <= ${maxId} ORDER BY id LIMIT 100` as MessageRow[];
          cursorId = page.at(-1)?.id ?? maxId;
          return page.map(toDelivery);
        },
        remove: (batch) => updateDeliveries(batch, deleteMessage),
        async close() {},
      };
    },
    leases: {
      renew: async ({ name }, leaseMs) =>
        sql.run`UPDATE queues SET lease_ends = ${Date.now() + leaseMs} WHERE name = ${name}`.changes > 0,
      lapsed: async () =>
        sql.all`SELECT name, 'instance' AS role FROM queues WHERE lease_ends < ${Date.now()}` as unknown as Queue[],
    },
    close: async () => db[Symbol.dispose](),
  };
}
