import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { PostgresTransport } from "waybill/postgres";
import { getEndpointQueue } from "#internal";
import { createEnvelope, createNumberedLabels, sendEnvelopes, TransportFixture, toOutgoing } from "#testing";
import { ensureTables } from "../../packages/sql/src/common/migrations.ts";
import { postgres } from "./dialects.ts";
import { addConnectionParameters, createInsertTrigger } from "./postgres-helpers.ts";
import { createQueueWithMessages, matchTopologyMismatch, openLink, SchemaFixture } from "./schema-fixture.ts";

const { Client, Pool } = createRequire(import.meta.url)("pg");

/** Locks the messages table exclusively, as `VACUUM FULL` does, until the result is disposed. */
async function lockMessagesTable(schema: SchemaFixture): Promise<AsyncDisposable> {
  const client = new Client({ connectionString: schema.options.connectionString });
  await client.connect();
  await client.query(`BEGIN; LOCK ${schema.qualifyName("messages")}`);
  return { [Symbol.asyncDispose]: () => client.end() };
}

/** Tests how the transport interacts with server settings, query plans, table locks and dead rows. */
export function describePostgresServer(connectionString: string): void {
  describe("PostgreSQL server interaction", { concurrent: true }, () => {
    test("connecting fails if the messages table is unlogged", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      await (await openLink(schema.createTransport())).close();
      await schema.query(`ALTER TABLE ${schema.qualifyName("messages")} SET UNLOGGED`);
      await expect(openLink(schema.createTransport())).rejects.toMatchObject(
        matchTopologyMismatch(/waybill_messages is unlogged/),
      );
    });

    test("messages, queues and bindings are committed synchronously even if the session disables synchronous_commit", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      const overrides = {
        connectionString: addConnectionParameters(connectionString, { options: "-c synchronous_commit=off" }),
      };
      await schema.useTransport(async (fixture) => {
        const [link, queue] = await createQueueWithMessages(fixture, []);
        await schema.query(`CREATE TABLE ${schema.qualifyName("observed_settings")} (setting text)`);
        const getDeferredTriggerDefinition = (table: string) =>
          `CONSTRAINT TRIGGER on_insert AFTER INSERT ON ${table} INITIALLY DEFERRED`;
        const recordSetting = `INSERT INTO ${schema.qualifyName("observed_settings")} VALUES (current_setting('synchronous_commit'))`;
        await createInsertTrigger(schema, recordSetting, getDeferredTriggerDefinition("%"));
        for (const table of ["queues", "bindings"]) {
          await schema.query(
            `CREATE ${getDeferredTriggerDefinition(schema.qualifyName(table))} FOR EACH ROW EXECUTE FUNCTION ${schema.qualifyName("on_insert")}()`,
          );
        }
        await sendEnvelopes(link, queue, [createEnvelope("id", "Raw", "{}")]);
        await link.provision(getEndpointQueue(fixture.getEndpointName("another"), "input"));
        await link.bind(queue, [{ type: "Raw", pattern: "#" }]);
        expect(await schema.query(`SELECT setting FROM ${schema.qualifyName("observed_settings")}`)).toEqual(
          Array(3).fill({ setting: "on" }),
        );
      }, overrides);
    });

    test("competing replicas handle each message once if the default isolation level is serializable", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      const serverOptions = "-c default_transaction_isolation=serializable";
      await schema.useTransport(
        async (fixture) => {
          const [Job, recorder] = [fixture.createMessageClass("Job"), fixture.createRecorder()];
          const startReplica = () =>
            fixture.startEndpoint("receiver", (config) => config.subscribe(Job, recorder.handler));
          const [endpoint] = await Promise.all([startReplica(), startReplica(), startReplica(), startReplica()]);
          for (const label of createNumberedLabels(100)) await endpoint.publish(new Job(label));
          await recorder.waitForExactLabels(createNumberedLabels(100));
          expect(fixture.logger.formatRecentWarnings()).toBe("");
        },
        { connectionString: addConnectionParameters(connectionString, { options: serverOptions }), lockMs: 60_000 },
      );
    });

    test("concurrent installations of different table sets succeed if the default isolation level is serializable", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      const serverOptions = "-c default_transaction_isolation=serializable";
      const database = postgres.createDatabase(addConnectionParameters(connectionString, { options: serverOptions }));
      const targetSchema = { database, dialect: postgres.dialect, name: schema.name };
      const durabilityCheck = { text: "SELECT WHERE false" };
      const installTables = (component: string) =>
        ensureTables(
          targetSchema,
          { tables: { component, migrations: [["PERFORM pg_sleep(0.2)"]] }, durabilityCheck },
          true,
        );
      await Promise.all(["one", "two", "three"].map(installTables)).finally(() => database.close());
      expect(await schema.countRows("versions")).toBe(3);
    });

    test.for([
      ["a new table", 0],
      ["a table that was emptied and vacuumed", 20_000],
    ])("query plans that were cached for %s do not scan the backlog of a long queue", async ([, deletedRowCount]) => {
      await using schema = new SchemaFixture(postgres, connectionString);
      const pool = new Pool({ connectionString, max: 1, idleTimeoutMillis: 0 });
      await TransportFixture.use(
        new PostgresTransport({ pool, schema: schema.name, listen: false }),
        async (fixture) => {
          const [link, queue] = await createQueueWithMessages(fixture, []);
          const insertRows = (queueId: string, rowCount: unknown) =>
            schema.query(`INSERT INTO ${schema.qualifyName("messages")} (queue_id, due_ms, head, body)
            SELECT ${queueId}, floor(date_part('epoch', now()) * 1000) + row_index % 2 * 86400000, '', ''
            FROM ${schema.qualifyName("queues")}, generate_series(1, ${rowCount}) row_index`);
          // The deleted rows belong to another queue. Concurrent tests' snapshots keep them from being vacuumed, and a
          // claim would scan deleted rows of its own queue.
          await insertRows("0", deletedRowCount);
          await schema.query(`DELETE FROM ${schema.qualifyName("messages")}`);
          await fixture.waitUntil("the statistics show an empty table", async () => {
            await schema.query(`VACUUM (ANALYZE, TRUNCATE false) ${schema.qualifyName("messages")}`);
            const catalogEntry = `pg_class WHERE oid = '${schema.qualifyName("messages")}'::regclass`;
            return (await schema.query(`SELECT FROM ${catalogEntry} AND reltuples = 0`)).length > 0;
          });
          await schema.query(`ALTER TABLE ${schema.qualifyName("messages")} SET (autovacuum_enabled = off)`);
          const receiver = await link.open(queue, { prefetch: 1, wake() {} });
          const receiveAndAck = async () => {
            const deliveries = await receiver.receive(10, new AbortController().signal);
            await receiver.lock?.renew(deliveries);
            await receiver.settle(deliveries, "ack");
            return deliveries.length;
          };
          await sendEnvelopes(link, queue, [createEnvelope("id", "Raw", "{}")]);
          expect(await receiveAndAck()).toBe(1);
          await insertRows("id", 40_000);

          const getReadRowCount = async () => {
            const { rows } =
              await pool.query(`SELECT seq_tup_read + pg_stat_get_xact_tuples_returned(indexrelid) AS total
            FROM pg_stat_xact_user_tables JOIN pg_index ON indrelid = relid WHERE relid = '${schema.qualifyName("messages")}'::regclass`);
            return Number(rows[0].total);
          };
          await pool.query("BEGIN");
          const initialReadCount = await getReadRowCount();
          await fixture.waitUntil("ten messages are received", async () => (await receiveAndAck()) === 10);
          const readCount = (await getReadRowCount()) - initialReadCount;
          await pool.query("COMMIT");
          expect(readCount).toBeGreaterThanOrEqual(30);
          expect(readCount).toBeLessThan(100);
        },
      ).finally(() => pool.end());
    });

    test("a receiver vacuums the table once the deleted bytes reach the threshold", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      await schema.useTransport(async (fixture) => {
        const [link, queue] = await createQueueWithMessages(fixture, Array(3).fill("x".repeat(3 * 1024 * 1024)));
        const getVacuumCount = async () => {
          const [row] = await schema.query(
            `SELECT pg_stat_get_vacuum_count('${schema.qualifyName("messages")}'::regclass) AS total`,
          );
          return Number(row?.total);
        };
        const receiver = await link.open(queue, { prefetch: 1, wake() {} });
        while ((await schema.countRows("messages")) > 0) {
          expect(await getVacuumCount()).toBe(0);
          await receiver.settle(await receiver.receive(1, new AbortController().signal), "ack");
        }
        await fixture.waitUntil("the table is vacuumed", getVacuumCount);
      });
    });

    test("a send to a locked table is aborted by the server's lock timeout, so it cannot commit later", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      await schema.useTransport(async (fixture) => {
        const [link, queue] = await createQueueWithMessages(fixture, []);
        await using _lock = await lockMessagesTable(schema);
        const failures = await link.send(
          queue,
          [toOutgoing(createEnvelope("id", "Raw", "{}"))],
          new AbortController().signal,
        );
        expect(failures.get(0)).toMatchObject({ code: "unavailable", outcomeUnknown: false, cause: { code: "55P03" } });
      });
    });

    test("a claim that waited for a table lock locks its message for the full lockMs", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      await schema.useTransport(async (fixture) => {
        const [link, queue] = await createQueueWithMessages(fixture, ["{}"]);
        const receiver = await link.open(queue, { prefetch: 1, wake() {} });
        const lock = await lockMessagesTable(schema);
        const receivePromise = receiver.receive(1, new AbortController().signal);
        const blockedLockQuery = `SELECT floor(date_part('epoch', now()) * 1000) AS now_ms FROM pg_locks
          WHERE relation = '${schema.qualifyName("messages")}'::regclass AND NOT granted`;
        await fixture.waitUntil("the claim is blocked", async () => (await schema.query(blockedLockQuery)).length > 0);
        await schema.query("SELECT pg_sleep(0.01)");
        const [blockedLock] = await schema.query(blockedLockQuery);
        await lock[Symbol.asyncDispose]();
        expect(await receivePromise).toHaveLength(1);
        expect(
          await schema.countRows("messages", `locked_until_ms >= ${blockedLock?.now_ms} + ${schema.options.lockMs}`),
        ).toBe(1);
      });
    });
  });
}
