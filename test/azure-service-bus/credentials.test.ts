import { ServiceBusClient } from "@azure/service-bus";
import { expect, test } from "vitest";
import { AzureServiceBusTransport } from "waybill/azure-service-bus";
import { getEndpointQueue, systemClock } from "#internal";
import { withServiceBus } from "./fixture.ts";

test("a lock duration that cannot be read is assumed to be lockMs, or 10 s by default", () =>
  withServiceBus(async ({ fixture, admin, createTransport }) => {
    await admin.createQueue("raw", { lockDuration: "PT15S" });
    const context = {
      endpoint: "raw",
      logger: fixture.logger,
      clock: systemClock,
      transactions: true,
      provisioning: false,
    };
    const getAssumedLockMs = async (lockMs?: number) => {
      const link = await createTransport({ lockMs }, "SendListen").connect(context);
      const pendingOpen = link.open(getEndpointQueue("raw", "input"), { prefetch: 1, wake() {} });
      return (await pendingOpen.finally(() => link.close())).lock?.ms;
    };
    expect([await getAssumedLockMs(), await getAssumedLockMs(15_000)]).toEqual([10_000, 15_000]);
  }));

test("an endpoint that cannot read its subscriptions logs a warning at start", () =>
  withServiceBus(async ({ fixture, createTransport }) => {
    await fixture.stopEndpoint(await fixture.startEndpoint("receiver"));
    const sendListenTransport = createTransport({}, "SendListen");
    await fixture.stopEndpoint(
      await fixture.startEndpoint("receiver", (config) => config.disableProvisioning(), sendListenTransport),
    );
    expect(fixture.logger.formatRecentWarnings()).toBe("");
    await fixture.startEndpoint(
      "receiver",
      (config) => config.disableProvisioning().subscribe(fixture.createMessageClass("Placed"), () => {}),
      sendListenTransport,
    );
    expect(fixture.logger.formatRecentWarnings()).toMatch(/^warn: Failed to verify the subscriptions/);
  }));

test("with provisioning disabled, the Send and Listen rights are sufficient", () =>
  withServiceBus(async ({ fixture, createTransport }) => {
    const Order = fixture.createMessageClass("Order");
    const Placed = fixture.createMessageClass("Placed");
    const recorder = fixture.createRecorder();
    const startReceiver = (provisioning: boolean, policy?: "SendListen") =>
      fixture.startEndpoint(
        "receiver",
        (config) => {
          if (!provisioning) config.disableProvisioning();
          config.subscribe(Placed, recorder.handler).recoverability({ immediate: 0, delayed: 0 });
          config.handle(Order, () => Promise.reject(new Error("Simulated handler failure")));
        },
        createTransport({}, policy),
      );
    await expect(startReceiver(false, "SendListen")).rejects.toMatchObject({ code: "no-such-destination" });
    await expect(startReceiver(true, "SendListen")).rejects.toMatchObject({ code: "access-denied" });
    await fixture.stopEndpoint(await startReceiver(true));

    const receiver = await startReceiver(false, "SendListen");
    const sender = await fixture.startEndpoint(
      "sender",
      (config) => config.sendOnly(),
      createTransport({}, "SendOnly"),
    );
    await sender.publish(new Placed("event"));
    await sender.send(new Order("fails"), { to: fixture.getEndpointName("receiver") });
    await recorder.waitForExactLabels(["event"]);
    expect(await fixture.waitForFailedMessages(receiver, 1)).toHaveLength(1);
  }));

test("two endpoints share clients that the user provides, and stopping an endpoint does not close them", () =>
  withServiceBus(async ({ fixture, admin, connectionString }) => {
    const client = new ServiceBusClient(connectionString);
    try {
      const sharedTransport = new AzureServiceBusTransport({
        client,
        administrationClient: admin,
        topic: "Shop.Events",
      });
      const Tick = fixture.createMessageClass("Tick");
      const recorder = fixture.createRecorder();
      const startReceiver = () =>
        fixture.startEndpoint(
          "receiver",
          (config) => config.subscribe(Tick, recorder.handler, { durable: false }),
          sharedTransport,
        );
      const firstReplica = await startReceiver();
      const secondReplica = await startReceiver();
      await firstReplica.publish(new Tick("both"));
      await recorder.waitForLabels(["both", "both"]);
      await fixture.stopEndpoint(firstReplica);
      await secondReplica.publish(new Tick("second only"));
      await recorder.waitForExactLabels(["both", "both", "second only"]);
      await fixture.stopEndpoint(secondReplica);
      await client.createSender("Shop.Events").sendMessages({ body: "still open" });
      const startWithoutAdministration = fixture.startEndpoint(
        "other",
        undefined,
        new AzureServiceBusTransport({ client }),
      );
      await expect(startWithoutAdministration).rejects.toThrow("Set the option administrationClient");
    } finally {
      await client.close();
    }
  }));

test.each([
  ["connectionString", "administrationConnectionString"],
  ["connectionString", "administrationClient"],
  ["client", "administrationConnectionString"],
] as const)("with the option %s, administration requests use the option %s", (connectionOption, administrationOption) =>
  withServiceBus(async ({ fixture, admin, connectionString, namespace }) => {
    const sendListenConnectionString = connectionString.replace("RootManageSharedAccessKey", "SendListen");
    const client = new ServiceBusClient(sendListenConnectionString);
    const separateTransport = new AzureServiceBusTransport({
      ...(connectionOption === "client" ? { client } : { connectionString: sendListenConnectionString }),
      [administrationOption]: administrationOption === "administrationClient" ? admin : connectionString,
    });
    try {
      await fixture.stopEndpoint(await fixture.startEndpoint("receiver", undefined, separateTransport));
      expect(namespace.find(fixture.getEndpointName("receiver"))).toBeDefined();
    } finally {
      await client.close();
    }
  }),
);
