import { setImmediate as nextEventLoopIteration } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { Saga } from "waybill";
import { SqlServerStore } from "waybill/sqlserver";
import { beginTransaction, createRandomKey, StoreFixture, waitUntil } from "#testing";
import { createErrorResponse, type MockResponse, MockTdsServer } from "../sql/mock-tds-server.ts";
import { createSqlServerPool } from "../sql/sqlserver-pool.ts";
import { createMemoryFixture, Invoice, noRetries, Order, OutboxFixture } from "./outbox-fixture.ts";

/** The requests of one attempt, each identified by a fragment of its SQL. */
const stepFragments = {
  begin: "BEGIN TRANSACTION",
  inbox: "INSERT INTO [waybill].[waybill_inbox]",
  lockSaga: "OUTPUT inserted.data",
  handler: "UPDATE stock",
  write: "@@TRANCOUNT",
  commit: "COMMIT TRANSACTION",
  rollback: "ROLLBACK TRANSACTION",
};
type Script = Partial<Record<keyof typeof stepFragments, MockResponse[]>>;

const createRollbackResponse = (errorNumber: number): MockResponse => ({
  ...createErrorResponse(errorNumber, 13),
  rolledBack: true,
});

/** Returns the list to which the server appends the name of each received step. */
function applyScript(server: MockTdsServer, script: Script): string[] {
  const receivedSteps: string[] = [];
  server.handleRequest = (request) => {
    if (/OBJECT_ID|waybill_versions/.test(request)) return { rows: [{ version: "1" }] };
    const [step] = Object.entries(stepFragments).find(([, fragment]) => request.includes(fragment)) ?? [];
    if (step !== undefined) receivedSteps.push(step);
    return script[step as keyof Script]?.shift() ?? {};
  };
  return receivedSteps;
}

/** Sends one order to a saga that runs a query and sends an invoice. Requests that are not in `script` succeed. */
async function startScenario(server: MockTdsServer, script: Script, extraSettings = "") {
  const receivedSteps = applyScript(server, script);
  const store = new SqlServerStore({ connectionString: `${server.connectionString};Max Pool Size=2${extraSettings}` });
  const fixture = new OutboxFixture(createMemoryFixture());
  const invoices = await fixture.startBillingEndpoint();
  const saga = new Saga("stock", () => 0).startedBy(
    Order,
    ({ id }) => id,
    async ({ id }, _, context) => {
      await store.transactionOf(context).request().query(stepFragments.handler);
      await context.send(new Invoice(id));
    },
  );
  const endpoint = await fixture.startEndpoint(
    fixture.createConfig().useOutbox(store).recoverability(noRetries).saga(saga),
  );
  await endpoint.send(new Order("a"));
  const waitForOutcome = async () => {
    await waitUntil(
      "the order is processed",
      () => endpoint.health().counts.handled + endpoint.health().counts.parked > 0,
    );
    await endpoint.send(new Invoice("sentinel"));
    await waitUntil("the sentinel invoice is received", () => invoices.ids.includes("sentinel"));
    const { retried, parked, duplicates } = endpoint.health().counts;
    return { sent: invoices.ids.length - 1, retried, parked, duplicates };
  };
  return { endpoint, receivedSteps, waitForOutcome };
}

const zeroCounts = { sent: 0, retried: 0, parked: 0, duplicates: 0 };

