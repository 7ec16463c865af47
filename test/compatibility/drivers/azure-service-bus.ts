import {
  type CreateQueueOptions,
  type CreateSubscriptionOptions,
  type CreateTopicOptions,
  type RuleProperties,
  ServiceBusAdministrationClient,
  ServiceBusClient,
  type ServiceBusMessage,
} from "@azure/service-bus";
import { Endpoint } from "waybill";
import type { RunningBroker } from "../../brokers/launcher.ts";
import type { BrokerDriver } from "../broker-driver.ts";
import { PlaceOrder } from "../messages.ts";
import { createConfiguration } from "../scenario.ts";

interface Topology {
  queues: Record<string, CreateQueueOptions>;
  topic: CreateTopicOptions;
  subscription: CreateSubscriptionOptions;
  rules: RuleProperties[];
}

const topicName = "waybill.events";

/** Makes the envelope header too large for an application property, so that it is stored in the body. */
export const largeHeaders = { padding: "x".repeat(16_000) };

export const serviceBusDriver: BrokerDriver<Topology, ServiceBusMessage> = {
  delayMs: 1000,

  async storeAdditionalMessages(broker, intercept) {
    await using sender = await Endpoint.start(
      createConfiguration("web", intercept(await broker.createTransport())).sendOnly(),
    );
    await sender.send(new PlaceOrder("large-headers"), {
      to: "sales",
      messageId: "large-headers",
      headers: largeHeaders,
    });
  },

  async extractSnapshot(broker) {
    await using clients = createClients(broker);
    const { client, admin } = clients;
    const { forwardTo, ...subscription } = await admin.getSubscription(topicName, "sales");
    const topology: Topology = {
      queues: {},
      topic: await admin.getTopic(topicName),
      // The service reports a URL, which contains the emulator's port.
      subscription: { ...subscription, forwardTo: forwardTo?.split("/").at(-1) },
      rules: await Array.fromAsync(admin.listRules(topicName, "sales")),
    };
    await admin.deleteTopic(topicName);
    const messages: Record<string, ServiceBusMessage[]> = {};
    // The emulator cannot list queues.
    for (const name of ["sales", "sales.error", "sales.suspect"]) {
      topology.queues[name] = await admin.getQueue(name);
      const receiver = client.createReceiver(name, { skipParsingBodyAsJson: true });
      messages[name] = (await receiver.peekMessages(100)).map((message) => {
        const { messageId, subject, contentType, correlationId, replyTo, applicationProperties, body } = message;
        return { messageId, subject, contentType, correlationId, replyTo, applicationProperties, body: String(body) };
      });
      await receiver.close();
      await admin.deleteQueue(name);
    }
    return { topology, messages };
  },

  async restoreSnapshot(broker, { topology, messages }) {
    await using clients = createClients(broker);
    const { client, admin } = clients;
    for (const [name, options] of Object.entries(topology.queues)) {
      await admin.createQueue(name, options);
      const sender = client.createSender(name);
      for (const message of messages[name] ?? [])
        await sender.sendMessages({ ...message, body: Buffer.from(message.body) });
    }
    await admin.createTopic(topicName, topology.topic);
    await admin.createSubscription(topicName, "sales", topology.subscription);
    await admin.deleteRule(topicName, "sales", "$Default");
    for (const { name, filter } of topology.rules) await admin.createRule(topicName, "sales", name, filter);
  },
};

function createClients({ connectionString }: RunningBroker) {
  const client = new ServiceBusClient(connectionString);
  const admin = new ServiceBusAdministrationClient(connectionString);
  return { client, admin, [Symbol.asyncDispose]: () => client.close() };
}
