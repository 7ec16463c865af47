import { describe, expect, onTestFinished, test } from "vitest";
import { provisioningPlan } from "waybill";
import { StoreFixture, waitUntil } from "#testing";
import { createSqlServerPool } from "../sql/sqlserver-pool.ts";
import { expectReplayAfterHandlerCommit } from "./handlers.suite.ts";
import { Invoice, noRetries, Order, OutboxFixture } from "./outbox-fixture.ts";
import { SqlServerFixture, type Transaction } from "./sqlserver-fixture.ts";

export function describeSqlServerStore(sharedDatabase: SqlServerFixture, connectionString: string): void {
  const { pool } = sharedDatabase;

  describe("SQL Server store", () => {
    test("a pool of size 1 serves 32 concurrent handlers without a retry", async () => {
      const smallPool = createSqlServerPool(connectionString, { pool: { max: 1 } });
      onTestFinished(() => smallPool.close());
      await using database = await SqlServerFixture.create(smallPool);
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      const config = fixture
        .createConfig()
        .concurrency(32)
        .recoverability(noRetries)
        .handle(Order, fixture.handleOrder);
      await using endpoint = await fixture.startEndpoint(config);
      await Promise.all(Array.from({ length: 50 }, (_, index) => endpoint.send(new Order(`${index}`))));
      await waitUntil(
        "all invoices are received and the outbox is empty",
        async () => new Set(invoices.ids).size === 50 && (await database.countRows("outbox")) === 0,
      );
      expect(await fixture.readEntries()).toHaveLength(50);
      expect(endpoint.health().counts).toMatchObject({ retried: 0, parked: 0 });
    });

    test("a deadlock between handlers does not count against the retry limit", async () => {
      const fixture = new OutboxFixture(sharedDatabase);
      const stockTable = `${sharedDatabase.schema}.stock`;
      await pool.query(`CREATE TABLE ${stockTable} (id char(1) PRIMARY KEY, quantity int)`);
      onTestFinished(() => pool.query(`DROP TABLE ${stockTable}`));
      await pool.query(`INSERT INTO ${stockTable} VALUES ('a', 0), ('b', 0)`);
      const bothLocked = Promise.withResolvers();
      let invocationCount = 0;
      const config = fixture.createConfig().handle(Order, async ({ id }, context) => {
        const transaction = sharedDatabase.store.transactionOf(context);
        const incrementStock = (itemId) =>
          transaction.request().query(`UPDATE ${stockTable} SET quantity = quantity + 1 WHERE id = '${itemId}'`);
        await incrementStock(id[0]);
        if (++invocationCount === 2) bothLocked.resolve();
        await bothLocked.promise;
        await incrementStock(id[1]);
      });
      await using endpoint = await fixture.startEndpoint(config.recoverability(noRetries));
      await Promise.all([endpoint.send(new Order("ab")), endpoint.send(new Order("ba"))]);
      await waitUntil("both messages are handled", () => endpoint.health().counts.handled === 2);
      expect(invocationCount).toBeGreaterThan(2);
      expect([...(await pool.query(`SELECT quantity FROM ${stockTable}`)).recordset]).toEqual([
        { quantity: 2 },
        { quantity: 2 },
      ]);
    });

    const createBatchRunner = (text: string) => (transaction: Transaction) => transaction.request().batch(text);

    test.for<[string, (transaction: Transaction) => unknown, RegExp, string[]]>([
      ["commits", (transaction) => transaction.commit(), /committed and rolled back by Waybill/, []],
      ["rolls back", (transaction) => transaction.rollback(), /committed and rolled back by Waybill/, []],
      [
        "commits in a way that the store cannot intercept",
        createBatchRunner("COMMIT"),
        /ended context.transaction itself/,
        ["a"],
      ],
      [
        "commits in a way that the store cannot intercept, and then throws",
        createBatchRunner("COMMIT; THROW 50000, 'Failure.', 1"),
        /ended context.transaction/,
        ["a"],
      ],
      [
        "leaves a nested transaction open",
        createBatchRunner("BEGIN TRANSACTION"),
        /ended context.transaction itself/,
        [],
      ],
    ])(
      "if a handler %s, its message moves to the error queue with the reason and nothing is sent",
      async ([, runInvalidOperation, messagePattern, expectedEntries]) => {
        const fixture = new OutboxFixture(sharedDatabase);
        const config = fixture.createConfig().handle(Order, async (order, context) => {
          await fixture.handleOrder(order, context);
          await runInvalidOperation(sharedDatabase.store.transactionOf(context));
        });
        await using endpoint = await fixture.startEndpoint(config.recoverability({ immediate: 1, delayed: 0 }));
        const initialRowCount = await sharedDatabase.countRows("outbox");
        await endpoint.send(new Order("a"));
        await waitUntil("the message is moved to the error queue", () => endpoint.health().counts.parked === 1);
        expect((await endpoint.failedMessages.list())[0]?.error.message).toMatch(messagePattern);
        // No billing endpoint is running, so a committed outbox row would still be in the table.
        expect([await fixture.readEntries(), await sharedDatabase.countRows("outbox")]).toEqual([
          expectedEntries,
          initialRowCount,
        ]);
      },
    );

    test("replaying a message whose handler committed the transaction runs the handler and sends its messages", () =>
      expectReplayAfterHandlerCommit(sharedDatabase, createBatchRunner("COMMIT")));

    test("concurrent sends in a user-provided transaction are all delivered", async () => {
      const fixture = new OutboxFixture(sharedDatabase);
      const invoices = await fixture.startBillingEndpoint();
      await using endpoint = await fixture.startEndpoint(fixture.createConfig().sendOnly());
      await sharedDatabase.transaction(async (transaction) => {
        await Promise.all(["a", "b", "c"].map((id) => endpoint.send(new Invoice(id), { transaction })));
      });
      await waitUntil("all invoices are received", () => invoices.ids.length === 3);
    });

    test("a send is rejected if its transaction option is a pool", async () => {
      const fixture = new OutboxFixture(sharedDatabase);
      await using endpoint = await fixture.startEndpoint(fixture.createConfig().sendOnly());
      await expect(endpoint.send(new Invoice("d"), { transaction: pool })).rejects.toThrow(/an mssql.Transaction/);
    });

    test("with provisioning disabled, the store opens only after the provisioning plan has been run", async () => {
      await using database = await SqlServerFixture.create(pool);
      const fixture = new OutboxFixture(database);
      const config = fixture.createConfig().disableProvisioning();
      await expect(fixture.startEndpoint(config)).rejects.toThrow(
        /store tables .* do not exist.*DDL from provisioningPlan/,
      );
      for (const _ of [1, 2]) await pool.query(provisioningPlan(config).at(-1));
      const storeFixture = new StoreFixture(database);
      await (await storeFixture.openSession({ provisioning: false })).close();
    });

    test("opening the store fails if the tables have a newer version", async () => {
      await using database = await SqlServerFixture.create(pool);
      const storeFixture = new StoreFixture(database);
      await (await storeFixture.openSession()).close();
      await pool.query(`UPDATE ${database.schema}.waybill_versions SET version = 2`);
      await expect(storeFixture.openSession()).rejects.toThrow(/at version 2.*Upgrade Waybill/);
    });
  });
}
