import { expect, test } from "vitest";
import { withServiceBus } from "../../azure-service-bus/fixture.ts";

// The Service Bus tests rely on the emulator enforcing the service's limits and reproducing the SDK's known defects.

test("the emulator rejects entities that exceed the documented limits", () =>
  withServiceBus(async ({ admin }) => {
    await admin.createTopic("events");
    await admin.createSubscription("events", "all");
    const invalidRequests = [
      admin.createQueue("ends-"),
      admin.createQueue("q".repeat(261)),
      admin.createQueue("lock", { lockDuration: "PT301S" }),
      admin.createQueue("idle", { autoDeleteOnIdle: "PT299S" }),
      admin.createSubscription("events", "s".repeat(51)),
      admin.createSubscription("events", "forwards", { forwardTo: "missing" }),
      admin.createRule("events", "all", "long", { sqlExpression: `a = '${"x".repeat(1024)}'` }),
    ];
    const statuses = await Promise.all(invalidRequests.map((request) => request.catch((error) => error.statusCode)));
    expect(statuses).toEqual(invalidRequests.map(() => 400));
    await expect(admin.createQueue("EVENTS")).rejects.toMatchObject({ code: "MessageEntityAlreadyExistsError" });
    await expect(admin.getQueue("missing")).rejects.toMatchObject({ code: "MessageEntityNotFoundError" });
  }));

test("the emulator rejects messages that exceed the documented limits", () =>
  withServiceBus(async ({ admin, client }) => {
    await admin.createQueue("q");
    const sender = client.createSender("q");
    const largeValue = "x".repeat(30_000);
    for (const message of [
      { body: Buffer.alloc(256 * 1024) },
      { body: "", applicationProperties: { oversized: "x".repeat(33_000) } },
      { body: "", applicationProperties: { a: largeValue, b: largeValue, c: largeValue } },
    ]) {
      await expect(sender.sendMessages(message)).rejects.toMatchObject({ code: "MessageSizeExceeded" });
    }
    const sendToMissingQueue = client.createSender("missing").sendMessages({ body: "" });
    await expect(sendToMissingQueue).rejects.toMatchObject({ code: "MessagingEntityNotFound" });
  }));

test("the emulator counts an abandon and an expired lock as deliveries, and dead-letters at the maximum count", () =>
  withServiceBus(async ({ admin, client, namespace }) => {
    await admin.createQueue("q", { maxDeliveryCount: 2 });
    await client.createSender("q").sendMessages({ body: "x" });
    const receiver = client.createReceiver("q", { maxAutoLockRenewalDurationInMs: 0 });
    for (const message of await receiver.receiveMessages(1)) await receiver.abandonMessage(message);
    const [redelivered] = await receiver.receiveMessages(1);
    expect(redelivered?.deliveryCount).toBe(1);
    namespace.advance(61_000);
    await expect(redelivered && receiver.completeMessage(redelivered)).rejects.toMatchObject({
      code: "MessageLockLost",
    });
    const deadLetters = await client.createReceiver("q", { subQueueType: "deadLetter" }).peekMessages(5);
    expect(deadLetters).toMatchObject([{ body: "x", deadLetterReason: "MaxDeliveryCountExceeded" }]);
  }));

test("without the adapter, the SDK loses a message that is abandoned in the same tick as another is completed", () =>
  withServiceBus(async ({ admin, client, namespace }) => {
    await admin.createQueue("q");
    await client.createSender("q").sendMessages([{ body: 0 }, { body: 1 }]);
    const receiver = client.createReceiver("q", { maxAutoLockRenewalDurationInMs: 0 });
    const messages = await receiver.receiveMessages(2);
    await Promise.all(
      messages.map((message) =>
        message.body === 0 ? receiver.completeMessage(message) : receiver.abandonMessage(message),
      ),
    );
    expect(namespace.get("q").messages.messageCount).toBe(0);
  }));
