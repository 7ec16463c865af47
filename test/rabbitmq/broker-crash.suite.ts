import { expect, test } from "vitest";
import { type EndpointConfiguration, Express } from "waybill";
import { RabbitMqTransport } from "waybill/rabbitmq";
import { getEndpointQueue } from "#internal";
import {
  createEnvelope,
  createNumberedLabels,
  peekEnvelopes,
  sendEnvelopes,
  type TestMessageClass,
  TransportFixture,
  waitUntil,
} from "#testing";
import type { RabbitMqNode } from "../brokers/rabbitmq-node.ts";
import { getQueueDepth } from "./amqplib-client.ts";

type ConfigureExpress = (type: TestMessageClass, config: EndpointConfiguration) => unknown;

const expressMechanisms: Record<string, ConfigureExpress> = {
  decorator: () => {},
  convention: (type, config) => config.conventions().definingExpressMessagesAs((candidate) => candidate === type),
  setting: (_, config) => config.disableDurableMessages(),
};

export function describeBrokerCrash(node: RabbitMqNode): void {
  const transport = new RabbitMqTransport({ url: node.url });
  const labels = createNumberedLabels(1000);

  /** Enqueues 1,000 messages of each durability, and returns a function that verifies them after the crash. */
  async function enqueueMessages(
    fixture: TransportFixture,
    mechanism: string,
    packing: boolean,
  ): Promise<() => Promise<void>> {
    const endpointSuffix = `${mechanism}-${packing}`;
    const Order = fixture.createMessageClass(`Order-${endpointSuffix}`);
    const Tick = fixture.createMessageClass(`Tick-${endpointSuffix}`);
    const destination = fixture.getEndpointName(endpointSuffix);
    if (mechanism === "decorator") Express(Tick);
    const orderRecorder = fixture.createRecorder();
    const tickRecorder = fixture.createRecorder();
    const startReceiver = () =>
      fixture.startEndpoint(endpointSuffix, (config) =>
        config.handle(Order, orderRecorder.handler).handle(Tick, tickRecorder.handler),
      );
    await (await startReceiver()).stop();
    const sender = await fixture.startEndpoint(
      "sender",
      (config) => expressMechanisms[mechanism]?.(Tick, config.sendOnly()),
      new RabbitMqTransport({ url: node.url, packing }),
    );
    const durability = mechanism === "setting" ? "durable" : undefined;
    await Promise.all(
      labels.flatMap((label) => [
        sender.send(new Order(label), { to: destination, durability }),
        sender.send(new Tick(label), { to: destination }),
      ]),
    );
    expect(await getQueueDepth(node.url, `${destination}.express`)).toBeGreaterThanOrEqual(packing ? 1 : 1000);

    return async () => {
      await startReceiver();
      await sender.send(new Tick("after the crash"), { to: destination });
      await Promise.all([
        orderRecorder.waitForExactLabels(labels),
        tickRecorder.waitForExactLabels(["after the crash"]),
      ]);
    };
  }

  test(
    "after SIGKILL, durable messages remain, and express messages (by decorator, convention or setting) are lost",
    { timeout: 300_000 },
    () =>
      TransportFixture.use(transport, async (fixture) => {
        const enqueuePromises = Object.keys(expressMechanisms).flatMap((mechanism) =>
          [false, true].map((packing) => enqueueMessages(fixture, mechanism, packing)),
        );
        const verifiers = await Promise.all(enqueuePromises);

        // Without the queue directory flush, the broker loses a quorum queue declared immediately before a crash.
        const link = await fixture.getLink();
        const newestQueue = getEndpointQueue(fixture.getEndpointName("newest"), "error");
        await link.provision(newestQueue);
        await sendEnvelopes(link, newestQueue, [createEnvelope("last", "Order", "{}")]);
        await node.kill();
        await node.start();

        await Promise.all(verifiers.map((verify) => verify()));
        // A quorum queue counts the messages confirmed immediately before a crash only after its leader election.
        await waitUntil("the newest queue reports a nonzero depth", () => getQueueDepth(node.url, newestQueue.name));
        expect(await peekEnvelopes(link, newestQueue)).toMatchObject([{ id: "last" }]);
      }),
  );
}
