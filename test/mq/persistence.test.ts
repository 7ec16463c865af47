import { describe, expect, test } from "vitest";
import { MQPER_NOT_PERSISTENT, MQPER_PERSISTENCE_AS_Q_DEF, MQPER_PERSISTENT, QueueManager } from "waybill/mq";
import {
  browseBodies,
  browseQueue,
  createClusterMember,
  createConnectedPair,
  createQueueManager,
  getReasonCode,
} from "./fixtures.ts";

function createQueueManagerWithMixedPersistence(attributes = "") {
  const queueManager = createQueueManager(`DEFINE QLOCAL(A) ${attributes}`);
  const connection = queueManager.connect();
  connection.put("A", "persistent", { persistence: "persistent" });
  connection.put("A", "non-persistent", { persistence: "non-persistent" });
  return queueManager;
}

describe.each(["restart", "crash"] as const)("%s", (operation) => {
  test(`a ${operation} loses non-persistent messages and retains persistent messages`, async () => {
    const queueManager = createQueueManagerWithMixedPersistence();
    await queueManager[operation]();
    expect(browseBodies(queueManager, "A")).toEqual(["persistent"]);
  });

  test(`a ${operation} breaks connections and backs out their units of work`, async () => {
    const queueManager = createQueueManagerWithMixedPersistence();
    const connection = queueManager.connect();
    connection.get("A", { syncpoint: true });
    connection.put("A", "uncommitted", { persistence: "persistent", syncpoint: true });
    await queueManager[operation]();
    expect(getReasonCode(() => connection.commit())).toBe(2009);
    expect(browseQueue(queueManager, "A")).toMatchObject([{ body: "persistent", backoutCount: 1 }]);
  });
});

describe("NPMCLASS(HIGH)", () => {
  test("an NPMCLASS(HIGH) queue retains non-persistent messages across a normal restart, and they remain non-persistent", async () => {
    const queueManager = createQueueManagerWithMixedPersistence("NPMCLASS(HIGH)");
    await queueManager.restart();
    expect(browseQueue(queueManager, "A").map((message) => message.persistent)).toEqual([true, false]);
  });

  test("an NPMCLASS(HIGH) queue loses non-persistent messages in a crash", async () => {
    const queueManager = createQueueManagerWithMixedPersistence("NPMCLASS(HIGH)");
    await queueManager.crash();
    expect(browseBodies(queueManager, "A")).toEqual(["persistent"]);
  });

  test("setting NPMCLASS on z/OS fails", () => {
    const queueManager = createQueueManager("DEFINE QLOCAL(A)", "CSQ1", { platform: "zos" });
    expect(() => queueManager.mqsc("DEFINE QLOCAL(B) NPMCLASS(HIGH)")).toThrow(/NPMCLASS cannot be set on z\/OS/);
    expect(() => queueManager.mqsc("ALTER QLOCAL(A) NPMCLASS(HIGH)")).toThrow(/z\/OS/);
    expect(queueManager.definition("QLOCAL", "B")).toBeUndefined();
  });
});

test("a stopped queue manager rejects connections and commands until it is started", async () => {
  const queueManager = createQueueManagerWithMixedPersistence();
  await queueManager.stop();
  expect(getReasonCode(() => queueManager.connect())).toBe(2059);
  expect(getReasonCode(() => queueManager.mqsc("DEFINE QLOCAL(B)"))).toBe(2059);
  await queueManager.start();
  expect(browseBodies(queueManager, "A")).toEqual(["persistent"]);
});

test.each([
  [MQPER_PERSISTENT, "NO", true],
  [MQPER_NOT_PERSISTENT, "YES", false],
] as const)(
  "a put with explicit persistence %d overrides the DEFPSIST of the remote queue definition, transmission queue and target queue",
  (persistence, defaultPersistence, expectedPersistent) => {
    const { remote, connection, local } = createConnectedPair({
      targetQueueAttributes: `DEFPSIST(${defaultPersistence})`,
      transmissionQueueAttributes: `DEFPSIST(${defaultPersistence})`,
    });
    local.mqsc(`ALTER QREMOTE(R) DEFPSIST(${defaultPersistence})`);
    connection.put("R", "x", { persistence });
    expect(browseQueue(remote, "TARGET")).toMatchObject([{ persistent: expectedPersistent }]);
  },
);

