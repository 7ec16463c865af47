import { EventEmitter } from "node:events";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ConfirmChannel } from "./confirm-channel.ts";

/** The test triggers the returns and confirms of the mock amqplib channel. */
function createChannelWithMockDriver() {
  const publishCalls: { message: object; confirm(): void }[] = [];
  const driverChannel = Object.assign(new EventEmitter(), {
    publish(_exchange, routingKey, content, options, confirm) {
      publishCalls.push({ message: { fields: { routingKey }, properties: options, content }, confirm });
    },
  });
  const connection = { maxMessageBytes: Number.POSITIVE_INFINITY, coalesceWrites() {} };
  return { publishCalls, driverChannel, channel: new ConfirmChannel(connection, driverChannel) };
}

const toPublication = ({ routingKey, id, body }) => ({
  route: { exchange: "", routingKey },
  encode: () => ({ content: Buffer.from(body), options: { messageId: id } }),
});

const toIdentity = ({ routingKey, id, body }) => routingKey + id + body;

test("every return marks the returned message, or an earlier identical message", async () => {
  const value = fc.constantFrom("a", "b");
  const message = fc.record({ routingKey: value, id: value, body: value, isRouted: fc.boolean() });
  const property = fc.asyncProperty(fc.array(fc.array(message, { minLength: 1 })), async (batches) => {
    const { publishCalls, driverChannel, channel } = createChannelWithMockDriver();
    const promises = batches.map((batch) => channel.publish(batch.map(toPublication), new AbortController().signal));
    const messages = batches.flat();
    for (const [index, call] of publishCalls.entries()) {
      if (!messages[index].isRouted) driverChannel.emit("return", call.message);
    }
    for (const { confirm } of publishCalls.toReversed()) confirm();
    const results = (await Promise.all(promises)).flat();
    const returnedMessages = messages.filter((_, index) => results[index] === "returned");
    expect(returnedMessages.map(toIdentity)).toEqual(messages.filter(({ isRouted }) => !isRouted).map(toIdentity));
  });
  await fc.assert(property, { seed: 20270107, numRuns: 300 });
});
