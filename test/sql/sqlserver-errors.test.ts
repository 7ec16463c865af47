import { createRequire } from "node:module";
import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { Endpoint, EndpointConfiguration, type Link, silentLogger } from "waybill";
import { SqlServerTransport } from "waybill/sqlserver";
import { getEndpointQueue } from "#internal";
import { createEnvelope, toOutgoing, waitUntil } from "#testing";
import { createErrorResponse, type MockResponse, MockTdsServer } from "./mock-tds-server.ts";
import { matchTopologyMismatch, openLink } from "./schema-fixture.ts";

const { ConnectionPool } = createRequire(import.meta.url)("mssql");

const queue = getEndpointQueue("sales", "input");
const insertResponse: MockResponse = { rows: [{ queue_id: "1" }] };
const lockTimeoutError = { number: 1222, message: "Lock request time out period exceeded." };

/** Starts a server with up-to-date tables, which returns `responses` in order for statements on the messages table. */
async function startServer(...responses: MockResponse[]): Promise<MockTdsServer & { responses: MockResponse[] }> {
  const server = await MockTdsServer.start();
  server.handleRequest = (request) => {
    if (request.includes("waybill_messages")) return responses.shift() ?? createErrorResponse(50000);
    if (request.includes("AS [now_ms]")) return { rows: [{ now_ms: "1" }] };
    return /OBJECT_ID|waybill_versions/.test(request) ? { rows: [{ version: "1" }] } : {};
  };
  return Object.assign(server, { responses });
}

const createTransport = ({ connectionString }: MockTdsServer, extraSettings = "") =>
  new SqlServerTransport({ connectionString: connectionString + extraSettings });

async function sendMessage(link: Link, signal = new AbortController().signal): Promise<Error | undefined> {
  return (await link.send(queue, [toOutgoing(createEnvelope("id", "Raw", "{}"))], signal)).get(0);
}

