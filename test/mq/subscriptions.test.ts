import { describe, expect, test } from "vitest";
import { type Connection, QueueManager } from "waybill/mq";
import { VirtualClock } from "waybill/testing";
import {
  advanceClock,
  browseBodies,
  browseQueue,
  createQueueManager,
  getDisplayRows,
  getReasonCode,
} from "./fixtures.ts";

const persistentOptions = { persistence: "persistent" } as const;
const durableOptions = { durable: true, name: "PAYROLL" };

const disconnectScenarios: [string, (connection: Connection, queueManager: QueueManager) => unknown][] = [
  ["a disconnect", (connection) => connection.disconnect()],
  ["a broken connection", (connection) => connection.break()],
  ["a restart", (_, queueManager) => queueManager.restart()],
  ["a crash", (_, queueManager) => queueManager.crash()],
];

describe.each(disconnectScenarios)("after %s", (scenario, endConnection) => {
  test(`after ${scenario}, a non-durable subscription is removed, and a new subscription has no backlog`, async () => {
    const queueManager = new QueueManager("QM1");
    const connection = queueManager.connect();
    const subscription = connection.subscribe("retail/price/#");
    connection.publish("retail/price/tea", "unread", persistentOptions);
    await endConnection(connection, queueManager);
    expect(queueManager.subscriptions()).toEqual([]);
    expect(queueManager.definition("QUEUE", subscription.destination)).toBeUndefined();
    const newConnection = queueManager.connect();
    newConnection.publish("retail/price/tea", "missed", persistentOptions);
    expect(newConnection.subscribe("retail/price/#").get()).toBeUndefined();
  });

  test(`after ${scenario}, a durable subscription remains, and queues the publications until it is resumed`, async () => {
    const queueManager = new QueueManager("QM1");
    const connection = queueManager.connect();
    connection.subscribe("hr/#", durableOptions);
    connection.publish("hr/hired", "friday", persistentOptions);
    await endConnection(connection, queueManager);
    const newConnection = queueManager.connect();
    newConnection.publish("hr/hired", "saturday", persistentOptions);
    expect(newConnection.subscribe("hr/#", durableOptions).browse()).toMatchObject([
      { body: "friday" },
      { body: "saturday", topic: "hr/hired" },
    ]);
  });
});

test("a subscription is non-durable by default, and a durable subscription requires a name, as in JMS", () => {
  const connection = new QueueManager("QM1").connect();
  expect(connection.subscribe("a").durable).toBe(false);
  expect(connection.subscribe("a", { name: "N" }).durable).toBe(false);
  expect(getReasonCode(() => connection.subscribe("a", { durable: true }))).toBe(2440);
  expect(connection.subscribe("a", durableOptions).durable).toBe(true);
});

test("a provided DEST receives matching publications while the subscriber is connected, and retains them afterward", () => {
  const queueManager = createQueueManager("DEFINE QLOCAL(D)");
  const [subscriber, publisher] = [queueManager.connect(), queueManager.connect()];
  subscriber.subscribe("retail/price/#", { destination: "D" });
  publisher.publish("retail/price/tea", "received");
  publisher.publish("retail/stock/tea", "other");
  subscriber.disconnect();
  publisher.publish("retail/price/tea", "missed");
  expect(browseBodies(queueManager, "D")).toEqual(["received"]);
});

test("a shared DEST receives one copy per non-durable subscription, but only one copy from a durable subscription", () => {
  const queueManager = createQueueManager(
    "DEFINE QLOCAL(EACH)\nDEFINE QLOCAL(ONE)\nDEFINE SUB(S) TOPICSTR('a') DEST(ONE)",
  );
  for (const _replica of [1, 2, 3]) queueManager.connect().subscribe("a", { destination: "EACH" });
  queueManager.connect().publish("a", "x");
  expect([queueManager.depth("EACH"), queueManager.depth("ONE")]).toEqual([3, 1]);
});

test("a durable subscription continues to receive publications after a non-durable subscription to the same topic closes", () => {
  const queueManager = createQueueManager("DEFINE QLOCAL(OLD)\nDEFINE SUB(FORGOTTEN) TOPICSTR('a/#') DEST(OLD)");
  const connection = queueManager.connect();
  connection.subscribe("a/#").close();
  for (const body of "xyz") connection.publish("a/b", body);
  expect(queueManager.depth("OLD")).toBe(3);
});

test("non-persistent publications are lost in a restart, even for a connected subscriber or a durable subscription", async () => {
  const queueManager = createQueueManager("DEFINE QLOCAL(D)");
  const connection = queueManager.connect();
  connection.subscribe("a", { destination: "D" });
  const { destination } = connection.subscribe("a", durableOptions);
  connection.publish("a", "x");
  expect([queueManager.depth("D"), queueManager.depth(destination)]).toEqual([1, 1]);
  await queueManager.restart();
  expect([queueManager.depth("D"), queueManager.depth(destination)]).toEqual([0, 0]);
});

