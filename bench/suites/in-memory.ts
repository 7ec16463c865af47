import type { Durability } from "waybill";
import {
  type BenchmarkSubject,
  createOrderFactory,
  createWaybillOpener,
  measureThroughput,
  type OpenSession,
  type Suite,
} from "../harness/index.ts";

const load = { maxCount: 400_000 };

function createMqSubject(durability: Durability): BenchmarkSubject {
  return async (run) => {
    const { MqTransport, QueueManager } = await import("waybill/mq");
    const transport = new MqTransport({ queueManager: new QueueManager("QM1") });
    return measureThroughput(run, load, createWaybillOpener(run, transport, { durability }));
  };
}

const measureMsmq: BenchmarkSubject = async (run) => {
  const { MsmqMachine, MsmqTransport } = await import("waybill/msmq");
  const transport = new MsmqTransport({ machine: new MsmqMachine("A") });
  return measureThroughput(run, load, createWaybillOpener(run, transport));
};

/** A typical application body of about 256 bytes, with nested objects and a date. */
const createBasketFields = (sequence: number) => ({
  n: sequence,
  placedAt: new Date(1_800_000_000_000 + sequence),
  customer: { id: "C-20417", name: "Nordic Fasteners", city: "Oslo" },
  lines: ["BOLT-M8", "NUT-M8", "WASHER-M8"].map((sku) => ({ sku, quantity: 3, price: 12.5 })),
});

class Basket {
  n = 0;
}

function createBasketOpener(intent: "send" | "publish"): OpenSession {
  return async (onReceived) => {
    const { Endpoint, EndpointConfiguration } = await import("waybill");
    const { MqTransport, QueueManager } = await import("waybill/mq");
    const transport = new MqTransport({ queueManager: new QueueManager("QM1") });
    const createConfig = (name: string) => new EndpointConfiguration(name).useTransport(transport);
    const receiver = await Endpoint.start(
      createConfig("sales").subscribe(Basket, async (basket) => onReceived(basket.n)),
    );
    const sender = await Endpoint.start(createConfig("web").route(Basket, "sales"));
    return {
      send: (sequence) => sender[intent](Object.assign(new Basket(), createBasketFields(sequence))),
      close: async () => void (await Promise.all([sender.stop(), receiver.stop()])),
    };
  };
}

/** Uses two nodes, because Moleculer does not serialize events within one node. */
function createMoleculerOpener(createFields: (sequence: number) => object): OpenSession {
  return async (onReceived) => {
    const { ServiceBroker } = (await import("moleculer")).default;
    const createNode = (nodeID: string) => new ServiceBroker({ nodeID, transporter: "Fake", logger: false });
    const [sender, receiver] = [createNode("sender"), createNode("receiver")];
    receiver.createService({
      name: "sales",
      events: { "order.placed": (context: { params: { n: number } }) => onReceived(context.params.n) },
    });
    await Promise.all([sender.start(), receiver.start()]);
    await sender.waitForServices("sales", 10_000, 10);
    return {
      send: (sequence) => sender.emit("order.placed", createFields(sequence)),
      close: async () => void (await Promise.all([sender.stop(), receiver.stop()])),
    };
  };
}

export default {
  title: "In-memory transports",
  description:
    "1,000 senders and one handler in one process, with 256-byte bodies serialized as JSON. Moleculer emits events " +
    "between two nodes on its Fake transporter, which has no queue and no acknowledgements.",
  packages: ["moleculer"],
  benchmarks: [
    {
      name: "send",
      title: "Sends to one handler",
      subjects: {
        "waybill-mq": createMqSubject("durable"),
        "waybill-mq-express": createMqSubject("express"),
        "waybill-msmq": measureMsmq,
        moleculer: (run) => measureThroughput(run, load, createMoleculerOpener(createOrderFactory())),
      },
      targets: [
        { subject: "waybill-mq", baseline: "moleculer", min: 2 },
        { subject: "waybill-mq-express", baseline: "moleculer", min: 2 },
        { subject: "waybill-msmq", baseline: "moleculer", min: 2 },
      ],
    },
    {
      name: "nested",
      title: "Nested bodies with a date, between two endpoints (Moleculer delivers the date as a string)",
      subjects: {
        "waybill-send": (run) => measureThroughput(run, load, createBasketOpener("send")),
        "waybill-publish": (run) => measureThroughput(run, load, createBasketOpener("publish")),
        moleculer: (run) => measureThroughput(run, load, createMoleculerOpener(createBasketFields)),
      },
      targets: ["waybill-send", "waybill-publish"].map((subject) => ({ subject, baseline: "moleculer" })),
    },
  ],
} satisfies Suite;
