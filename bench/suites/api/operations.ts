import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SendOptions } from "waybill";
import { createOrderFactory, Order } from "../../harness/index.ts";
import type { ConfigureEndpoint, Scenario } from "./benchmark-fixture.ts";

class Receipt {
  n = 0;
}

const createFields = createOrderFactory();

export interface SendScenarioOptions {
  readonly senderCount?: number;
  readonly maxCount?: number;
  readonly bodyBytes?: number;
  readonly sendOptions?: SendOptions;
  readonly configure?: ConfigureEndpoint;
  /** Runs at the start of the handler. The message counts as received after the returned promise resolves. */
  onAttempt?(attempt: number): Promise<void> | undefined;
}

/** One endpoint sends `Order` messages to itself. */
export function createSendScenario(options: SendScenarioOptions = {}): Scenario {
  const { bodyBytes, sendOptions, configure, onAttempt, ...load } = options;
  return (fixture) =>
    fixture.measureThroughput(load, async (onReceived) => {
      const endpoint = await fixture.startEndpoint((config) => {
        config.route(Order, fixture.run.name);
        config.handle(
          Order,
          ({ n: sequence }, { attempt }) =>
            onAttempt?.(attempt)?.then(() => onReceived(sequence)) ?? onReceived(sequence),
        );
        configure?.(config);
      });
      const createSizedFields = createOrderFactory(bodyBytes);
      return (sequence) => endpoint.send(new Order(createSizedFields(sequence)), sendOptions);
    });
}

/**
 * An event counts as received when every subscriber has handled it. Each durable subscriber is a separate endpoint, and
 * the non-durable subscribers share the publisher's endpoint.
 */
export function createPublishScenario(subscriberCount: number, subscriptionKind: "durable" | "non-durable"): Scenario {
  const load = { maxCount: 300_000 / subscriberCount, senderCount: subscriberCount > 1 ? 100 : 1000 };
  return (fixture) =>
    fixture.measureThroughput(load, async (onReceived) => {
      const deliveryCounts = new Uint8Array(450_000);
      const handleOrder = ({ n: sequence }: Order): void => {
        deliveryCounts[sequence] = (deliveryCounts[sequence] as number) + 1;
        if (deliveryCounts[sequence] === subscriberCount) onReceived(sequence);
      };
      const publisher = await fixture.startEndpoint(() => {});
      for (let index = 0; index < subscriberCount; index++) {
        if (subscriptionKind === "non-durable") await publisher.subscribe(Order, handleOrder);
        else await fixture.startEndpoint((config) => config.subscribe(Order, handleOrder), String(index));
      }
      return (sequence) => publisher.publish(new Order(createFields(sequence)));
    });
}

export const measureRequests: Scenario = (fixture) =>
  fixture.measureThroughput({}, async (onReceived) => {
    await fixture.startEndpoint((config) =>
      config.handle(Order, (order, context) => context.reply(Object.assign(new Receipt(), { n: order.n }))),
    );
    const caller = await fixture.startEndpoint((config) => config.sendOnly().route(Order, fixture.run.name), "caller");
    return async (sequence) => onReceived((await caller.request(new Order(createFields(sequence)), Receipt)).n);
  });

/** The first attempt of each message fails. */
export function createRetryScenario(recoverability: { immediate: number; delayMs?: number }): Scenario {
  return createSendScenario({
    configure: (config) => config.recoverability(recoverability),
    onAttempt: (attempt) => (attempt === 1 ? Promise.reject(new Error("Injected")) : undefined),
  });
}

export const measureClaimCheck: Scenario = async (fixture) => {
  await using directory = await mkdtempDisposable(join(tmpdir(), "waybill-bench-"));
  const store = new fixture.waybill.FolderBodyStore(directory.path);
  const runScenario = createSendScenario({
    senderCount: 4,
    maxCount: 100,
    bodyBytes: fixture.transport.traits.maxMessageBytes.queue,
    configure: (config) => config.useClaimCheck(store),
  });
  return await runScenario(fixture);
};

/** Sends `classCount` message classes round-robin. Each class has its own handler. */
export function createMultiClassScenario(classCount: number): Scenario {
  return (fixture) =>
    fixture.measureThroughput({}, async (onReceived) => {
      const types = createMessageClasses(fixture.waybill, classCount);
      const endpoint = await fixture.startEndpoint((config) => {
        for (const type of types) config.route(type, fixture.run.name).handle(type, (message) => onReceived(message.n));
      });
      return (sequence) =>
        endpoint.send(Object.assign(new (types[sequence % classCount] as typeof Receipt)(), createFields(sequence)));
    });
}

export function createMessageClasses({ Message }: typeof import("waybill"), classCount: number): (typeof Receipt)[] {
  return Array.from({ length: classCount }, (_, index) =>
    Message(`bench.Class${index}`)(
      class {
        n = 0;
      },
    ),
  );
}
