import assert from "node:assert/strict";
import { isWaybillError } from "waybill";
import { createNumberedLabels } from "../fixture/test-message.ts";
import { createDurabilityCases, type TestCase, throwTestError } from "./test-case.ts";

export const sendingCases: readonly TestCase[] = [
  ...createDurabilityCases((durability) => ({
    name: `${durability} messages are received as instances of their class, with their id and durability`,
    async run(fixture) {
      const [Order, recorder] = [fixture.createMessageClass("Order"), fixture.createRecorder()];
      await fixture.startEndpoint("receiver", (config) => config.handle(Order, recorder.handler));
      await (await fixture.startSender(Order)).send(new Order("one"), { durability, messageId: "order 1" });
      const { message, context } = await recorder.waitForMessage("one");
      assert.deepEqual(message, new Order("one"));
      const expected = { messageId: "order 1", headers: {}, durability, topic: undefined, attempt: 1 };
      assert.deepEqual({ ...context, headers: { ...context.headers } }, expected);
    },
  })),
  ...createDurabilityCases((durability) => ({
    name: `a burst of ${durability} messages is queued for a stopped endpoint, and each is handled once`,
    async run(fixture) {
      const [Order, recorder, labels] = [
        fixture.createMessageClass("Order"),
        fixture.createRecorder(),
        createNumberedLabels(150),
      ];
      await (await fixture.startEndpoint("receiver", (config) => config.handle(Order, throwTestError))).stop();
      const sender = await fixture.startSender(Order);
      await Promise.all(labels.map((label) => sender.send(new Order(label), { durability })));
      const receiver = await fixture.startEndpoint("receiver", (config) => config.handle(Order, recorder.handler));
      await recorder.waitForLabels(labels);
      await receiver.stop();
      await recorder.waitForExactLabels(labels);
    },
  })),
  {
    name: "messages sent in one event loop iteration keep their own class, durability and headers",
    requiredFeatures: ["express"],
    async run(fixture) {
      const [Order, Tick, recorder, labels] = [
        fixture.createMessageClass("Order"),
        fixture.createMessageClass("Tick"),
        fixture.createRecorder(),
        createNumberedLabels(12),
      ];
      await fixture.startEndpoint("receiver", (config) =>
        config.handle(Order, recorder.handler).handle(Tick, recorder.handler),
      );
      const sender = await fixture.startSender(Order, Tick);
      const sends = labels.map((label, index) => ({
        message: new (index % 2 ? Order : Tick)(label),
        options: { durability: index % 3 ? "durable" : "express", headers: { label } } as const,
      }));
      await Promise.all(sends.map(({ message, options }) => sender.send(message, options)));
      for (const { message, options } of sends) {
        const { message: received, context } = await recorder.waitForMessage(message.label);
        assert.deepEqual(
          [received, { durability: context.durability, headers: { ...context.headers } }],
          [message, options],
        );
      }
    },
  },
  {
    name: "two messages with the same id are both handled",
    async run(fixture) {
      const [Order, recorder] = [fixture.createMessageClass("Order"), fixture.createRecorder()];
      await fixture.startEndpoint("receiver", (config) => config.handle(Order, recorder.handler));
      const sender = await fixture.startSender(Order);
      await Promise.all(["a", "b"].map((label) => sender.send(new Order(label), { messageId: "same" })));
      await recorder.waitForExactLabels(["a", "b"]);
    },
  },
  ...createDurabilityCases((durability) => ({
    name: `${durability} sends to a missing endpoint reject, with or without a delay, and create no queue`,
    async run(fixture) {
      const [Order, recorder] = [fixture.createMessageClass("Order"), fixture.createRecorder()];
      const sender = await fixture.startSender(Order);
      for (const delayMs of [undefined, 1000, undefined]) {
        const pendingSend = sender.send(new Order("too early"), { durability, delayMs });
        await assert.rejects(pendingSend, { code: "no-such-destination", outcomeUnknown: false });
      }
      await fixture.startEndpoint("receiver", (config) => config.handle(Order, recorder.handler));
      await sender.send(new Order("sentinel"), { durability, delayMs: 1000 });
      await recorder.waitForExactLabels(["sentinel"]);
    },
  })),
  {
    name: "of ten concurrent sends, only the send to a missing endpoint rejects",
    async run(fixture) {
      const [Order, recorder, labels] = [
        fixture.createMessageClass("Order"),
        fixture.createRecorder(),
        createNumberedLabels(10),
      ];
      await fixture.startEndpoint("receiver", (config) => config.handle(Order, recorder.handler));
      const sender = await fixture.startSender(Order);
      const outcomes = labels.map((label) =>
        sender.send(new Order(label), label === "4" ? { to: fixture.getEndpointName("misspelled") } : {}).then(
          () => "accepted",
          (error) => (isWaybillError(error) ? error.code : error),
        ),
      );
      const expected = labels.map((label) => (label === "4" ? "no-such-destination" : "accepted"));
      assert.deepEqual(await Promise.all(outcomes), expected);
      await recorder.waitForExactLabels(labels.filter((label) => label !== "4"));
    },
  },
  {
    name: "a handler's sends and publications are dispatched only from the attempt that succeeds",
    requiredFeatures: ["transactions"],
    async run(fixture) {
      const [Order, Bill, Placed, recorder] = [
        fixture.createMessageClass("Order"),
        fixture.createMessageClass("Bill"),
        fixture.createMessageClass("Placed"),
        fixture.createRecorder(),
      ];
      await fixture.startEndpoint("billing", (config) =>
        config.handle(Bill, recorder.handler).subscribe(Placed, recorder.handler),
      );
      const sales = await fixture.startEndpoint("sales", (config) =>
        config.handle(Order, async (_, context) => {
          await context.send(new Bill(`bill ${context.attempt}`), { to: fixture.getEndpointName("billing") });
          await context.publish(new Placed(`placed ${context.attempt}`));
          if (context.attempt < 3) throwTestError();
        }),
      );
      await sales.send(new Order("one"), { to: fixture.getEndpointName("sales") });
      await recorder.waitForExactLabels(["bill 3", "placed 3"]);
    },
  },
  {
    name: "each reply resolves the matching request on the replica that sent it",
    async run(fixture) {
      const [Query, Reply] = [fixture.createMessageClass("Query"), fixture.createMessageClass("Reply")];
      await fixture.startEndpoint("server", (config) =>
        config.handle(Query, ({ label }, context) => context.reply(new Reply(`reply to ${label}`))),
      );
      const [firstClient, secondClient] = await Promise.all([
        fixture.startEndpoint("client"),
        fixture.startEndpoint("client"),
      ]);
      const options = { to: fixture.getEndpointName("server"), timeoutMs: 45_000 };
      const labels = createNumberedLabels(6);
      const pendingReplies = labels.map((label, index) =>
        (index % 2 ? firstClient : secondClient).request(new Query(label), Reply, options),
      );
      assert.deepEqual(
        await Promise.all(pendingReplies),
        labels.map((label) => new Reply(`reply to ${label}`)),
      );
    },
  },
  {
    name: "a reply to a stopped instance does not fail the handler",
    async run(fixture) {
      const [Query, Reply, recorder, latch] = [
        fixture.createMessageClass("Query"),
        fixture.createMessageClass("Reply"),
        fixture.createRecorder(),
        fixture.createLatch(),
      ];
      const server = await fixture.startEndpoint("server", (config) =>
        config.recoverability({ immediate: 1, delayed: 0 }).handle(Query, async (query, context) => {
          recorder.handler(query, context);
          await latch.promise;
          await context.reply(new Reply("late"));
        }),
      );
      const to = fixture.getEndpointName("server");
      const [stoppedClient, runningClient] = await Promise.all([
        fixture.startEndpoint("client"),
        fixture.startEndpoint("client"),
      ]);
      const pendingRejection = assert.rejects(
        stoppedClient.request(new Query("first"), Reply, { to, timeoutMs: 45_000 }),
      );
      await recorder.waitForLabels(["first"]);
      await stoppedClient.stop({ timeoutMs: 1000 });
      await pendingRejection;
      latch.resolve();
      await runningClient.request(new Query("sentinel"), Reply, { to, timeoutMs: 45_000 });
      assert.deepEqual(await server.failedMessages.list(), []);
      await recorder.waitForExactLabels(["first", "sentinel"]);
    },
  },
];
