import { expect, test } from "vitest";
import { Endpoint } from "waybill";
import { describeCompatibility } from "./describe-compatibility.ts";
import { createClassicConfiguration, invalidPack, rabbitMqDriver } from "./drivers/rabbitmq.ts";
import { createExpectedMessage } from "./expected-messages.ts";
import { MessageRecorder } from "./message-recorder.ts";
import { OrderEvent, PlaceOrder } from "./messages.ts";
import { createConfiguration } from "./scenario.ts";

await describeCompatibility("rabbitmq", {
  driver: rabbitMqDriver,

  additionalMessages: [
    createExpectedMessage("packed-1"),
    createExpectedMessage("packed-2", { headers: { tenant: "acme" } }),
    ...["packed-event-1", "packed-event-2"].map((id) =>
      createExpectedMessage(id, { message: new OrderEvent(id), type: "OrderPlaced", topic: "orders/us/netherlands" }),
    ),
  ],

  defineAdditionalTests(broker) {
    test("an endpoint with queueType classic starts on the stored queues and receives a message", async () => {
      const recorder = new MessageRecorder();
      const configuration = createClassicConfiguration(broker.connectionString).handle(PlaceOrder, recorder.handler);
      await using endpoint = await Endpoint.start(configuration);
      await endpoint.send(new PlaceOrder("classic"), { to: "classic", messageId: "classic" });
      await recorder.waitForMessage("classic");
    });

    test("stored subscriptions that have no handler are listed in the durability report", async () => {
      const configuration = createConfiguration("sales", await broker.createTransport()).handle(PlaceOrder, () => {});
      await using endpoint = await Endpoint.start(configuration);
      expect((await endpoint.durabilityReport()).unhandledSubscriptions).toEqual([
        { type: "OrderEvent", pattern: "orders/+/netherlands/#" },
        { type: "PriceChanged", pattern: "#" },
      ]);
    });

    test("an unreadable message in the error queue is listed with its original bytes", async () => {
      await using endpoint = await Endpoint.start(createConfiguration("import", await broker.createTransport()));
      const failedMessages = await endpoint.failedMessages.list();
      expect(failedMessages.filter(({ id }) => id !== "external")).toMatchObject([
        { bytes: invalidPack, error: { name: "WaybillError", code: "unreadable-message" } },
      ]);
    });

    test("a failed message of an external queue is decoded with its native properties after a replay", async () => {
      const recorder = new MessageRecorder();
      const decodedProperties: unknown[] = [];
      const configuration = createConfiguration("import", await broker.createTransport())
        .readExternal("legacy", (body, properties) => {
          decodedProperties.push(properties);
          return new PlaceOrder(Buffer.from(body).toString());
        })
        .handle(PlaceOrder, recorder.handler);
      await using endpoint = await Endpoint.start(configuration);

      expect(await endpoint.failedMessages.replay(["external"])).toBe(1);

      expect(await recorder.waitForMessage("external")).toStrictEqual(
        createExpectedMessage("external", { message: new PlaceOrder("L-1") }),
      );
      const headers = { source: "mainframe" };
      expect(decodedProperties).toEqual([
        { messageId: "external", contentType: "text/plain", headers, exchange: "", routingKey: "legacy" },
      ]);
    });
  },
});
