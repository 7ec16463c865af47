import { type ConfirmChannel, type ConsumeMessage, connect, type Options } from "amqplib";
import { Endpoint, Operator, type Transport } from "waybill";
import { RabbitMqTransport } from "waybill/rabbitmq";
import { waitUntil } from "#testing";
import type { RunningBroker } from "../../brokers/launcher.ts";
import type { RabbitMqNode } from "../../brokers/rabbitmq-node.ts";
import type { BrokerDriver } from "../broker-driver.ts";
import { OrderPlaced, PlaceOrder } from "../messages.ts";
import { createCardError, createConfiguration } from "../scenario.ts";

/** The entries of `rabbitmqctl export_definitions`. */
interface Topology {
  exchanges: { name: string; type: string; durable: boolean; internal: boolean; arguments: object }[];
  queues: { name: string; durable: boolean; arguments: object }[];
  bindings: { source: string; destination: string; destination_type: string; routing_key: string }[];
}

interface AmqpMessage {
  exchange: string;
  routingKey: string;
  properties: Options.Publish;
  /** Latin-1, which represents every byte. */
  content: string;
}

export const invalidPack = Buffer.from([255, 0, 10, 254]);

export const rabbitMqDriver: BrokerDriver<Topology, AmqpMessage> = {
  // In ticks of 125 ms. The message waits in delay level 14, and then in delay level 1.
  delayMs: (2 ** 14 + 2) * 125,

  async storeAdditionalMessages(broker, intercept) {
    const url = broker.connectionString;
    await using classicOperator = await Operator.connect(createClassicConfiguration(url), { provisioning: true });
    await classicOperator.provision();

    const packingTransport = intercept(new RabbitMqTransport({ url, packing: true }));
    await using sender = await Endpoint.start(createConfiguration("web", packingTransport).sendOnly());
    await Promise.all([
      sender.send(new PlaceOrder("packed-1"), { to: "sales", messageId: "packed-1" }),
      sender.send(new PlaceOrder("packed-2"), { to: "sales", messageId: "packed-2", headers: { tenant: "acme" } }),
    ]);
    const topic = "orders/us/netherlands";
    await Promise.all(
      ["packed-event-1", "packed-event-2"].map((id) => sender.publish(new OrderPlaced(id), { messageId: id, topic })),
    );
    await storeForeignMessages(broker, intercept(await broker.createTransport()));
  },

  async extractSnapshot(broker) {
    const definitions: Topology = JSON.parse(await (broker.control as RabbitMqNode).runCtl("export_definitions", "-"));
    const exchanges = sortByJson(definitions.exchanges).filter(({ name }) => !name.startsWith("amq."));
    const queues = sortByJson(definitions.queues);
    const bindings = sortByJson(definitions.bindings);
    const messages: Record<string, AmqpMessage[]> = {};
    await useChannel(broker, async (channel) => {
      for (const { name } of queues) {
        const queueMessages = await drainQueue(channel, name);
        if (queueMessages.length > 0) messages[name] = queueMessages;
        await channel.deleteQueue(name);
      }
      for (const { name } of exchanges) await channel.deleteExchange(name);
    });
    return { topology: { exchanges, queues, bindings }, messages };
  },

  restoreSnapshot: (broker, { topology, messages }) =>
    useChannel(broker, async (channel) => {
      for (const { name, type, ...options } of topology.exchanges) await channel.assertExchange(name, type, options);
      for (const { name, ...options } of topology.queues) await channel.assertQueue(name, options);
      for (const { source, destination, destination_type, routing_key } of topology.bindings) {
        if (destination_type === "queue") await channel.bindQueue(destination, source, routing_key);
        else await channel.bindExchange(destination, source, routing_key);
      }
      for (const [queue, queueMessages] of Object.entries(messages)) {
        for (const { exchange, routingKey, properties, content } of queueMessages) {
          // The broker has removed the BCC header, which routed a derived event to its base class's subscription.
          const needsBinding = exchange === "waybill.v1.events";
          if (needsBinding) await channel.bindQueue(queue, exchange, routingKey);
          channel.publish(exchange, routingKey, Buffer.from(content, "latin1"), properties);
          await channel.waitForConfirms();
          if (needsBinding) await channel.unbindQueue(queue, exchange, routingKey);
        }
      }
    }),

  // Moves the message to its queue's dead-letter exchange, as the broker does when the message expires.
  expireDelays: (broker) =>
    useChannel(broker, async (channel) => {
      const { fields, content, properties } = await waitUntil("delay level 14 has a message", () =>
        channel.get("waybill.v1.delay.14", { noAck: true }),
      );
      channel.publish("waybill.v1.delay.13", fields.routingKey, content, properties);
      await channel.waitForConfirms();
    }),
};

export function createClassicConfiguration(url: string) {
  return createConfiguration("classic", new RabbitMqTransport({ url, queueType: "classic" })).handle(
    PlaceOrder,
    () => {},
  );
}

/** Stores two messages of another client in `import.error`: an invalid pack, and a message of an external queue. */
async function storeForeignMessages(broker: RunningBroker, transport: Transport) {
  await useChannel(broker, async (channel) => {
    await channel.assertQueue("legacy");
    const configuration = createConfiguration("import", transport)
      .readExternal("legacy", (body) => new PlaceOrder(Buffer.from(body).toString()))
      .handle(PlaceOrder, () => Promise.reject(createCardError()));
    await using endpoint = await Endpoint.start(configuration);
    const headers = { source: "mainframe" };
    channel.sendToQueue("legacy", Buffer.from("L-1"), { messageId: "external", contentType: "text/plain", headers });
    channel.sendToQueue("import", invalidPack, { contentType: "application/vnd.waybill.pack" });
    await waitUntil("2 messages are in the error queue", () => endpoint.health().counts.parked === 2);
  });
}

/** Also removes `vhost`, which is the same in every definition. */
function sortByJson<T extends object>(definitions: T[]): T[] {
  return definitions
    .map((definition) => JSON.stringify({ ...definition, vhost: undefined }))
    .sort()
    .map((json) => JSON.parse(json));
}

/** Uses a consumer, because a quorum queue with a single active consumer does not support `basic.get`. */
async function drainQueue(channel: ConfirmChannel, queue: string) {
  const { messageCount } = await channel.checkQueue(queue);
  const messages: AmqpMessage[] = [];
  if (messageCount === 0) return messages;
  const onMessage = (message: ConsumeMessage | null) => {
    if (message === null) return;
    const { fields, properties, content } = message;
    // A quorum queue adds this header on redelivery.
    delete properties.headers?.["x-delivery-count"];
    const { exchange, routingKey } = fields;
    messages.push({ exchange, routingKey, properties, content: content.toString("latin1") });
  };
  const { consumerTag } = await channel.consume(queue, onMessage, { noAck: true });
  await waitUntil(`${messageCount} messages are received from ${queue}`, () => messages.length >= messageCount);
  await channel.cancel(consumerTag);
  return messages;
}

async function useChannel(broker: RunningBroker, callback: (channel: ConfirmChannel) => Promise<void>) {
  const connection = await connect(broker.connectionString, { noDelay: true });
  try {
    await callback(await connection.createConfirmChannel());
  } finally {
    await connection.close();
  }
}