describe("DEFINE SUB with DURSUB(NO) SUBTYPE(ADMIN)", () => {
  const script = `
    DEFINE QLOCAL('TELEMETRY.LIVE.Q')
    DEFINE QLOCAL(AUDIT.Q)
    DEFINE SUB('SUB.LIVE.ONLY') TOPICSTR('telemetry/cpu/#') +
      DEST('TELEMETRY.LIVE.Q') DURSUB(NO) SUBTYPE(ADMIN)
    DEFINE SUB(SUB.AUDIT) TOPICSTR('telemetry/#') DEST(AUDIT.Q) DURSUB(YES) SUBTYPE(ADMIN)`;

  test.each(disconnectScenarios)(
    "an administrative non-durable subscription survives %s, and receives nothing until its DEST is reopened",
    async (_, endConnection) => {
      const queueManager = createQueueManager(script);
      const publish = (body: string) => queueManager.connect().publish("telemetry/cpu/1", body, persistentOptions);
      publish("before");
      const consumer = queueManager.connect();
      consumer.open("TELEMETRY.LIVE.Q");
      publish("live");
      await endConnection(consumer, queueManager);
      publish("after");
      queueManager.connect().open("TELEMETRY.LIVE.Q");
      publish("again");
      expect(browseBodies(queueManager, "TELEMETRY.LIVE.Q")).toEqual(["live", "again"]);
      expect(browseBodies(queueManager, "AUDIT.Q")).toEqual(["before", "live", "after", "again"]);
    },
  );

  test.each([
    "DISPLAY SUB(*) WHERE(DURABLE EQ NO)",
    "dis sub(*) where(dursub eq no)",
    "DISPLAY SUB(*) DURABLE(NO)",
    "DISPLAY SBSTATUS(*) WHERE(DURABLE NE YES)",
    "DISPLAY SBSTATUS(*) DURABLE(NO) SUBTYPE(ALL)",
  ])("%s lists both administrative and API non-durable subscriptions", (command) => {
    const queueManager = createQueueManager(script);
    queueManager.connect().subscribe("a", { name: "BLOTTER" });
    expect(getDisplayRows(queueManager, command).map((row) => row.SUB)).toEqual(["SUB.LIVE.ONLY", "BLOTTER"]);
  });

  test("DISPLAY SBSTATUS shows whether an administrative subscription has a consumer, and its message count", () => {
    const queueManager = createQueueManager(script);
    const getStatus = () => getDisplayRows(queueManager, "DISPLAY SBSTATUS(SUB.LIVE.ONLY)");
    const connection = queueManager.connect();
    connection.publish("telemetry/cpu/1", "x");
    expect(getStatus()).toMatchObject([{ ACTCONN: "", NUMMSGS: "0", SUBTYPE: "ADMIN" }]);
    connection.open("TELEMETRY.LIVE.Q");
    connection.publish("telemetry/cpu/1", "x");
    expect(getStatus()).toMatchObject([{ ACTCONN: "CONNECTED", NUMMSGS: "1" }]);
  });
});

test("a durable subscription has one subscriber at a time, resumes only with the same options, and unsubscribing deletes its queue", () => {
  const queueManager = new QueueManager("QM1");
  const connection = queueManager.connect();
  const subscription = connection.subscribe("hr/#", durableOptions);
  expect(getReasonCode(() => connection.subscribe("hr/#", durableOptions))).toBe(2429);
  expect(getReasonCode(() => queueManager.mqsc("DELETE SUB(PAYROLL)"))).toBe(2429);
  subscription.close();
  expect(getReasonCode(() => connection.subscribe("it/#", durableOptions))).toBe(2432);
  expect(getReasonCode(() => connection.subscribe("hr/#", { name: "PAYROLL" }))).toBe(2509);
  connection.unsubscribe("PAYROLL");
  expect(getReasonCode(() => queueManager.depth(subscription.destination))).toBe(2085);
  expect(getReasonCode(() => connection.unsubscribe("PAYROLL"))).toBe(2428);
});

test("subscribe and publish fail if the topic disallows them, or if the topic string or destination is invalid", () => {
  const connection = createQueueManager(`
    DEFINE TOPIC(A) TOPICSTR('a') DURSUB(NO)
    DEFINE TOPIC(B) TOPICSTR('b') SUB(DISABLED) PUB(DISABLED)`).connect();
  expect(getReasonCode(() => connection.subscribe("a/#", durableOptions))).toBe(2436);
  expect(getReasonCode(() => connection.subscribe("a/#"))).toBe(0);
  expect(getReasonCode(() => connection.subscribe("b/c"))).toBe(2503);
  expect(getReasonCode(() => connection.publish("b/c", "x"))).toBe(2051);
  expect(getReasonCode(() => connection.publish("", "x"))).toBe(2425);
  const temporaryQueue = connection.open("SYSTEM.DEFAULT.MODEL.QUEUE");
  expect(getReasonCode(() => connection.subscribe("c", { ...durableOptions, destination: temporaryQueue.name }))).toBe(
    2522,
  );
});