test("MQPER_PERSISTENCE_AS_Q_DEF is the default, and is resolved at the time of the put", () => {
  const queueManager = createQueueManager("DEFINE QLOCAL(A) DEFPSIST(YES)");
  const connection = queueManager.connect();
  connection.put("A", "1");
  connection.put("A", "2", { persistence: MQPER_PERSISTENCE_AS_Q_DEF, syncpoint: true });
  queueManager.mqsc("ALTER QLOCAL(A) DEFPSIST(NO)");
  connection.commit();
  connection.put("A", "3", { persistence: "as-queue-default" });
  expect(browseQueue(queueManager, "A").map((message) => message.persistent)).toEqual([true, true, false]);
});

test("a put with an invalid persistence option is rejected", () => {
  const connection = createQueueManager("DEFINE QLOCAL(A)").connect();
  expect(getReasonCode(() => connection.put("A", "x", JSON.parse('{ "persistence": "durable" }')))).toBe(2047);
  expect(getReasonCode(() => connection.put("A", "x", JSON.parse('{ "persistent": true }')))).toBe(2047);
});

describe.each([
  ["YES", "NO"],
  ["NO", "YES"],
])(
  "DEFPSIST(%s) on the first definition and DEFPSIST(%s) on the others",
  (firstDefaultPersistence, otherDefaultPersistence) => {
    const persistent = firstDefaultPersistence === "YES";
    const otherQueueAttributes = {
      targetQueueAttributes: `DEFPSIST(${otherDefaultPersistence})`,
      transmissionQueueAttributes: `DEFPSIST(${otherDefaultPersistence})`,
    };

    test.each([
      ["alias queue", `ALTER QREMOTE(R) DEFPSIST(${otherDefaultPersistence})\nDEFINE QALIAS(X) TARGET(R)`, "X"],
      ["remote queue definition", "ALTER QREMOTE(R)", "R"],
      ["queue-manager alias", "DEFINE QREMOTE(HQ) RNAME('') RQMNAME(QM2)", { queue: "TARGET", queueManager: "HQ" }],
      ["transmission queue", "ALTER QLOCAL(QM2)", { queue: "TARGET", queueManager: "QM2" }],
    ])(
      "the %s determines persistence when it is the first definition in name resolution",
      (role, script, destination) => {
        const { local, remote, connection } = createConnectedPair(otherQueueAttributes);
        local.mqsc(`${script} DEFPSIST(${firstDefaultPersistence})`);
        expect(connection.put(destination, "x", { trace: true }).trace).toMatchObject({
          persistent,
          decidedBy: { role },
        });
        expect(browseQueue(remote, "TARGET")).toMatchObject([{ persistent }]);
      },
    );

    test("the local queue determines persistence when it is the first definition in name resolution", () => {
      const queueManager = createQueueManager(`DEFINE QLOCAL(A) DEFPSIST(${firstDefaultPersistence})`);
      const { trace } = queueManager.connect().put("A", "x", { trace: true });
      expect(trace?.decidedBy?.role).toBe("local queue");
      expect(browseQueue(queueManager, "A")).toMatchObject([{ persistent }]);
    });

    test("the cluster queue determines persistence when it is the first definition in name resolution", () => {
      const local = createClusterMember(
        "QM1",
        `ALTER QLOCAL(SYSTEM.CLUSTER.TRANSMIT.QUEUE) DEFPSIST(${otherDefaultPersistence})`,
      );
      const remote = createClusterMember(
        "QM2",
        `DEFINE QLOCAL(ORDERS) CLUSTER(SHOP) DEFPSIST(${firstDefaultPersistence})`,
      );
      const { trace } = local.join(remote).connect().put("ORDERS", "x", { trace: true });
      expect(trace?.decidedBy).toMatchObject({ role: "cluster queue", queueManager: "QM2" });
      expect(browseQueue(remote, "ORDERS")).toMatchObject([{ persistent }]);
    });
  },
);

test("a message that is put to a DEFPSIST(YES) queue through an alias with the default DEFPSIST(NO) is lost in a restart", async () => {
  const queueManager = createQueueManager("DEFINE QLOCAL(PAY) DEFPSIST(YES)\nDEFINE QALIAS(PAY.IN) TARGET(PAY)");
  queueManager.connect().put("PAY.IN", "x");
  expect(queueManager.depth("PAY.IN")).toBe(1);
  await queueManager.restart();
  expect(queueManager.depth("PAY")).toBe(0);
});