describe("SQL Server transport with a mock TDS server", { concurrent: true }, () => {
  test.for<[string, MockResponse, string, boolean]>([
    ["a lock timeout", createErrorResponse(1222), "unavailable", false],
    ["a read-only database", createErrorResponse(3906), "unavailable", false],
    ["an Azure failover", createErrorResponse(40197, 17), "unavailable", true],
    ["a killed session", createErrorResponse(596, 21), "unavailable", true],
    ["a lost connection", "disconnect", "unavailable", true],
    ["a full transaction log", createErrorResponse(9002, 17), "throttled", false],
    ["Azure throttling", createErrorResponse(40501, 20), "throttled", true],
    ["a missing permission", createErrorResponse(229, 14), "access-denied", false],
    ["a missing table", createErrorResponse(208), "no-such-destination", false],
    ["a constraint violation", createErrorResponse(547), "refused", false],
    [
      "a full disk followed by a generic error",
      { errors: [1105, 3621].map((number) => ({ number, message: "" })) },
      "throttled",
      false,
    ],
    ["an error after its OUTPUT rows", { rows: [{ queue_id: "1" }], errors: [lockTimeoutError] }, "unavailable", false],
  ])(
    "a send that encounters %s fails with the matching code, and the next send succeeds",
    async ([, response, code, outcomeUnknown]) => {
      await using server = await startServer(response, insertResponse);
      const link = await openLink(createTransport(server));
      expect(await sendMessage(link)).toMatchObject({ code, outcomeUnknown });
      expect(await sendMessage(link)).toBeUndefined();
      await link.close();
    },
  );

  test("a deadlock victim is retried, up to a maximum of 8 attempts", async () => {
    await using server = await startServer(
      createErrorResponse(1205, 13),
      insertResponse,
      ...Array(9).fill(createErrorResponse(1205, 13)),
    );
    const link = await openLink(createTransport(server));
    expect(await sendMessage(link)).toBeUndefined();
    expect(await sendMessage(link)).toMatchObject({ code: "unavailable", outcomeUnknown: false });
    expect(server.responses).toHaveLength(1);
    await link.close();
  });

  test("an endpoint's send succeeds after a deadlock, a failover and a lost connection", async () => {
    await using server = await startServer(
      createErrorResponse(1205, 13),
      createErrorResponse(40613, 17),
      "disconnect",
      insertResponse,
    );
    class Order {}
    const config = new EndpointConfiguration("shop").useTransport(createTransport(server)).useLogger(silentLogger);
    await using endpoint = await Endpoint.start(config.sendOnly().route(Order, "sales"));
    await endpoint.send(new Order());
    expect(server.responses).toEqual([]);
  });

  test("a connection to a server that has become read-only is not reused", async () => {
    await using server = await startServer(createErrorResponse(3906), insertResponse);
    const link = await openLink(createTransport(server));
    const { loginCount } = server;
    await sendMessage(link);
    expect(await sendMessage(link)).toBeUndefined();
    expect(server.loginCount).toBe(loginCount + 1);
    await link.close();
  });

  test("rows that a claim returned before it failed are not delivered", async () => {
    await using server = await startServer({ rows: [{ id: "1", head: "{}", body: "" }], errors: [lockTimeoutError] });
    const link = await openLink(createTransport(server));
    const receiver = await link.open(queue, { prefetch: 1, wake() {} });
    await expect(receiver.receive(1, new AbortController().signal)).rejects.toMatchObject({ code: "unavailable" });
    await link.close();
  });

  test("a statement that times out is canceled, and its outcome is unknown", async () => {
    await using server = await startServer("no response");
    const link = await openLink(createTransport(server, ";Request Timeout=3000"));
    expect(await sendMessage(link)).toMatchObject({ code: "unavailable", outcomeUnknown: true });
    expect(server.cancellationCount).toBe(1);
    await link.close();
  });

  test("an abort signal and close() interrupt sends to an unresponsive server, and the sockets are closed", async () => {
    await using server = await startServer("unresponsive", "unresponsive");
    const link = await openLink(createTransport(server, ";Request Timeout=600000"));
    const controller = new AbortController();
    const [abortedSendPromise, interruptedSendPromise] = [sendMessage(link, controller.signal), sendMessage(link)];
    await waitUntil("both sends are in progress", () => server.responses.length === 0);
    controller.abort();
    expect(await abortedSendPromise).toMatchObject({ code: "timeout", outcomeUnknown: true });
    await link.close();
    expect(await interruptedSendPromise).toMatchObject({ code: "stopped", outcomeUnknown: true });
    await waitUntil("the sockets are closed", () => server.connectionCount === 0);
  });

  test("a login is retried while the database is unavailable", async () => {
    await using server = await startServer(insertResponse);
    server.loginErrors.push({ number: 40613, message: "Database is not currently available." });
    const link = await openLink(createTransport(server));
    expect(await sendMessage(link)).toBeUndefined();
    await link.close();
  });

  test("an incorrect password fails the connection with an error that omits the password", async () => {
    await using server = await startServer();
    server.loginErrors.push({ number: 18456, message: "Login failed for user 'sa'.", severity: 14 });
    const error = await openLink(createTransport(server)).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "access-denied", message: expect.stringContaining("Login failed") });
    expect(inspect(error, { depth: null, showHidden: true })).not.toContain("mock-secret");
  });

  test("a login failure after a successful login is treated as a failover", async () => {
    await using server = await startServer("disconnect", insertResponse);
    const link = await openLink(createTransport(server));
    await sendMessage(link);
    server.loginErrors.push({ number: 18456, message: "Login failed for user 'sa'.", severity: 14 });
    expect(await sendMessage(link)).toMatchObject({ code: "unavailable", outcomeUnknown: false });
    expect(await sendMessage(link)).toBeUndefined();
    await link.close();
  });

  test("connecting fails if delayed durability is forced", async () => {
    await using server = await startServer();
    const { handleRequest } = server;
    server.handleRequest = (request) =>
      /AS \[problem\].*delayed_durability = 2/s.test(request)
        ? { rows: [{ problem: "It is forced." }] }
        : handleRequest(request);
    await expect(openLink(createTransport(server))).rejects.toMatchObject(
      matchTopologyMismatch(/would lose messages.*It is forced/),
    );
  });

  test("a user-provided pool is connected on first use, and stays open after the link closes", async () => {
    await using server = await startServer(insertResponse);
    const pool = new ConnectionPool({
      ...ConnectionPool.parseConnectionString(server.connectionString),
      arrayRowMode: true,
    });
    const link = await openLink(new SqlServerTransport({ pool }));
    expect(await sendMessage(link)).toBeUndefined();
    await link.close();
    expect([pool.connected, pool.listenerCount("error")]).toEqual([true, 0]);
    await pool.close();
  });
});
