import { Socket } from "node:net";
import { setImmediate } from "node:timers/promises";
import { type ConfirmChannel, connect } from "amqplib";
import { expect, type TestContext, test, vi } from "vitest";
import { waitUntil } from "#testing";
import { Connection } from "../../packages/rabbitmq/src/connection/connection.ts";
import { BrokerProxy } from "../support/broker-proxy.ts";

/** Obtains the socket without amqplib's private fields, so that only the code under test depends on them. */
async function openConnection(url: string, { onTestFinished }: TestContext) {
  using connectSpy = vi.spyOn(Socket.prototype, "connect");
  const model = await connect(url, { noDelay: false });
  const socket = connectSpy.mock.contexts[0] as Socket;
  onTestFinished(() => void socket.destroy());
  const setNoDelaySpy = vi.spyOn(socket, "setNoDelay");
  return { connection: new Connection(model), socket, setNoDelaySpy };
}

/** Returns a function that counts the write system calls on `socket`. */
function spyOnWrites(socket: Socket): () => number {
  const spies = [vi.spyOn(socket, "_write"), vi.spyOn(socket, "_writev")];
  return () => spies.reduce((count, spy) => count + spy.mock.calls.length, 0);
}

async function publishMessages(
  connection: Connection,
  channel: ConfirmChannel,
  messageCount: number,
  messageBytes: number,
) {
  for (let index = 0; index < messageCount; index++) channel.publish("", "unroutable", Buffer.alloc(messageBytes));
  connection.coalesceWrites();
  await channel.waitForConfirms();
}

/**
 * `Connection` reads the private fields `stream` and `frameMax` of amqplib's connection, and falls back silently
 * without them. These tests detect an amqplib release that removes either field. The tests cannot run concurrently.
 */
export function describeDriverInternals(url: string): void {
  test("a connection reports the negotiated frame size", async (context) => {
    const { connection } = await openConnection(`${url}?frameMax=8192`, context);
    expect(connection.maxFrameBytes).toBe(8192);
  });

  test("a connection reports the broker's version", async (context) => {
    const { connection } = await openConnection(url, context);
    expect(connection.brokerVersion).toMatch(/^4\.\d+\.\d+/);
  });

  test("a connection that was opened without noDelay disables Nagle's algorithm", async (context) => {
    const { setNoDelaySpy } = await openConnection(url, context);
    expect(setNoDelaySpy).toHaveBeenLastCalledWith(true);
  });

  test("coalesceWrites() sends 50 small messages in one socket write", async (context) => {
    const { connection, socket } = await openConnection(url, context);
    const channel = await connection.createConfirmChannel();
    const getWriteCount = spyOnWrites(socket);
    await publishMessages(connection, channel, 50, 100);
    expect(getWriteCount()).toBe(1);
  });

  test("writes stay coalesced when a batch exceeds the socket's high-water mark", async (context) => {
    const { connection, socket } = await openConnection(url, context);
    const channel = await connection.createConfirmChannel();
    const getWriteCount = spyOnWrites(socket);
    await publishMessages(connection, channel, 500, socket.writableHighWaterMark / 64);
    expect(getWriteCount()).toBeLessThan(20);
  });

  test("destroy() closes the socket and fails pending calls while the broker is unresponsive", async (context) => {
    const proxy = await BrokerProxy.start(url);
    context.onTestFinished(() => proxy.close());
    const { connection, socket } = await openConnection(proxy.connectionString, context);
    proxy.pause();
    const channelPromise = connection.createChannel();
    connection.destroy(new Error("Destroyed by the test"));
    expect(socket.destroyed).toBe(true);
    await expect(channelPromise).rejects.toThrow();
  });

  test("the socket is destroyed after a heartbeat timeout, although amqplib only half-closes it", async (context) => {
    const proxy = await BrokerProxy.start(url);
    context.onTestFinished(() => proxy.close());
    const { connection, socket } = await openConnection(`${proxy.connectionString}?heartbeat=1`, context);
    // A paused proxy would still forward the broker's own disconnect, which also destroys the socket.
    proxy.blackholeConnections();
    await waitUntil("the heartbeat times out", () => connection.closeReason);
    await setImmediate();
    expect(socket.destroyed).toBe(true);
  });
}
