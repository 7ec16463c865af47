import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, expect, test } from "vitest";
import type { Endpoint } from "waybill";
import { RabbitMqTransport } from "waybill/rabbitmq";
import { Ledger } from "waybill/testing";
import { systemClock } from "#internal";
import { TransportFixture, waitUntil } from "#testing";
import type { RabbitMqNode } from "../brokers/rabbitmq-node.ts";
import { describeWithNodes } from "./describe-with-nodes.ts";

/** In the order of the cluster's nodes. */
const nodeDescriptions = ["the quorum leader", "the client's node", "the express queue's node"] as const;

await describeWithNodes("a cluster of three nodes", { size: 3 }, (firstNode, nodes) => {
  const getQueueInfo = async (queueName: string, column: string) => {
    const rows = (await firstNode.runCtl("list_queues", "name", column)).split("\n").map((row) => row.split("\t"));
    return rows.find((row) => row[0] === queueName)?.[1] ?? "";
  };

  beforeEach(async () => {
    await Promise.all(nodes.map((node) => node.start()));
    const listRunningNodes = async () =>
      JSON.parse(await firstNode.runCtl("cluster_status", "--formatter", "json")).running_nodes;
    await waitUntil("all nodes are in the cluster", async () => (await listRunningNodes()).length === 3, 120_000);
  });

  const cases = [false, true].flatMap((packing) =>
    nodeDescriptions.map((nodeDescription, nodeIndex) => ({ nodeDescription, nodeIndex, packing })),
  );
  test.each(cases)(
    "no durable message is lost when $nodeDescription is killed (packing $packing)",
    ({ nodeIndex, packing }) => {
      const [leaderNode, clientNode, expressNode] = nodes as [RabbitMqNode, RabbitMqNode, RabbitMqNode];
      const killedNode = nodes[nodeIndex] as RabbitMqNode;
      const transport = new RabbitMqTransport({ url: [clientNode.url, expressNode.url, leaderNode.url], packing });

      return TransportFixture.use(transport, runScenario, 120_000);

      async function runScenario(fixture: TransportFixture): Promise<void> {
        const Order = fixture.createMessageClass("Order");
        const Tick = fixture.createMessageClass("Tick");
        const receiverName = fixture.getEndpointName("receiver");
        const deliveryTracker = new Ledger();
        const tickRecorder = fixture.createRecorder();
        // A queue is created on the node through which it is declared. Neither queue is on the client's node.
        for (const [node, queue] of [
          [leaderNode, { name: receiverName, role: "input" }],
          [expressNode, { name: `${receiverName}.express`, role: "express" }],
        ] as const) {
          const link = await new RabbitMqTransport({ url: node.url }).connect({
            endpoint: receiverName,
            logger: fixture.logger,
            clock: systemClock,
            transactions: true,
            provisioning: true,
          });
          await link.provision(queue).finally(() => link.close());
        }
        expect(await getQueueInfo(receiverName, "leader")).toBe(leaderNode.name);
        expect(await getQueueInfo(`${receiverName}.express`, "pid")).toContain(expressNode.name);

        const startReceiver = () =>
          fixture.startEndpoint("receiver", (config) =>
            config.subscribe(Tick, tickRecorder.handler).subscribe(Order, async ({ label }, context) => {
              await context.send(new Tick("from a handler"), { to: receiverName, durability: "express" });
              deliveryTracker.handled(Number(label));
            }),
          );
        const receiver = await startReceiver();
        const sender = await fixture.startSender(Order, Tick);
        const traffic = startTraffic(deliveryTracker, (sequenceNumber) => {
          const order = new Order(String(sequenceNumber));
          return sequenceNumber % 3 === 0
            ? sender.publish(order)
            : sender.send(order, { delayMs: sequenceNumber % 50 === 1 ? 500 : 0 });
        });
        const waitForProgress = () => {
          const expectedCount = deliveryTracker.totals().sent + 2000;
          return fixture.waitUntil(
            `${expectedCount} messages are handled`,
            () => deliveryTracker.totals().handled >= expectedCount,
          );
        };
        const waitForExpressDelivery = (label: string) =>
          fixture.waitUntil(`an express message is delivered ${label}`, async () => {
            await sender.send(new Tick(label), { durability: "express" });
            return tickRecorder.receivedMessages.some(({ message }) => message.label === label);
          });

        try {
          await waitForProgress();
          await killedNode.kill();
          await waitForProgress();
          if (killedNode === expressNode) {
            await expect(sender.send(new Tick("rejected"), { durability: "express" })).rejects.toMatchObject({
              code: "refused",
            });
            await waitForExpressQueueProblem(fixture, receiver);
            await receiver.stop();
            await waitForExpressQueueProblem(fixture, await startReceiver());
            await waitForProgress();
          } else await waitForExpressDelivery("during the outage");
          await killedNode.start();
          await waitForExpressDelivery("after the restart");
        } finally {
          await traffic.stop();
          await killedNode.start();
        }
        await fixture.waitUntil(
          () => `no message is lost: ${JSON.stringify(deliveryTracker.totals())}`,
          () => deliveryTracker.totals().lost === 0,
        );
        console.info(`${nodeDescriptions[nodeIndex]}, packing ${packing}:`, JSON.stringify(deliveryTracker.totals()));
        expect(deliveryTracker.totals()).toMatchObject({ lost: 0, phantoms: 0, rejected: 0 });
      }
    },
  );
});

function startTraffic(
  deliveryTracker: Ledger,
  send: (sequenceNumber: number) => Promise<void>,
): { stop(): Promise<unknown> } {
  let isRunning = true;
  const sendLoops = Array.from({ length: 20 }, async () => {
    while (isRunning) await Promise.all([deliveryTracker.send(send), sleep(10)]);
  });
  return {
    stop() {
      isRunning = false;
      return Promise.all(sendLoops);
    },
  };
}

function waitForExpressQueueProblem(fixture: TransportFixture, endpoint: Endpoint): Promise<unknown> {
  return fixture.waitUntil("health() reports the express queue", () =>
    JSON.stringify(endpoint.health()).includes(".express"),
  );
}