describe("full subscriber queues", () => {
  const script = `
    DEFINE QLOCAL(OK)
    DEFINE QLOCAL(FULL) MAXDEPTH(0)
    DEFINE SUB(OK) TOPICSTR('a') DEST(OK)
    DEFINE SUB(FULL) TOPICSTR('a') DEST(FULL)`;

  test("a full subscriber queue fails a persistent publication for all subscribers, and is skipped by a non-persistent publication", () => {
    const queueManager = createQueueManager(script);
    const connection = queueManager.connect();
    expect(getReasonCode(() => connection.publish("a", "persistent", persistentOptions))).toBe(2502);
    connection.publish("a", "non-persistent");
    expect(browseBodies(queueManager, "OK")).toEqual(["non-persistent"]);
    expect(queueManager.depth("OK")).toBe(1);
  });

  test("the copy for a full subscriber queue is dead-lettered if DEADQ is set, unless the publication is strict", () => {
    const queueManager = createQueueManager(`${script}\nDEFINE QLOCAL(DLQ)\nALTER QMGR DEADQ(DLQ)`);
    const connection = queueManager.connect();
    connection.publish("a", "x", persistentOptions);
    expect(getReasonCode(() => connection.publish("a", "y", { strict: true }))).toBe(2502);
    expect(browseQueue(queueManager, "DLQ")).toMatchObject([
      { body: "x", deadLetter: { queue: "FULL", reasonCode: 2053 } },
    ]);
  });
});

test("grouped subscriptions deliver one copy per queue, and no additional copy if an ungrouped subscription delivers to that queue", () => {
  const queueManager = createQueueManager(
    "DEFINE QLOCAL(D)\nDEFINE QALIAS(E) TARGET(D)\nDEFINE SUB(S) TOPICSTR('a/b') DEST(E)",
  );
  const connection = queueManager.connect();
  for (const topic of ["a/#", "a/+", "#"]) connection.subscribe(topic, { destination: "D", grouped: true });
  for (const topic of ["a/b", "a/c"]) connection.publish(topic, topic);
  expect(browseBodies(queueManager, "D")).toEqual(["a/b", "a/c"]);
});

test("a publication under syncpoint reaches no subscriber until the commit", () => {
  const connection = new QueueManager("QM1").connect();
  const subscription = connection.subscribe("a");
  connection.publish("a", "dropped", { syncpoint: true });
  connection.backout();
  connection.publish("a", "committed", { syncpoint: true });
  expect(subscription.get()).toBeUndefined();
  connection.commit();
  expect(subscription.browse()).toMatchObject([{ body: "committed" }]);
});

test.each([
  ["both TOPICOBJ and TOPICSTR", "TOPICOBJ(T) TOPICSTR('+')", ["a/b"]],
  ["character wildcards", "TOPICSTR('?/b*') WSCHEMA(CHAR)", ["a/b", "a/b/c"]],
  ["a wildcard above a WILDCARD(BLOCK) topic", "TOPICSTR('#')", ["a", "a/b", "a/b/c"]],
  ["a wildcard below a WILDCARD(BLOCK) topic", "TOPICSTR('x/#')", ["x/y"]],
  ["a selector", "TOPICSTR('a/#') SELECTOR('length > 3')", ["a/b/c"]],
])("a subscription with %s receives only the matching publications", (_, attributes, expectedTopics) => {
  const queueManager = createQueueManager(`
    DEFINE TOPIC(T) TOPICSTR('a')
    DEFINE TOPIC(X) TOPICSTR('x') WILDCARD(BLOCK)
    DEFINE SUB(S) DESTCLAS(MANAGED) ${attributes}`);
  const connection = queueManager.connect();
  for (const topic of ["a", "a/b", "a/b/c", "x/y"])
    connection.publish(topic, topic, { properties: { length: topic.length } });
  expect(browseBodies(queueManager, queueManager.subscriptions()[0]?.destination ?? "")).toEqual(expectedTopics);
});

test("a put to a topic alias is published with the alias's DEFPSIST", () => {
  const connection = createQueueManager(`
    DEFINE TOPIC(T) TOPICSTR('a/b') DEFPSIST(YES)
    DEFINE QALIAS(A) TARGTYPE(TOPIC) TARGET(T)`).connect();
  const subscription = connection.subscribe("a/+");
  connection.put("A", "x");
  expect(subscription.get()).toMatchObject({ topic: "a/b", persistent: false });
});

test("a subscription is removed when its EXPIRY elapses", () => {
  const clock = new VirtualClock();
  const queueManager = createQueueManager("DEFINE QLOCAL(D)\nDEFINE SUB(S) TOPICSTR('a') DEST(D) EXPIRY(10)", "QM1", {
    clock,
  });
  queueManager.connect().publish("a", "in time");
  advanceClock(clock, 1000);
  queueManager.connect().publish("a", "late");
  expect(browseBodies(queueManager, "D")).toEqual(["in time"]);
  expect(queueManager.subscriptions()).toEqual([]);
});
