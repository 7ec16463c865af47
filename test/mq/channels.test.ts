import { describe, expect, test } from "vitest";
import type { Connection } from "waybill/mq";
import {
  browseBodies,
  browseQueue,
  createClusterMember,
  createConnectedPair,
  createQueueManager,
  createReceiverScript,
  createSenderScript,
  getDisplayRows,
  getReasonCode,
} from "./fixtures.ts";

const persistentOptions = { persistence: "persistent" } as const;

/** Puts one message per letter. Uppercase letters are persistent. */
function putLetters(connection: Connection, letters: string, queue = "R") {
  for (const letter of letters)
    connection.put(queue, letter, { persistence: letter < "a" ? "persistent" : "non-persistent" });
}

test("messages are stored while a channel is stopped, and forwarded when it starts", async () => {
  const { local, remote, connection } = createConnectedPair();
  local.mqsc("STOP CHANNEL(QM1.QM2)");
  putLetters(connection, "Ab");
  expect(browseQueue(local, "QM2")[0]?.transmission).toEqual({ queue: "TARGET", queueManager: "QM2" });
  await local.restart();
  expect(local.channelStatus("QM1.QM2").status).toBe("STOPPED");
  local.mqsc("START CHANNEL(QM1.QM2)");
  expect([local.depth("QM2"), browseBodies(remote, "TARGET")]).toEqual([0, ["A"]]);
  expect(getDisplayRows(remote, "DISPLAY CHSTATUS(*)")).toMatchObject([
    { STATUS: "RUNNING", RQMNAME: "QM1", MSGS: "1" },
  ]);
});

test("a channel retries while its partner is down or stopped, and resumes without another START CHANNEL", async () => {
  const { local, remote, connection } = createConnectedPair();
  await remote.stop();
  putLetters(connection, "a");
  expect(local.channelStatus("QM1.QM2")).toMatchObject({ status: "RETRYING", reason: "QM2 is not running." });
  await remote.start();
  remote.mqsc("STOP CHANNEL(QM1.QM2)");
  putLetters(connection, "b");
  expect(browseBodies(remote, "TARGET")).toEqual(["a"]);
  remote.mqsc("START CHANNEL(QM1.QM2)");
  expect(browseBodies(remote, "TARGET")).toEqual(["a", "b"]);
});

test.each([
  ["", 0],
  ["TRIGGER TRIGDATA(C) INITQ(SYSTEM.CHANNEL.INITQ)", 1],
])(
  "a channel that was never started runs only if its transmission queue triggers it (attributes: %j)",
  (triggerAttributes, expectedDepth) => {
    const local = createQueueManager(
      `DEFINE QLOCAL(QM2) USAGE(XMITQ) ${triggerAttributes}\nDEFINE CHANNEL(C) CHLTYPE(SDR) CONNAME(X) XMITQ(QM2)`,
    );
    const remote = createQueueManager("DEFINE QLOCAL(T)\nDEFINE CHANNEL(C) CHLTYPE(RCVR)", "QM2");
    local.join(remote).connect().put({ queue: "T", queueManager: "QM2" }, "x");
    expect(remote.depth("T")).toBe(expectedDepth);
  },
);

describe("channel failures", () => {
  test.each([
    ["a failing channel with the default NPMSPEED(FAST) loses the non-persistent messages in transit", {}, "aBDF", 2],
    ["a failing fast channel loses only the batch in transit", { senderAttributes: "BATCHSZ(2)" }, "aBDeF", 1],
    [
      "a failing channel with NPMSPEED(NORMAL) at both ends loses no message",
      { senderAttributes: "NPMSPEED(NORMAL)", receiverAttributes: "NPMSPEED(NORMAL)" },
      "aBcDeF",
      0,
    ],
    [
      "a failing channel with NPMSPEED(NORMAL) at one end loses no message",
      { receiverAttributes: "NPMSPEED(NORMAL)" },
      "aBcDeF",
      0,
    ],
  ])("%s", (_, channelAttributes, expectedBodies, expectedLostCount) => {
    const { local, remote, connection } = createConnectedPair(channelAttributes);
    local.mqsc("STOP CHANNEL(QM1.QM2)");
    putLetters(connection, "aBcDeF");
    local.failChannel("QM1.QM2", { afterMessages: 2 });
    local.mqsc("START CHANNEL(QM1.QM2)");
    expect(browseBodies(remote, "TARGET").join("")).toBe("aB");
    expect(local.channelStatus("QM1.QM2")).toMatchObject({ status: "RETRYING", lost: expectedLostCount });
    local.mqsc("START CHANNEL(QM1.QM2)");
    expect(browseBodies(remote, "TARGET").join("")).toBe(expectedBodies);
  });

  test("a batch that fails before confirmation is in doubt, and is not duplicated even if both ends crash", async () => {
    const { local, remote, connection } = createConnectedPair();
    local.failChannel("QM1.QM2", { moment: "before-confirmation" });
    putLetters(connection, "AB");
    expect(local.channelStatus("QM1.QM2").inDoubt).toBe(true);
    await remote.crash();
    await local.crash();
    expect(browseBodies(remote, "TARGET")).toEqual(["A", "B"]);
    expect(local.queueStatus("QM2")).toMatchObject({ depth: 0, held: 0 });
  });

  test("failChannel rejects a receiving channel, an unknown channel and a negative afterMessages", () => {
    const { local, remote } = createConnectedPair();
    expect(getReasonCode(() => remote.failChannel("QM1.QM2"))).toBe(4002);
    expect(getReasonCode(() => local.failChannel("NONE"))).toBe(2085);
    expect(getReasonCode(() => local.failChannel("QM1.QM2", { afterMessages: -1 }))).toBe(2046);
  });
});

