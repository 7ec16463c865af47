import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, PostgresDialect } from "kysely";
import type pg from "pg";
import { describe, expect, test, vi } from "vitest";
import { Operator, provisioningPlan, Saga } from "waybill";
import { PostgresStore, PostgresTransport } from "waybill/postgres";
import { beginTransaction, createRandomKey, StoreFixture, waitUntil } from "#testing";
import { expectReplayAfterHandlerCommit } from "./handlers.suite.ts";
import { Invoice, noRetries, Order, OutboxFixture } from "./outbox-fixture.ts";
import { PostgresFixture } from "./postgres-fixture.ts";

type Tables = { entries: { entry: string } };

const createQueryBuilder = (client: pg.PoolClient) =>
  new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: { connect: async () => client, end: async () => {}, options: {} } }),
  });

export function describePostgresStore(connectionString: string): void {
  const createDatabase = (poolConfig: pg.PoolConfig = {}) =>
    PostgresFixture.create({ connectionString, ...poolConfig });

  describe("PostgreSQL store", () => {
    test.for([1, 2])(
      "a pool of size %i that is shared with the transport serves 32 concurrent handlers without a retry",
      async (poolSize) => {
        await using database = await createDatabase({ max: poolSize });
        const fixture = new OutboxFixture(database);
        let invoiceCount = 0;
        const config = fixture
          .createConfig()
          .useTransport(new PostgresTransport({ pool: database.pool, schema: database.schema }))
          .concurrency(32)
          .recoverability(noRetries)
          .handle(Invoice, () => invoiceCount++)
          .handle(Order, async ({ id }, context) => {
            await fixture.writeEntry(context, id);
            if (poolSize > 1) await database.pool.query("SELECT 'a second connection'");
            await context.send(new Invoice(id), { to: fixture.endpointName });
          });
        await using endpoint = await fixture.startEndpoint(config);
        await Promise.all(Array.from({ length: 100 }, (_, index) => endpoint.send(new Order(`${index}`))));
        await waitUntil(
          "all invoices are received and the outbox is empty",
          async () => invoiceCount === 100 && (await database.countRows("outbox")) === 0,
        );
        expect(await fixture.readEntries()).toHaveLength(100);
        expect(endpoint.health().counts).toMatchObject({ retried: 0, parked: 0 });
      },
    );

    test.for<[string, object]>([
      ["a pool", {}],
      ["a pool in the driver's pipeline mode", { pipeline: true }],
    ])("each message that waits for a connection from %s runs in a separate transaction", async ([, poolConfig]) => {
      await using database = await createDatabase({ max: 3, ...poolConfig });
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      const transactionIds: string[] = [];
      const config = fixture.createConfig().handle(Order, async ({ id }, context) => {
        const client = database.store.transactionOf(context);
        transactionIds.push((await client.query("SELECT pg_current_xact_id() AS id")).rows[0].id);
        await fixture.handleOrder(new Order(id), context);
        if (id.startsWith("throws")) throw new Error("Permanent failure.");
        if (id.startsWith("fails to commit")) await client.query("SELECT 1/0").catch(() => {});
      });
      await using endpoint = await fixture.startEndpoint(config.recoverability(noRetries));
      const committedIds = Array.from({ length: 30 }, (_, index) => `committed ${index}`);
      const ids = committedIds.flatMap((id, index) => [id, id, `throws ${index}`, id, `fails to commit ${index}`]);
      await Promise.all(ids.map((id) => endpoint.send(new Order(id), { messageId: id })));
      await waitUntil("all messages are processed, all invoices are received and the outbox is empty", async () => {
        const { handled, parked } = endpoint.health().counts;
        return handled + parked === 150 && invoices.ids.length >= 30 && (await database.countRows("outbox")) === 0;
      });
      expect(endpoint.health().counts).toMatchObject({ duplicates: 60, parked: 60 });
      expect([await fixture.readEntries(), invoices.ids.sort()]).toEqual([committedIds.sort(), committedIds]);
      expect([transactionIds.length, new Set(transactionIds).size]).toEqual([90, 90]);
    });

    test("losing prepared statements, as happens behind a pooler, does not count against the retry limit", async () => {
      await using database = await createDatabase({ max: 1 });
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      const config = fixture.createConfig().handle(Order, async (order, context) => {
        await fixture.handleOrder(order, context);
        await database.store.transactionOf(context).query("DEALLOCATE ALL");
      });
      await using endpoint = await fixture.startEndpoint(config.recoverability(noRetries));
      await Promise.all(["a", "b", "c"].map((id) => endpoint.send(new Order(id))));
      await waitUntil("all invoices are received", () => invoices.ids.length === 3);
      expect(await fixture.readEntries()).toEqual(["a", "b", "c"]);
    });

    test("a connection timeout of an exhausted pool does not count against the retry limit", async () => {
      await using database = await createDatabase({ max: 1, connectionTimeoutMillis: 1000 });
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      await using endpoint = await fixture.startEndpoint(
        fixture.createConfig().recoverability(noRetries).handle(Order, fixture.handleOrder),
      );
      const blockingClient = await database.pool.connect();
      await endpoint.send(new Order("a"));
      await waitUntil("health() reports that handlers are waiting", () =>
        JSON.stringify(endpoint.health().problems).includes("Handlers are waiting"),
      );
      blockingClient.release();
      await waitUntil(
        "the invoice is received and the endpoint is healthy",
        () => invoices.ids.length === 1 && endpoint.health().healthy,
      );
      expect(endpoint.health().counts).toMatchObject({ handled: 1, retried: 0, parked: 0 });
    });

    test.for(["read committed", "serializable"])(
      "a deadlock or a serialization failure at isolation level %s does not count against the retry limit",
      async (isolationLevel) => {
        await using database = await createDatabase({
          options: `-c default_transaction_isolation=${isolationLevel.replace(" ", "\\ ")}`,
        });
        const fixture = new OutboxFixture(database);
        const stockTable = `${database.schema}.stock`;
        await database.pool.query(
          `CREATE TABLE ${stockTable} AS SELECT id, 0 AS quantity FROM unnest('{a,b}'::text[]) id`,
        );
        const bothLocked = Promise.withResolvers();
        let invocationCount = 0;
        const config = fixture.createConfig().handle(Order, async ({ id }, context) => {
          const incrementStock = (itemId) =>
            database.store
              .transactionOf(context)
              .query(`UPDATE ${stockTable} SET quantity = quantity + 1 WHERE id = $1`, [itemId]);
          await incrementStock(id[0]);
          if (++invocationCount === 2) bothLocked.resolve();
          await bothLocked.promise;
          await incrementStock(id[1]).catch((cause) =>
            Promise.reject(new Error("Wrapped by a query builder.", { cause })),
          );
        });
        await using endpoint = await fixture.startEndpoint(config.recoverability(noRetries));
        await Promise.all([endpoint.send(new Order("ab")), endpoint.send(new Order("ba"))]);
        await waitUntil("both messages are handled", () => endpoint.health().counts.handled === 2);
        expect(invocationCount).toBeGreaterThan(2);
        expect((await database.pool.query(`SELECT quantity FROM ${stockTable}`)).rows).toEqual([
          { quantity: 2 },
          { quantity: 2 },
        ]);
      },
    );

    test.for<[string, pg.PoolConfig]>([
      ["statement_timeout", { statement_timeout: 1500 }],
      ["query_timeout", { query_timeout: 1500 }],
    ])("a wait for a saga lock that exceeds %s does not count against the retry limit", async ([, poolConfig]) => {
      await using database = await createDatabase(poolConfig);
      const fixture = new OutboxFixture(database);
      const counterSaga = new Saga("counter", () => 0).startedBy(
        Order,
        () => "all",
        async (_, saga, context) => {
          if (++saga.state === 2) await sleep(2000);
          await fixture.writeEntry(context, `${saga.state}`);
        },
      );
      await using endpoint = await fixture.startEndpoint(
        fixture.createConfig().recoverability(noRetries).saga(counterSaga),
      );
      const getProcessedCount = () => endpoint.health().counts.handled + endpoint.health().counts.parked;
      await endpoint.send(new Order("a"));
      await waitUntil("the saga has started", () => getProcessedCount() === 1);
      await Promise.all([endpoint.send(new Order("b")), endpoint.send(new Order("c"))]);
      await waitUntil("both messages are processed", () => getProcessedCount() === 3);
      expect(await fixture.readEntries()).toEqual(["1", "2", "3"]);
    });

    test.for<[string, (client: pg.PoolClient) => unknown, RegExp, string[]]>([
      ["ignores a failed statement", (client) => client.query("SELECT 1/0").catch(() => {}), /is aborted/, []],
      ["commits", (client) => client.query(" commit"), /committed and rolled back by Waybill/, []],
      ["rolls back", (client) => client.query({ text: "ROLLBACK WORK" }), /committed and rolled back by Waybill/, []],
      [
        "starts a query builder transaction",
        (client) =>
          createQueryBuilder(client)
            .transaction()
            .execute(async () => {}),
        /by Waybill/,
        [],
      ],
      [
        "rolls back in a way that the store cannot intercept",
        (client) => client.query("SELECT 1; ROLLBACK; BEGIN"),
        /ended context.transaction itself/,
        [],
      ],
      [
        "commits in a way that the store cannot intercept, and then throws",
        (client) => client.query("SELECT 1; COMMIT; SELECT 1/0"),
        /ended context.tr/,
        ["a"],
      ],
      [
        "violates a deferred constraint",
        (client) =>
          client.query("CREATE TEMP TABLE t (value int UNIQUE INITIALLY DEFERRED); INSERT INTO t VALUES (1), (1)"),
        /duplicate key/,
        [],
      ],
      [
        "terminates its connection on every attempt",
        (client) => client.query("SELECT pg_terminate_backend(pg_backend_pid())"),
        /terminating/,
        [],
      ],
    ])(
      "if a handler %s, its message moves to the error queue with the reason and nothing is sent",
      async ([, runInvalidOperation, messagePattern, expectedEntries]) => {
        await using database = await createDatabase();
        const fixture = new OutboxFixture(database);
        const config = fixture.createConfig().handle(Order, async (order, context) => {
          await fixture.handleOrder(order, context);
          await runInvalidOperation(database.store.transactionOf(context));
        });
        await using endpoint = await fixture.startEndpoint(config.recoverability({ immediate: 1, delayed: 0 }));
        await endpoint.send(new Order("a"));
        await waitUntil("the message is moved to the error queue", () => endpoint.health().counts.parked === 1);
        expect((await endpoint.failedMessages.list())[0]?.error.message).toMatch(messagePattern);
        // No billing endpoint is running, so a committed outbox row would still be in the table.
        expect([await fixture.readEntries(), await database.countRows("outbox")]).toEqual([expectedEntries, 0]);
      },
    );

    test("replaying a message whose handler committed the transaction runs the handler and sends its messages", async () => {
      await using database = await createDatabase({ max: 1 });
      await expectReplayAfterHandlerCommit(database, (client) => client.query("SELECT 1; COMMIT"));
    });

    test("a query builder and savepoints work in a handler, and a send can enlist in a builder's transaction", async () => {
      await using database = await createDatabase();
      const fixture = new OutboxFixture(database);
      const insertEntry = (builder: Kysely<Tables>, entry: string) =>
        builder
          .withSchema(database.schema)
          .insertInto("entries")
          .values({ entry: `${fixture.endpointName} ${entry}` })
          .execute();
      const config = fixture.createConfig().handle(Order, async (_, context) => {
        const client = database.store.transactionOf(context);
        await client.query("SAVEPOINT s");
        await client.query("SELECT 1/0").catch(() => client.query("ROLLBACK TO s"));
        await insertEntry(createQueryBuilder(client), `attempt ${context.attempt}`);
        if (context.attempt === 1) throw new Error("Transient failure.");
      });
      await using endpoint = await fixture.startEndpoint(config);
      const client = await database.pool.connect();
      await createQueryBuilder(client)
        .transaction()
        .execute(async (builder) => {
          await insertEntry(builder, "outside handler");
          await endpoint.send(new Order("a"), { transaction: client });
        });
      await waitUntil("the message is handled", () => endpoint.health().counts.handled === 1);
      expect(await fixture.readEntries()).toEqual(["attempt 2", "outside handler"]);
    });

    test("a send is rejected if its transaction option is a pool", async () => {
      await using database = await createDatabase();
      const fixture = new OutboxFixture(database);
      await using endpoint = await fixture.startEndpoint(fixture.createConfig());
      await expect(endpoint.send(new Order("a"), { transaction: database.pool })).rejects.toThrow(/not a pool/);
    });

    test("commits are synchronous even if the session disables synchronous_commit", async () => {
      await using database = await createDatabase({ options: "-c synchronous_commit=off" });
      const storeFixture = new StoreFixture(database);
      const session = await storeFixture.openSession();
      const getSynchronousCommit = async (client) =>
        (await client.query("SHOW synchronous_commit")).rows[0].synchronous_commit;
      await database.transaction(async (client) => {
        await session.enlist(client, storeFixture.createRow());
        expect(await getSynchronousCommit(client)).toBe("on");
      });
      for (const inboxKey of [createRandomKey(), undefined]) {
        const transaction = await beginTransaction(session, inboxKey);
        expect(await getSynchronousCommit(transaction.handle)).toBe("on");
        await transaction.commit([], []);
      }
      expect(await getSynchronousCommit(database.pool)).toBe("off");
      await storeFixture.close();
    });

    test("the store enables TCP keepalive on a transaction's connection, without overriding explicit settings", async () => {
      await using database = await createDatabase({ max: 1, options: "-c tcp_keepalives_idle=7" });
      const settingNames = [
        "tcp_keepalives_idle",
        "tcp_keepalives_interval",
        "tcp_keepalives_count",
        "tcp_user_timeout",
      ];
      const getKeepaliveSettings = async (store) => {
        const storeFixture = new StoreFixture({ ...database, store } as never);
        const session = await storeFixture.openSession();
        await (await beginTransaction(session, createRandomKey())).rollback(undefined);
        const client = (await beginTransaction(session, createRandomKey())).handle as pg.PoolClient;
        const { rows } = await client.query("SELECT current_setting(unnest($1::text[])) AS value", [settingNames]);
        await storeFixture.close();
        return rows.map(({ value }) => value);
      };
      expect(await getKeepaliveSettings(database.store)).toEqual(["7", "10", "3", "0"]);
      const storeWithOwnPool = new PostgresStore({ connectionString, schema: database.schema });
      expect(await getKeepaliveSettings(storeWithOwnPool)).toEqual(["30", "10", "3", "60000"]);
    });

    test("a corrupt outbox row is moved to the error queue unchanged, and the next row is sent", async () => {
      await using database = await createDatabase();
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      await using endpoint = await fixture.startEndpoint(fixture.createConfig());
      await database.transaction(async (transaction) => {
        await endpoint.send(new Invoice("overwritten"), { transaction });
        await transaction.query(`UPDATE ${database.schema}.waybill_outbox SET content = 'corrupt'`);
        await endpoint.send(new Invoice("valid"), { transaction });
      });
      await waitUntil(
        "the outbox is empty and an invoice is received",
        async () => (await database.countRows("outbox")) === 0 && invoices.ids.length > 0,
      );
      expect(invoices.ids).toEqual(["valid"]);
      expect(await endpoint.failedMessages.list()).toMatchObject([
        { body: "corrupt", error: { code: "unreadable-message" } },
      ]);
    });
  });

  // If `client.connection` is missing, the store reports no error, but stops pipelining and relies on the relay's poll.
  describe("private API of pg", () => {
    test("the store uses client.connection to begin a transaction with one query() call and commit it with another", async () => {
      await using database = await createDatabase({ max: 1 });
      const storeFixture = new StoreFixture(database);
      const session = await storeFixture.openSession();
      // The first transaction on a connection also configures TCP keepalive.
      await (await beginTransaction(session, createRandomKey())).commit([], []);
      const client = await database.pool.connect();
      const querySpy = vi.spyOn(client, "query");
      client.release();
      const transaction = await beginTransaction(session, createRandomKey());
      await transaction.commit([storeFixture.createRow(), storeFixture.createRow()], []);
      const queryCount = querySpy.mock.calls.length;
      await storeFixture.close();
      expect(queryCount).toBe(2);
    });

    test("the store detects the end of a user's transaction through client.connection", async () => {
      await using database = await createDatabase();
      const storeFixture = new StoreFixture(database);
      const onEnlisted = vi.fn();
      const session = await storeFixture.openSession({ onEnlisted });
      await database.transaction(async (client) => {
        await session.enlist(client, storeFixture.createRow(5n));
        expect(onEnlisted).not.toHaveBeenCalled();
      });
      await storeFixture.close();
      expect(onEnlisted).toHaveBeenCalledExactlyOnceWith(5n);
    });
  });

  describe("PostgreSQL store tables", () => {
    test("the provisioning plan can run twice, and tables from Operator.provision() work with only DML privileges", async () => {
      await using database = await createDatabase();
      const { pool, schema } = database;
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      const config = fixture.createConfig().disableProvisioning().handle(Order, fixture.handleOrder);
      await expect(fixture.startEndpoint(config)).rejects.toThrow(
        /store tables .* do not exist.*DDL from provisioningPlan/,
      );
      const ddl = provisioningPlan(config).at(-1) as string;
      await pool.query(`${ddl}\n${ddl}`);
      await pool.query(`DROP SCHEMA ${schema} CASCADE`);
      await using operator = await Operator.connect(config, { provisioning: true });
      await operator.provision();
      await pool.query(`CREATE TABLE ${schema}.entries (entry text);
        CREATE ROLE ${schema} LOGIN PASSWORD 'secret'; GRANT USAGE ON SCHEMA ${schema} TO ${schema};
        GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ${schema} TO ${schema}`);
      const url = Object.assign(new URL(connectionString), { username: schema, password: "secret" });
      const restrictedConfig = fixture
        .createConfigWithoutOutbox(fixture.endpointName)
        .useOutbox(new PostgresStore({ connectionString: url.href, schema }));
      restrictedConfig.disableProvisioning().handle(Order, async ({ id }, context) => {
        await fixture.writeEntryInTransaction(context.transaction, id);
        await context.send(new Invoice(id), { to: "billing" });
      });
      await using endpoint = await fixture.startEndpoint(restrictedConfig);
      await endpoint.send(new Order("a"), { to: fixture.endpointName });
      await waitUntil(
        "the invoice is received and the outbox is empty",
        async () => invoices.ids.length === 1 && (await database.countRows("outbox")) === 0,
      );
      expect(await fixture.readEntries()).toEqual(["a"]);
    });

    test("replicas that start concurrently create the tables in a schema whose name has special characters", async () => {
      await using database = await createDatabase();
      const schema = `${database.schema} "x" '$body$ \\`;
      const storeFixture = new StoreFixture({
        ...database,
        store: new PostgresStore({ pool: database.pool, schema }),
      } as never);
      const [session] = await Promise.all([
        storeFixture.openSession(),
        storeFixture.openSession(),
        storeFixture.openSession(),
      ]);
      await database.transaction((client) => session.enlist(client, storeFixture.createRow(5n)));
      expect(await session.dueLanes()).toEqual([5n]);
      await storeFixture.close();
    });

    test.for([
      ["UPDATE %.waybill_versions SET version = 2", /at version 2.*Upgrade Waybill/],
      ["ALTER TABLE %.waybill_inbox SET UNLOGGED", /store tables .* would lose messages.*waybill_inbox SET LOGGED/],
    ] as const)("opening the store fails after %s", async ([statement, messagePattern]) => {
      await using database = await createDatabase();
      const storeFixture = new StoreFixture(database);
      await (await storeFixture.openSession()).close();
      await database.pool.query(statement.replace("%", database.schema));
      await expect(storeFixture.openSession()).rejects.toThrow(messagePattern);
    });
  });
}
