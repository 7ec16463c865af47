import { setTimeout as sleep } from "node:timers/promises";
import { ServiceBusClient } from "@azure/service-bus";
import { expect, test } from "vitest";
import type { Link } from "waybill";
import { AzureServiceBusTransport } from "waybill/azure-service-bus";
import { getEndpointQueue, systemClock } from "#internal";
import { BrokerProxy } from "../support/broker-proxy.ts";
import {
  createNumberedMessages,
  neverAbortedSignal,
  provisionAndSend,
  receiveExactly,
  type ServiceBusFixture,
  withServiceBus,
} from "./fixture.ts";

const queue = getEndpointQueue("raw", "input");
const wake = () => {};

function withProxiedLink(
  clientOwner: string,
  run: (link: Link, proxy: BrokerProxy, serviceBus: ServiceBusFixture) => Promise<void>,
): Promise<void> {
  return withServiceBus(async (serviceBus) => {
    const proxy = await BrokerProxy.start(serviceBus.connectionString);
    const { connectionString } = proxy;
    const client = new ServiceBusClient(connectionString);
    const options =
      clientOwner === "Waybill" ? { connectionString } : { client, administrationClient: serviceBus.admin };
    const context = {
      endpoint: "raw",
      logger: serviceBus.fixture.logger,
      clock: systemClock,
      transactions: true,
      provisioning: true,
    };
    const link = await new AzureServiceBusTransport(options).connect(context);
    try {
      await run(link, proxy, serviceBus);
    } finally {
      await link.close();
      await client.close();
      await proxy.close();
    }
  });
}

test.each(["Waybill", "the user"])(
  "with a client created by %s, a connection loss immediately fails the receiver and its locks",
  (clientOwner) =>
    withProxiedLink(clientOwner, async (link, proxy, { fixture }) => {
      await provisionAndSend(link, queue, createNumberedMessages(1));
      const receiver = await link.open(queue, { prefetch: 5, wake });
      const deliveries = await receiveExactly(receiver, 1);
      proxy.disconnect();
      proxy.resume();
      await expect(receiver.receive(1, neverAbortedSignal)).rejects.toMatchObject({ code: "unavailable" });
      expect((await receiver.settle(deliveries, "ack")).get(0)).toMatchObject({ code: "lock-lost" });
      await receiver.close();
      const nextReceiver = await fixture.waitUntil("the receiver reopens", () =>
        link.open(queue, { prefetch: 5, wake }),
      );
      expect(await receiveExactly(nextReceiver, 1)).toMatchObject([{ redelivered: true }]);
    }),
);

test("an administration request succeeds after the server has closed its keep-alive socket", () =>
  withProxiedLink("Waybill", async (link, proxy, { namespace }) => {
    await link.provision(queue);
    proxy.disconnect();
    proxy.resume();
    await link.remove(queue);
    expect(namespace.find("raw")).toBeUndefined();
  }));

test("messages can be settled after the SDK has closed their link because the drain timed out", () =>
  withProxiedLink("Waybill", async (link, proxy, { namespace }) => {
    await provisionAndSend(link, queue, createNumberedMessages(2));
    const receiver = await link.open(queue, { prefetch: 5, wake });
    const deliveries = await receiveExactly(receiver, 2);
    proxy.pause("replies");
    const pendingDrain = receiver.setPrefetch?.(0);
    await sleep(500);
    proxy.resume();
    await pendingDrain;
    expect([...(await receiver.settle(deliveries, "ack"))]).toEqual([]);
    expect(namespace.get("raw").messages.messageCount).toBe(0);
  }));

test("closing an unresponsive link fails every pending operation and clears the SDK's timers", async () => {
  const countTimers = () => process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
  await withProxiedLink("Waybill", async (link, proxy, { fixture }) => {
    await provisionAndSend(link, queue, createNumberedMessages(40));
    const receiver = await link.open(queue, { prefetch: 40, wake });
    const deliveries = await receiveExactly(receiver, 40);
    await receiver.lock?.renew(deliveries.slice(0, 1));
    const initialCount = countTimers();
    proxy.pause();
    const operations = [
      receiver.settle(deliveries.slice(0, 20), "ack"),
      receiver.lock?.renew(deliveries.slice(20)),
      ...Array.from({ length: 20 }, () => link.send(queue, createNumberedMessages(1), neverAbortedSignal)),
    ];
    await fixture.waitUntil("the operations have started their timers", () => countTimers() >= initialCount + 50);
    await link.close();
    expect((await Promise.all(operations)).map((failures) => failures?.size)).toEqual([20, 20, ...Array(20).fill(1)]);
    expect(countTimers()).toBeLessThanOrEqual(initialCount);
  });
});

test("the least recently used sender link is closed when the pool exceeds its limit", () =>
  withServiceBus(async ({ fixture, namespace }) => {
    const link = await fixture.getLink();
    const queues = Array.from({ length: 140 }, (_, index) => getEndpointQueue(`q${index}`, "input"));
    await Promise.all(queues.map((destination) => provisionAndSend(link, destination, createNumberedMessages(1))));
    const countAttachesOfSend = async (index: number) => {
      const initialCount = namespace.operationCounter.counts.attach ?? 0;
      await link.send(getEndpointQueue(`q${index}`, "input"), createNumberedMessages(1), neverAbortedSignal);
      return (namespace.operationCounter.counts.attach ?? 0) - initialCount;
    };
    for (const index of queues.keys()) await countAttachesOfSend(index);
    expect([await countAttachesOfSend(139), await countAttachesOfSend(0)]).toEqual([0, 1]);
  }));
