import assert from "node:assert/strict";
import type { TestMessage } from "../fixture/test-message.ts";
import type { TransportFixture } from "../fixture/transport-fixture.ts";
import type { TestCase } from "./test-case.ts";

const noTopic = "(none)";

/**
 * Subscribes one handler per pattern, publishes an event on every topic, and asserts that each handler receives exactly
 * its expected topics. Each pattern uses a separate class, so that one pattern's filter cannot mask an error in
 * another.
 */
async function assertTopicMatches(
  fixture: TransportFixture,
  durable: boolean,
  expectedTopicsByPattern: Record<string, string[]>,
  unmatchedTopics: string[],
): Promise<void> {
  const subscriptions = Object.entries(expectedTopicsByPattern).map(([pattern, topics], index) => {
    return { pattern, topics, Event: fixture.createMessageClass(`Event${index}`), recorder: fixture.createRecorder() };
  });
  const receiver = await fixture.startEndpoint("receiver", (config) => {
    config.recoverability({ delayed: 0 });
    for (const { pattern, Event, recorder } of subscriptions)
      config.subscribe(Event, recorder.handler, { topic: pattern, durable });
  });
  const topics = [...new Set([...unmatchedTopics, ...Object.values(expectedTopicsByPattern).flat()])];
  const publishEvent = (event: TestMessage): Promise<void> =>
    receiver.publish(event, { topic: event.label === noTopic ? undefined : event.label });
  // Events that must not match are published first, so that the matching events act as sentinels.
  for (const shouldMatch of [false, true]) {
    const events = subscriptions.flatMap((subscription) =>
      topics
        .filter((topic) => subscription.topics.includes(topic) === shouldMatch)
        .map((topic) => new subscription.Event(topic)),
    );
    await Promise.all(events.map(publishEvent));
  }
  for (const { recorder, topics } of subscriptions) await recorder.waitForExactLabels(topics);
  assert.deepEqual(await receiver.failedMessages.list(), []);
}

export const topicMatchingCases: readonly TestCase[] = [
  ...[true, false].flatMap((durable): TestCase[] => {
    const kind = durable ? "durable" : "non-durable";
    return [
      {
        name: `+ matches one level and # matches zero or more, in ${kind} subscriptions`,
        run: (fixture) =>
          assertTopicMatches(
            fixture,
            durable,
            {
              "#": [noTopic, "a", "A", "a/b", "a/c", "a/", "a/b/c", "x/b/c"],
              a: ["a"],
              "+": ["a", "A"],
              "a/+": ["a/b", "a/c", "a/"],
              "a/#": ["a", "a/b", "a/c", "a/", "a/b/c"],
              "a/#/c": ["a/c", "a/b/c"],
              "#/b/+": ["a/b/c", "x/b/c"],
            },
            [],
          ),
      },
      {
        name: `each handler runs once for an event that matches several ${kind} subscriptions`,
        async run(fixture) {
          const Base = fixture.createMessageClass("Base");
          const Derived = fixture.createMessageClass("Derived", { base: Base });
          const subscriptions = [Base, Derived].flatMap((type) =>
            ["#", "eu/+"].map((topic) => ({ type, topic, recorder: fixture.createRecorder() })),
          );
          const receiver = await fixture.startEndpoint("receiver", (config) => {
            for (const { type, topic, recorder } of subscriptions)
              config.subscribe(type, recorder.handler, { topic, durable });
          });
          for (const label of ["one", "sentinel"]) {
            await receiver.publish(new Derived(label), { topic: "eu/1" });
            for (const { recorder } of subscriptions) await recorder.waitForLabels([label]);
          }
          for (const { recorder } of subscriptions) await recorder.waitForExactLabels(["one", "sentinel"]);
        },
      },
    ];
  }),
  {
    name: "special characters in a topic or pattern are matched literally",
    run(fixture) {
      const longPrefix = "l".repeat(400);
      const literals = ["a.b", "*", "a%", "a_", "a#", "[a]", "it's", 'q"\\', "é\n\0", `${longPrefix}1`];
      const expectedTopicsByPattern = Object.fromEntries(literals.map((text) => [text, [text]]));
      return assertTopicMatches(fixture, true, expectedTopicsByPattern, ["a/b", "ab", "a", "#", `${longPrefix}2`]);
    },
  },
  {
    name: "a subscriber to a base class receives events of unregistered derived classes, but not the reverse",
    async run(fixture) {
      const [baseRecorder, middleRecorder] = [fixture.createRecorder(), fixture.createRecorder()];
      const Base = fixture.createMessageClass("Base");
      const Middle = fixture.createMessageClass("Middle", { base: Base });
      const Leaf = fixture.createMessageClass("Leaf", { base: Middle });
      await fixture.startEndpoint("bases", (config) => config.subscribe(Base, baseRecorder.handler));
      await fixture.startEndpoint("middles", (config) => config.subscribe(Middle, middleRecorder.handler));
      const publisher = await fixture.startSender();
      await publisher.publish(new (fixture.createMessageClass("Unrelated"))("unrelated"));
      await publisher.publish(new Base("base"));
      await publisher.publish(new Leaf("leaf"));
      await baseRecorder.waitForExactLabels(["base", "leaf"]);
      await middleRecorder.waitForExactLabels(["leaf"]);
    },
  },
  {
    name: "messages and events with an alias are received as the renamed class, after its upgrade",
    async run(fixture) {
      const recorder = fixture.createRecorder();
      const createRenamedClass = (name: string) =>
        fixture.createMessageClass(`New${name}`, {
          aliases: [fixture.getWireName(`Old${name}`)],
          upgrade: (body: unknown) => ({ ...(body as TestMessage), payload: "upgraded" }),
        });
      const [Order, Placed] = [createRenamedClass("Order"), createRenamedClass("Placed")];
      await fixture.startEndpoint("receiver", (config) =>
        config.handle(Order, recorder.handler).subscribe(Placed, recorder.handler),
      );
      const [OldOrder, OldPlaced] = [fixture.createMessageClass("OldOrder"), fixture.createMessageClass("OldPlaced")];
      const sender = await fixture.startSender(OldOrder);
      await sender.send(new OldOrder("sent"));
      await sender.publish(new OldPlaced("published"));
      assert.deepEqual((await recorder.waitForMessage("sent")).message, new Order("sent", "upgraded"));
      assert.deepEqual((await recorder.waitForMessage("published")).message, new Placed("published", "upgraded"));
    },
  },
];
