import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { isWaybillError } from "waybill";
import { getEndpointQueue, withTimeout } from "#internal";
import { TransportFixture } from "#testing";
import type { FaultTarget } from "./fault-target.ts";
import { combineScenarios, expectNoLoss, expectSubscriptionsToResume } from "./outage-scenarios.ts";

export function defineNetworkFaultTests(target: FaultTarget): void {
  for (const fault of ["disconnect", "pause"] as const) {
    test(`no message is lost if connections are ${fault === "disconnect" ? "closed" : "paused"} during sending`, async (context) => {
      const proxy = await target.startProxy(context);
      const scenario = combineScenarios(expectSubscriptionsToResume, expectNoLoss({ messages: 500 }));
      await scenario(await target.createTransport(proxy.connectionString), async () => {
        proxy[fault]();
        await sleep(1000);
        proxy.resume();
      });
    });
  }

  test("a send that is never confirmed times out with an unknown outcome", async (context) => {
    const proxy = await target.startProxy(context);
    await TransportFixture.use(await target.createTransport(), async (fixture) => {
      const [Order, recorder] = [fixture.createMessageClass("Order"), fixture.createRecorder()];
      await fixture.startEndpoint("receiver", (config) => config.handle(Order, recorder.handler));
      const sender = await fixture.startEndpoint(
        "sender",
        (config) => config.sendOnly().timeouts({ sendMs: 2000 }).route(Order, fixture.getEndpointName("receiver")),
        await target.createTransport(proxy.connectionString),
      );
      await fixture.waitUntil("a send succeeds", () => sender.send(new Order("before")).then(() => true));

      proxy.pause("replies");
      const errorPromise = sender.send(new Order("unconfirmed")).catch((error) => error);
      const error = await withTimeout(errorPromise, 20_000, "Sending the message");
      expect(isWaybillError(error)).toBe(true);
      expect(error.outcomeUnknown).toBe(true);

      proxy.resume();
      await fixture.waitUntil("a send succeeds again", () => sender.send(new Order("after")).then(() => true));
      await recorder.waitForLabels(["before", "after"]);
    });
  });

  test("a disconnected endpoint is unhealthy and rejects sends, and recovers after it reconnects", async (context) => {
    const proxy = await target.startProxy(context);
    await TransportFixture.use(await target.createTransport(), async (fixture) => {
      const [Order, recorder] = [fixture.createMessageClass("Order"), fixture.createRecorder()];
      const receiver = await fixture.startEndpoint(
        "receiver",
        (config) =>
          config
            .timeouts({ sendMs: 2000 })
            .route(Order, fixture.getEndpointName("receiver"))
            .handle(Order, recorder.handler),
        await target.createTransport(proxy.connectionString),
      );
      proxy.disconnect();
      const errorPromise = receiver.send(new Order("rejected")).catch((error) => error);
      expect(isWaybillError(await withTimeout(errorPromise, 20_000, "Sending the message"))).toBe(true);
      await fixture.waitUntil("the endpoint is unhealthy", () => !receiver.health().healthy);
      expect(fixture.logger.warningCount).toBeGreaterThan(0);
      await (await fixture.startSender(Order)).send(new Order("during outage"));

      proxy.resume();
      await recorder.waitForLabels(["during outage"]);
      await fixture.waitUntil("a send succeeds again", () => receiver.send(new Order("after")).then(() => true));
      await fixture.waitUntil("the endpoint is healthy", () => receiver.health().healthy);
      await recorder.waitForLabels(["after"]);
      expect(recorder.labels).not.toContain("rejected");
    });
  });

  test("an endpoint whose queue is deleted logs a warning, and recreates the queue and its subscriptions", async () => {
    await TransportFixture.use(await target.createTransport(), async (fixture) => {
      const [OrderPlaced, recorder] = [fixture.createMessageClass("OrderPlaced"), fixture.createRecorder()];
      const receiver = await fixture.startEndpoint("receiver", (config) =>
        config.subscribe(OrderPlaced, recorder.handler),
      );
      const publisher = await fixture.startSender();
      await (await fixture.getLink()).remove(getEndpointQueue(fixture.getEndpointName("receiver"), "input"));
      await fixture.waitUntil("events are delivered again", async () => {
        await publisher.publish(new OrderPlaced("again"));
        return recorder.receivedMessages.length > 0;
      });
      expect(fixture.logger.warningCount).toBeGreaterThan(0);
      await fixture.waitUntil("the endpoint is healthy", () => receiver.health().healthy);
    });
  });
}

export function defineSlowNetworkFaultTests(target: FaultTarget): void {
  test("permanently unresponsive connections are replaced, and no message is lost", async (context) => {
    const proxy = await target.startProxy(context);
    const scenario = expectNoLoss({ timeoutMs: 300_000 });
    await scenario(await target.createTransport(proxy.connectionString), async () => proxy.blackholeConnections());
  });

  test("an idle consumer whose connections become permanently unresponsive resumes polling", async (context) => {
    const proxy = await target.startProxy(context);
    const runTest = async (fixture: TransportFixture) => {
      const [Order, recorder] = [fixture.createMessageClass("Order"), fixture.createRecorder()];
      const proxiedTransport = await target.createTransport(proxy.connectionString);
      await fixture.startEndpoint("receiver", (config) => config.handle(Order, recorder.handler), proxiedTransport);
      const sender = await fixture.startSender(Order);
      await sender.send(new Order("before"));
      await recorder.waitForLabels(["before"]);
      await sleep(1000);
      proxy.blackholeConnections();
      await sender.send(new Order("after"));
      await recorder.waitForLabels(["after"]);
    };
    await TransportFixture.use(await target.createTransport(), runTest, 300_000);
  });

  test("no message is lost if connections are closed ten times during sending", async (context) => {
    const proxy = await target.startProxy(context);
    proxy.setLatency(5);
    await expectNoLoss({ messages: 10_000 })(await target.createTransport(proxy.connectionString), async () => {
      for (let disconnectCount = 1; disconnectCount <= 10; disconnectCount++) {
        proxy.disconnect();
        proxy.resume();
        await sleep(50 * disconnectCount);
      }
    });
  });
}
