import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { waitUntil } from "#testing";
import { BrokerProxy } from "./broker-proxy.ts";

async function connectToProxiedEchoServer() {
  const received = { byServer: "", byClient: "" };
  const server = createServer((socket) => {
    socket.on("error", () => {}).pipe(socket);
    socket.on("data", (chunk) => (received.byServer += chunk));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const proxy = await BrokerProxy.start(`echo://user@localhost:${(server.address() as AddressInfo).port}/path`);
  onTestFinished(() => proxy.close().then(() => void server.close()));
  const client = connect(Number(new URL(proxy.connectionString).port), "127.0.0.1").on("error", () => {});
  client.on("data", (chunk) => (received.byClient += chunk));
  return { proxy, client, received };
}

test("a proxy that pauses replies forwards them when it resumes", async () => {
  const { proxy, client, received } = await connectToProxiedEchoServer();
  proxy.pause("replies");
  client.write("one");
  await waitUntil("the server has received the request", () => received.byServer === "one");
  await sleep(50);
  expect(received.byClient).toBe("");
  proxy.resume();
  await waitUntil("the client has received the reply", () => received.byClient === "one");
});

test("the proxy preserves the order of data when its latency decreases", async () => {
  const { proxy, client, received } = await connectToProxiedEchoServer();
  proxy.setLatency(100);
  const startedAt = performance.now();
  client.write("one");
  await waitUntil("the server has received the request", () => received.byServer === "one");
  expect(performance.now() - startedAt).toBeGreaterThanOrEqual(99);
  proxy.setLatency(0);
  client.write("two");
  await waitUntil("the client has received both replies", () => received.byClient.length === 6);
  expect(received.byClient).toBe("onetwo");
});

test("disconnect() closes the proxy's open connections", async () => {
  const { proxy, client } = await connectToProxiedEchoServer();
  await waitUntil("the client is connected", () => proxy.connectionCount === 1);
  proxy.disconnect();
  await waitUntil(
    "the client is destroyed and the proxy has no connections",
    () => client.destroyed && proxy.connectionCount === 0,
  );
});