describe("undeliverable messages", () => {
  test("an undeliverable message is moved to the dead-letter queue with its reason code", () => {
    const { remote, connection } = createConnectedPair({ targetQueueAttributes: "MAXDEPTH(0)" });
    remote.mqsc("ALTER QMGR DEADQ(SYSTEM.DEAD.LETTER.QUEUE)");
    putLetters(connection, "A");
    connection.put({ queue: "NONE", queueManager: "QM2" }, "b");
    expect(browseQueue(remote, "SYSTEM.DEAD.LETTER.QUEUE")).toMatchObject([
      { body: "A", persistent: true, deadLetter: { reasonCode: 2053, queue: "TARGET", queueManager: "QM2" } },
      { body: "b", transmission: undefined, deadLetter: { reasonCode: 2085, queue: "NONE" } },
    ]);
  });

  test("without a dead-letter queue, an undeliverable non-persistent message on a fast channel is discarded, and a persistent message blocks the channel until its queue has capacity", () => {
    const { local, remote, connection } = createConnectedPair({ targetQueueAttributes: "MAXDEPTH(1)" });
    putLetters(connection, "AbCD");
    expect(browseBodies(local, "QM2")).toEqual(["C", "D"]);
    expect(local.channelStatus("QM1.QM2")).toMatchObject({
      status: "RETRYING",
      reason: expect.stringContaining("2053"),
      lost: 1,
    });
    const consumer = remote.connect();
    expect([1, 2, 3].map(() => consumer.get("TARGET")?.body)).toEqual(["A", "C", "D"]);
    expect(local.channelStatus("QM1.QM2").status).toBe("RUNNING");
  });

  test("a message that exceeds the channel's MAXMSGL is dead-lettered at the sender", () => {
    const { local, connection } = createConnectedPair({ receiverAttributes: "MAXMSGL(2)" });
    local.mqsc("ALTER QMGR DEADQ(SYSTEM.DEAD.LETTER.QUEUE)");
    connection.put("R", "abc", persistentOptions);
    expect(browseQueue(local, "SYSTEM.DEAD.LETTER.QUEUE")).toMatchObject([{ deadLetter: { reasonCode: 2218 } }]);
  });

  test("an undeliverable message does not loop when the dead-letter queue is the transmission queue", () => {
    const { local, connection } = createConnectedPair();
    local.mqsc("ALTER QMGR DEADQ(QM2)");
    connection.put("QM2", "no header", persistentOptions);
    expect(local.channelStatus("QM1.QM2").reason).toContain("2260");
  });
});

test("a message is forwarded through an intermediate queue manager", () => {
  const first = createQueueManager(`${createSenderScript("QM1", "QM2")}\nALTER QMGR DEFXMITQ(QM2)`);
  const middle = createQueueManager(createReceiverScript("QM1", "QM2") + createSenderScript("QM2", "QM3"), "QM2");
  const last = createQueueManager(`DEFINE QLOCAL(T) ${createReceiverScript("QM2", "QM3")}`, "QM3");
  first.join(middle, last).connect().put({ queue: "T", queueManager: "QM3" }, "x");
  expect(browseBodies(last, "T")).toEqual(["x"]);
});

test("if several queue managers have a receiver of the same name, connectionName selects the partner", () => {
  const local = createQueueManager(
    "DEF QL(X) USAGE(XMITQ)\nDEF CHL(C) CHLTYPE(SDR) CONNAME('mq-b') XMITQ(X)\nSTART CHL(C)",
  );
  const script = "DEFINE CHANNEL(C) CHLTYPE(RCVR)";
  expect(local.channelStatus("C").reason).toMatch(/No queue manager joined/);
  local.join(createQueueManager(script, "A"), createQueueManager(script, "B"));
  expect(local.channelStatus("C").reason).toMatch(/any of A, B.*connectionName/);
  local.join(createQueueManager(script, "D", { connectionName: "MQ-B(1414)" }));
  expect(local.channelStatus("C")).toMatchObject({ status: "RUNNING", partner: "D" });
  expect(getReasonCode(() => local.join(createQueueManager("", "A")))).toBe(2058);
});

