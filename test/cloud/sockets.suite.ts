import { expect, test } from "vitest";
import { socketIdleTimeoutMs } from "#http";
import { TransportFixture, waitUntil } from "#testing";
import type { RunningBroker } from "../brokers/launcher.ts";
import { BrokerProxy } from "../support/broker-proxy.ts";

/** Tests for the transports whose SDK uses HTTP keep-alive. */
export function defineSocketTests(broker: RunningBroker): void {
  test("stopping an endpoint closes all keep-alive connections", async ({ skip }) => {
    if (!BrokerProxy.canProxy(broker.connectionString)) skip("The proxy requires a broker on loopback.");
    const proxy = await BrokerProxy.start(broker.connectionString);
    const run = async (fixture: TransportFixture) => {
      const proxiedTransport = await broker.provider.createTransport(proxy.connectionString, { lockMs: 2000 });
      const endpoint = await fixture.startEndpoint(
        "receiver",
        (config) => config.subscribe(fixture.createMessageClass("Tick"), () => {}),
        proxiedTransport,
      );
      expect(proxy.connectionCount).toBeGreaterThan(0);
      await endpoint.stop();
      await waitUntil("the connections have closed", () => proxy.connectionCount === 0, socketIdleTimeoutMs / 2);
    };
    await TransportFixture.use(await broker.createTransport(), run).finally(() => proxy.close());
  });
}