test("a publication inherits DEFPSIST from the topic tree, not from the subscriber's queue", () => {
  const queueManager = createQueueManager(`
    DEFINE TOPIC(HR) TOPICSTR('hr') DEFPSIST(YES)
    DEFINE TOPIC(HR.PAY) TOPICSTR('hr/pay')
    DEFINE TOPIC(HR.CHAT) TOPICSTR('hr/chat') DEFPSIST(NO)
    DEFINE QLOCAL(ALL) DEFPSIST(YES)
    DEFINE SUB(ALL) TOPICSTR('#') DEST(ALL)`);
  const connection = queueManager.connect();
  const topics = ["hr/pay/raise", "hr/chat/room", "hrx"];
  const decidingTopicNames = topics.map(
    (topic) => connection.publish(topic, "x", { trace: true }).trace?.decidedBy?.definition.name,
  );
  expect(decidingTopicNames).toEqual(["HR", "HR.CHAT", "SYSTEM.BASE.TOPIC"]);
  expect(browseQueue(queueManager, "ALL").map((message) => message.persistent)).toEqual([true, false, false]);
  queueManager.mqsc("ALTER TOPIC(SYSTEM.BASE.TOPIC) DEFPSIST(YES)");
  expect(connection.publish("hrx", "x").persistent).toBe(true);
  queueManager.mqsc("DELETE TOPIC(SYSTEM.BASE.TOPIC)");
  expect(connection.publish("hrx", "x").persistent).toBe(false);
});

test("browse returns each message's descriptor, and does not remove the message", () => {
  const queueManager = createQueueManager("DEFINE QLOCAL(A) DEFPRTY(4)");
  const options = { persistence: "persistent", correlationId: "c", replyTo: "B", properties: { n: 1 } } as const;
  const { messageId } = queueManager.connect().put("A", "x", options);
  expect(browseQueue(queueManager, "A")).toMatchObject([
    {
      messageId,
      persistent: true,
      priority: 4,
      correlationId: "c",
      backoutCount: 0,
      expiryTenths: -1,
      properties: { n: 1 },
    },
  ]);
  expect(queueManager.connect().get("A")?.replyTo).toEqual({ queue: "B", queueManager: "QM1" });
});

test("trace returns the full path with the source line of each definition, and does not put a message", () => {
  const { local, remote } = createConnectedPair({ transmissionQueueAttributes: "NPMCLASS(HIGH)" });
  local.mqsc("* Payments\nDEFINE QALIAS(PAY) TARGET(R)\nALTER QALIAS(PAY) DEFPRTY(3)", { file: "pay.mqsc" });
  const path = local.trace("PAY");
  expect(path.steps.map((step) => `${step.queueManager} ${step.role} ${step.definition.name}`)).toEqual([
    "QM1 alias queue PAY",
    "QM1 remote queue definition R",
    "QM1 transmission queue QM2",
    "QM1 sending channel QM1.QM2",
    "QM2 receiving channel QM1.QM2",
    "QM2 local queue TARGET",
  ]);
  expect(path.decidedBy?.definition).toMatchObject({
    source: { file: "pay.mqsc", line: 2 },
    altered: { DEFPRTY: { line: 3 } },
  });
  expect(path).toMatchObject({ persistent: false, survivesRestart: false, survivesCrash: false, lossInTransit: true });
  expect(remote.depth("TARGET")).toBe(0);
  remote.mqsc("ALTER QLOCAL(TARGET) NPMCLASS(HIGH)");
  expect(local.trace("PAY")).toMatchObject({ survivesRestart: true, survivesCrash: false });
  expect(local.trace("PAY", { persistence: "persistent" })).toMatchObject({
    decidedBy: undefined,
    lossInTransit: false,
  });
});

test("an invalid queue manager name or platform throws an error that lists the valid values", () => {
  expect(() => new QueueManager("my manager")).toThrow(/1 to 48 characters/);
  expect(() => new QueueManager("QM1", JSON.parse('{ "platform": "mvs" }'))).toThrow(/"zos"/);
});
