import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import type { BodyStore } from "waybill";
import { MqTransport, QueueManager } from "waybill/mq";
import { TransportFixture } from "#testing";
import { BrokerProxy } from "../support/broker-proxy.ts";

/** Tests for HTTP stores, whose SDKs have no timeout by default. A pending request keeps the process alive. */
export function defineUnresponsiveStoreTests(
  connectionString: string,
  createStore: (connectionString: string) => BodyStore,
): void {
  test.concurrent.for(["the send times out", "the endpoint stops"])(
    "a request to an unresponsive store is aborted when %s",
    async (trigger, { skip }) => {
      if (!BrokerProxy.canProxy(connectionString)) skip("The proxy requires a store on loopback.");
      const proxy = await BrokerProxy.start(connectionString);
      const delegate = createStore(proxy.connectionString);
      const requestCounts = { started: 0, settled: 0 };
      const store: BodyStore = {
        get: (key, signal) => delegate.get(key, signal),
        put(key, body, signal) {
          requestCounts.started++;
          return delegate.put(key, body, signal).finally(() => requestCounts.settled++);
        },
      };
      const run = async (fixture: TransportFixture) => {
        const Job = fixture.createMessageClass("Job");
        const sendMs = trigger === "the endpoint stops" ? 600_000 : 1000;
        const endpoint = await fixture.startEndpoint("receiver", (config) =>
          config.useClaimCheck(store).timeouts({ sendMs }),
        );
        proxy.pause();
        const largePayload = randomBytes(fixture.transport.traits.maxMessageBytes.queue / 2).toString("hex");
        const outcome = endpoint
          .send(new Job("large", largePayload), { to: fixture.getEndpointName("receiver") })
          .catch((error) => error);
        await fixture.waitUntil("the store is called", () => requestCounts.started === 1);
        if (trigger === "the endpoint stops") await endpoint.stop({ timeoutMs: 0 });
        expect(await outcome).toMatchObject({ code: trigger === "the endpoint stops" ? "stopped" : "unavailable" });
        await fixture.waitUntil("the request has settled", () => requestCounts.settled === 1);
      };
      await TransportFixture.use(new MqTransport({ queueManager: new QueueManager("QM1") }), run).finally(() =>
        proxy.close(),
      );
    },
  );
}