describe("routing loops", () => {
  const returnPathScript = `DELETE QLOCAL(TARGET)\nDEFINE QREMOTE(TARGET) RNAME(R) RQMNAME(QM1) ${createSenderScript("QM2", "QM1")}`;

  test("a put into a loop of queue-manager aliases throws an error that lists the loop", () => {
    const connection = createQueueManager("DEFINE QREMOTE(A) RQMNAME(B)\nDEFINE QREMOTE(B) RQMNAME(A)").connect();
    expect(() => connection.put({ queue: "Q", queueManager: "A" }, "x")).toThrow(
      "loop: QREMOTE(A) -> QREMOTE(B) -> QREMOTE(A)",
    );
  });

  test("a put into a loop of channels throws an error that lists the loop", () => {
    const { local, remote, connection } = createConnectedPair();
    local.mqsc(createReceiverScript("QM2", "QM1"));
    remote.mqsc(returnPathScript);
    expect(() => connection.put("R", "x")).toThrow(
      "Channels form a loop: TARGET@QM2 at QM2 -> R@QM1 at QM1 -> TARGET@QM2 at QM2",
    );
  });

  test("a loop that is created while a message is queued blocks the message after one cycle", () => {
    const { local, remote, connection } = createConnectedPair();
    local.mqsc(`STOP CHANNEL(QM1.QM2) ${createReceiverScript("QM2", "QM1")}`);
    connection.put("R", "x", persistentOptions);
    remote.mqsc(returnPathScript);
    local.mqsc("START CHANNEL(QM1.QM2)");
    expect(local.channelStatus("QM1.QM2").reason).toContain("loop");
    expect(browseBodies(local, "QM2")).toEqual(["x"]);
  });
});

describe("clusters", () => {
  function createCluster() {
    const ordersScript = "DEFINE QLOCAL(ORDERS) CLUSTER(SHOP)";
    const [gateway, east, west] = [
      createClusterMember("GATE"),
      createClusterMember("EAST", ordersScript),
      createClusterMember("WEST", ordersScript),
    ];
    gateway.join(east, west, createQueueManager(ordersScript, "NONMEMBER"));
    return { gateway, east, west, connection: gateway.connect() };
  }

  test("puts are balanced across the instances of a cluster queue, and a local instance is preferred", () => {
    const { gateway, east, west, connection } = createCluster();
    putLetters(connection, "abcd", "ORDERS");
    putLetters(west.connect(), "ef", "ORDERS");
    expect([browseBodies(east, "ORDERS").join(""), browseBodies(west, "ORDERS").join("")]).toEqual(["ac", "bdef"]);
    expect(gateway.clusterInstances("ORDERS").map((instance) => instance.queueManager)).toEqual(["EAST", "WEST"]);
    expect(getDisplayRows(gateway, "DISPLAY QCLUSTER(*)").map((row) => row.CLUSQMGR)).toEqual(["EAST", "WEST"]);
    expect(getDisplayRows(gateway, "DISPLAY CLUSQMGR(*)").map((row) => row.CHANNEL)).toEqual([
      "TO.GATE",
      "TO.EAST",
      "TO.WEST",
    ]);
  });

  test("each message gets the DEFPSIST of the cluster queue instance that it is routed to", () => {
    const { gateway, east, connection } = createCluster();
    east.mqsc("ALTER QLOCAL(ORDERS) DEFPSIST(YES)");
    expect([1, 2].map(() => connection.put("ORDERS", "x").persistent)).toEqual([true, false]);
    expect(gateway.paths("ORDERS").map((path) => path.survivesCrash)).toEqual([true, false]);
  });

  test("workload balancing skips a stopped or put-inhibited member, and messages addressed to a stopped member are queued", async () => {
    const { gateway, east, west, connection } = createCluster();
    await east.stop();
    connection.put({ queue: "ORDERS", queueManager: "EAST" }, "queued");
    putLetters(connection, "ab", "ORDERS");
    expect([gateway.depth("SYSTEM.CLUSTER.TRANSMIT.QUEUE"), west.depth("ORDERS")]).toEqual([1, 2]);
    await east.start();
    expect(browseBodies(east, "ORDERS")).toEqual(["queued"]);
    for (const member of [east, west]) member.mqsc("ALTER QLOCAL(ORDERS) PUT(DISABLED)");
    expect(getReasonCode(() => connection.put("ORDERS", "x"))).toBe(2268);
  });

  test("a failing cluster channel loses non-persistent messages and resends persistent messages", () => {
    const { gateway, east, connection } = createCluster();
    gateway.failChannel("TO.EAST");
    connection.put({ queue: "ORDERS", queueManager: "EAST" }, "lost");
    connection.put({ queue: "ORDERS", queueManager: "EAST" }, "resent", persistentOptions);
    gateway.mqsc("START CHANNEL(TO.EAST)");
    expect(browseBodies(east, "ORDERS")).toEqual(["resent"]);
  });

  test("a publication on a clustered topic reaches each member once, with that topic's DEFPSIST", () => {
    const { east, west, connection } = createCluster();
    east.mqsc("DEFINE TOPIC(NEWS) TOPICSTR('news') CLUSTER(SHOP) DEFPSIST(YES)");
    const subscriptions = [east, west].map((member) => member.connect().subscribe("#"));
    connection.publish("news/today", "shared");
    connection.publish("unclustered", "local");
    for (const subscription of subscriptions)
      expect(subscription.browse()).toMatchObject([{ body: "shared", persistent: true }]);
  });
});