describe("SQL Server store with a mock TDS server", () => {
  test("a successful attempt runs all of its statements in one transaction", async () => {
    await using server = await MockTdsServer.start();
    const { receivedSteps, waitForOutcome } = await startScenario(server, {});
    expect(await waitForOutcome()).toEqual({ ...zeroCounts, sent: 1 });
    expect(receivedSteps).toEqual(["begin", "inbox", "lockSaga", "handler", "write", "commit"]);
  });

  // The pool has one connection for transactions, so a leaked connection would make the test time out.
  test.for<[string, Script]>([
    ["a deadlock in the handler", { handler: [createRollbackResponse(1205), createRollbackResponse(1205)] }],
    ["a snapshot conflict", { lockSaga: [createRollbackResponse(3960)] }],
    ["a deadlock on the inbox", { inbox: [createRollbackResponse(1205)] }],
    ["a lock timeout on the saga", { lockSaga: [createErrorResponse(1222)] }],
    ["a concurrent insert of the saga", { write: [createErrorResponse(2627, 14)] }],
    ["a connection loss during BEGIN", { begin: ["disconnect", "disconnect"] }],
    ["a connection loss in the handler", { handler: ["disconnect", "disconnect"] }],
    ["a connection loss during COMMIT", { commit: ["disconnect", "disconnect"] }],
    ["a read-only database", { handler: [createErrorResponse(3906)] }],
    ["an Azure failover", { write: [createErrorResponse(40197, 17)] }],
  ])("%s does not count against the retry limit, and the message is sent once", async ([, script]) => {
    await using server = await MockTdsServer.start();
    const { waitForOutcome } = await startScenario(server, script);
    expect(await waitForOutcome()).toEqual({ ...zeroCounts, sent: 1 });
    expect(Object.values(script).flat()).toEqual([]);
  });

  test("a wait for a saga lock that exceeds the request timeout does not count against the retry limit", async () => {
    await using server = await MockTdsServer.start();
    const { waitForOutcome } = await startScenario(server, { lockSaga: ["no response"] }, ";Request Timeout=2000");
    expect(await waitForOutcome()).toEqual({ ...zeroCounts, sent: 1 });
    expect(server.cancellationCount).toBeGreaterThan(0);
  });

  test("when a commit's response is lost, the inbox record prevents a second handler invocation", async () => {
    await using server = await MockTdsServer.start();
    const { receivedSteps, waitForOutcome } = await startScenario(server, {
      commit: ["disconnect"],
      inbox: [{}, createErrorResponse(2627, 14)],
    });
    expect(await waitForOutcome()).toEqual({ ...zeroCounts, duplicates: 1 });
    expect(receivedSteps.slice(-4)).toEqual(["commit", "begin", "inbox", "rollback"]);
  });

  test.for<[string, Script, RegExp]>([
    ["a duplicate key in the handler's query", { handler: [createErrorResponse(2627, 14)] }, /Error 2627/],
    ["a failure that XACT_ABORT has rolled back", { handler: [createRollbackResponse(547)] }, /Error 547/],
    ["a COMMIT in a query", { handler: [createErrorResponse(266)] }, /ended context.transaction itself/],
    ["a COMMIT in a batch", { write: [createErrorResponse(51_900)] }, /ended context.transaction itself/],
    [
      "a COMMIT followed by a failure",
      { handler: [createErrorResponse(547)], rollback: [createErrorResponse(3903)] },
      /ended context.transaction/,
    ],
    ["a connection loss on every attempt", { handler: Array(11).fill("disconnect") }, /hang up/],
  ])(
    "after %s, the message is moved to the error queue and the store neither commits nor sends",
    async ([, script, messagePattern]) => {
      await using server = await MockTdsServer.start();
      const { endpoint, receivedSteps, waitForOutcome } = await startScenario(server, script);
      expect(await waitForOutcome()).toEqual({ ...zeroCounts, parked: 1 });
      expect((await endpoint.failedMessages.list())[0]?.error.message).toMatch(messagePattern);
      expect(receivedSteps).not.toContain("commit");
    },
  );

  test("stopping the endpoint aborts a transaction on an unresponsive server and closes its socket", async () => {
    await using server = await MockTdsServer.start();
    const { endpoint, receivedSteps } = await startScenario(
      server,
      { handler: ["unresponsive"] },
      ";Request Timeout=600000",
    );
    await waitUntil("the handler's query is in progress", () => receivedSteps.includes("handler"));
    await endpoint.stop({ timeoutMs: 0 });
    await waitUntil("the sockets are closed", () => server.connectionCount === 0);
    expect(receivedSteps).not.toContain("commit");
  });
});

// The store reports no error if the undocumented fields `_acquiredConnection` and `pool.config` are missing.
describe("private API of mssql", () => {
  /** Uses a user-provided pool, because a store closes every connection of its own pool directly. */
  async function openSession(server: MockTdsServer) {
    const pool = createSqlServerPool(`${server.connectionString};Max Pool Size=2`, { requestTimeout: 600_000 });
    onTestFinished(() => pool.close());
    return new StoreFixture({ store: new SqlServerStore({ pool }) } as never).openSession();
  }

  test("closing a session closes the connection of a blocked transaction through _acquiredConnection", async () => {
    await using server = await MockTdsServer.start();
    const receivedSteps = applyScript(server, { lockSaga: ["unresponsive"] });
    const session = await openSession(server);
    const lockResults = Promise.allSettled([(await beginTransaction(session)).lockSaga(createRandomKey())]);
    await waitUntil("the saga query is in progress", () => receivedSteps.includes("lockSaga"));
    expect(server.connectionCount).toBe(1);
    await session.close();
    await expect.poll(() => server.connectionCount, { timeout: 10_000 }).toBe(0);
    expect(await lockResults).toMatchObject([{ status: "rejected" }]);
  });

  test("the store reads the pool size from pool.config, and reserves one connection for other statements", async () => {
    await using server = await MockTdsServer.start();
    const receivedSteps = applyScript(server, {});
    const session = await openSession(server);
    const firstTransaction = await beginTransaction(session);
    const secondBeginPromise = beginTransaction(session);
    await nextEventLoopIteration();
    await expect(session.dueLanes()).resolves.toEqual([]);
    expect(receivedSteps).toEqual(["begin"]);
    await firstTransaction.rollback(undefined);
    await (await secondBeginPromise).rollback(undefined);
    await session.close();
  });
});
