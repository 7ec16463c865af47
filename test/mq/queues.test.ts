import { describe, expect, test, vi } from "vitest";
import { VirtualClock } from "waybill/testing";
import { advanceClock, browseBodies, browseQueue, createQueueManager, getReasonCode } from "./fixtures.ts";

class TimerTrackingClock extends VirtualClock {
  readonly pendingTimers = new Set<object>();

  override after(delayMs: number, callback: () => void) {
    const timer = {};
    this.pendingTimers.add(timer);
    const cancel = super.after(delayMs, () => {
      this.pendingTimers.delete(timer);
      callback();
    });
    return () => {
      this.pendingTimers.delete(timer);
      cancel();
    };
  }
}

function createFixture(attributes = "", additionalScript = "") {
  const clock = new TimerTrackingClock(1_000_000);
  const queueManager = createQueueManager(`DEFINE QLOCAL(A) ${attributes}\n${additionalScript}`, "QM1", { clock });
  return { clock, queueManager, connection: queueManager.connect() };
}

test("a get returns a string body as a string, and a binary body as an independent copy", () => {
  const { connection } = createFixture();
  const bytes = Uint8Array.of(0, 255);
  connection.put("A", "é");
  connection.put("A", bytes);
  bytes.fill(7);
  for (const { body } of connection.browse("A")) if (typeof body !== "string") body.fill(9);
  expect([connection.get("A")?.body, connection.get("A")?.body, connection.get("A")]).toEqual([
    "é",
    Buffer.of(0, 255),
    undefined,
  ]);
});

describe("limits", () => {
  test("MAXDEPTH defaults to 5,000", () => {
    const { connection } = createFixture();
    for (let count = 0; count < 5000; count++) connection.put("A", "x");
    expect(getReasonCode(() => connection.put("A", "x"))).toBe(2053);
  });

  test("depth includes uncommitted puts and excludes uncommitted gets, so a backout can exceed MAXDEPTH", () => {
    const { connection, queueManager } = createFixture("MAXDEPTH(1)");
    connection.put("A", "1", { syncpoint: true });
    expect(getReasonCode(() => connection.put("A", "2"))).toBe(2053);
    connection.commit();
    connection.get("A", { syncpoint: true });
    connection.put("A", "2");
    connection.backout();
    expect(browseBodies(queueManager, "A")).toEqual(["1", "2"]);
  });

  test("a put is rejected if its size in bytes exceeds MAXMSGL of the queue or of the queue manager", () => {
    const { connection, queueManager } = createFixture("MAXMSGL(4)", "ALTER QMGR MAXMSGL(32768)");
    expect(getReasonCode(() => connection.put("A", "éé"))).toBe(0);
    expect(getReasonCode(() => connection.put("A", "ééx"))).toBe(2030);
    expect(getReasonCode(() => connection.put("A", new Uint8Array(32_769)))).toBe(2031);
    queueManager.mqsc("ALTER QLOCAL(A) MAXMSGL(1)");
    expect(connection.get("A")?.body).toBe("éé");
  });

  test("a unit of work is limited to MAXUMSGS messages", () => {
    const { connection } = createFixture("", "ALTER QMGR MAXUMSGS(1)");
    connection.put("A", "1", { syncpoint: true });
    expect(getReasonCode(() => connection.put("A", "2", { syncpoint: true }))).toBe(2024);
  });
});

test.each([
  ["an unknown queue", "", "B", 2085, 2085],
  ["an alias of an unknown queue", "DEFINE QALIAS(B) TARGET(C)", "B", 2082, 2082],
  ["an alias of an alias", "DEFINE QALIAS(B) TARGET(C)\nDEFINE QALIAS(C) TARGET(A)", "B", 2001, 2001],
  ["an alias of itself", "DEFINE QALIAS(B) TARGET(B)", "B", 2001, 2001],
  ["an inhibited queue", "ALTER QLOCAL(A) PUT(DISABLED) GET(DISABLED)", "A", 2051, 2016],
  ["an inhibited alias", "DEFINE QALIAS(B) TARGET(A) PUT(DISABLED) GET(DISABLED)", "B", 2051, 2016],
  ["an alias of a put-inhibited queue", "DEFINE QALIAS(B) TARGET(A)\nALTER QLOCAL(A) PUT(DISABLED)", "B", 2051, 0],
  ["a remote queue with no route", "DEFINE QREMOTE(B) RNAME(C) RQMNAME(QM2)", "B", 2087, 2087],
  ["a remote queue", "DEFINE QREMOTE(B) RNAME(C) RQMNAME(QM2)\nDEFINE QLOCAL(QM2) USAGE(XMITQ)", "B", 0, 2045],
  ["a remote queue with an unknown XMITQ", "DEFINE QREMOTE(B) RNAME(C) RQMNAME(QM2) XMITQ(X)", "B", 2196, 2196],
  ["a remote queue whose XMITQ has USAGE(NORMAL)", "DEFINE QREMOTE(B) RNAME(C) RQMNAME(QM2) XMITQ(A)", "B", 2092, 2092],
  [
    "a remote queue routed to an unknown DEFXMITQ",
    "DEFINE QREMOTE(B) RNAME(C) RQMNAME(QM2)\nALTER QMGR DEFXMITQ(X)",
    "B",
    2197,
    2197,
  ],
])("a put and a get on %s return the expected reason codes", (_, script, queue, expectedPutCode, expectedGetCode) => {
  const { connection } = createFixture("", script);
  expect([getReasonCode(() => connection.put(queue, "x")), getReasonCode(() => connection.get(queue))]).toEqual([
    expectedPutCode,
    expectedGetCode,
  ]);
});

test("the error for an unknown queue suggests the uppercase name that MQSC created", () => {
  expect(() => createFixture().connection.put("a", "x")).toThrow(/converted this name to A/);
});

describe("priority", () => {
  test("messages are ordered by priority and then FIFO, and a priority above 9 is treated as 9 with a warning", () => {
    const { connection, queueManager } = createFixture("DEFPRTY(5)");
    for (const priority of [0, 9, -1, 5]) connection.put("A", String(priority), { priority });
    expect(connection.put("A", "12", { priority: 12 }).reasonCode).toBe(2049);
    expect(browseBodies(queueManager, "A")).toEqual(["9", "12", "-1", "5", "0"]);
    expect(getReasonCode(() => connection.put("A", "x", { priority: -2 }))).toBe(2050);
  });

  test("a MSGDLVSQ(FIFO) queue ignores priority", () => {
    const { connection, queueManager } = createFixture("MSGDLVSQ(FIFO)");
    for (const priority of [0, 9]) connection.put("A", String(priority), { priority });
    expect(browseBodies(queueManager, "A")).toEqual(["0", "9"]);
  });
});

describe("expiry", () => {
  test("expiry is counted in tenths of a second from the put, and a get discards an expired message", () => {
    const { connection, queueManager, clock } = createFixture();
    connection.put("A", "x", { expiryTenths: 10, syncpoint: true });
    advanceClock(clock, 400);
    connection.commit();
    expect(browseQueue(queueManager, "A")).toMatchObject([{ expiryTenths: 6 }]);
    advanceClock(clock, 600);
    expect([queueManager.depth("A"), connection.get("A"), queueManager.depth("A")]).toEqual([1, undefined, 0]);
    expect(getReasonCode(() => connection.put("A", "x", { expiryTenths: 0 }))).toBe(2013);
  });

  test("expiry is capped by the lower CAPEXPRY of an alias and its base queue", () => {
    const { connection } = createFixture("CAPEXPRY(50)", "DEFINE QALIAS(B) TARGET(A) CAPEXPRY(80)");
    for (const expiryTenths of [-1, 20]) connection.put("B", "x", { expiryTenths });
    expect(connection.browse("A").map((message) => message.expiryTenths)).toEqual([50, 20]);
  });
});

describe("delivery delay", () => {
  test("a delayed message is unavailable until it is due, and survives a crash if it is persistent", async () => {
    const { connection, queueManager, clock } = createFixture("DEFPSIST(YES)");
    for (const delayMs of [300, 100, 200]) connection.put("A", String(delayMs), { delayMs });
    connection.put("A", "lost", { delayMs: 100, persistence: "non-persistent" });
    await queueManager.crash();
    expect(queueManager.queueStatus("A")).toMatchObject({
      depth: 3,
      ready: 0,
      delayed: 3,
      nextDueAt: clock.now() + 100,
    });
    advanceClock(clock, 200);
    expect(browseBodies(queueManager, "A")).toEqual(["100", "200"]);
  });

  test("a delayed message notifies a listener when it is due, and a timer is set only while a listener exists", async () => {
    const { connection, clock } = createFixture();
    for (const delayMs of [100, 5000]) connection.put("A", "x", { delayMs });
    expect(clock.pendingTimers.size).toBe(0);
    const onMessage = vi.fn();
    const handle = connection.open("A", { onMessage });
    advanceClock(clock, 100);
    await vi.waitFor(() => expect(onMessage).toHaveBeenCalledOnce());
    expect(clock.pendingTimers.size).toBe(1);
    handle.close();
    expect(clock.pendingTimers.size).toBe(0);
  });
});

describe("units of work", () => {
  test("a clean disconnect commits, and a broken connection backs out", () => {
    const { connection, queueManager } = createFixture();
    const otherConnection = queueManager.connect();
    connection.put("A", "committed", { syncpoint: true });
    otherConnection.put("A", "backed out", { syncpoint: true });
    expect(browseBodies(queueManager, "A")).toEqual([]);
    connection.disconnect();
    otherConnection.break();
    expect(browseBodies(queueManager, "A")).toEqual(["committed"]);
    expect([getReasonCode(() => connection.get("A")), getReasonCode(() => otherConnection.get("A"))]).toEqual([
      2018, 2009,
    ]);
  });

  test("messages returned by hold can be settled in any order, and a backed-out message returns to its original position", () => {
    const { connection, queueManager } = createFixture();
    for (const body of "abcde") connection.put("A", body);
    const handle = connection.open("A");
    const batch = handle.hold(4);
    for (const uncommitted of batch.slice(2, 3)) handle.backout(uncommitted);
    for (const uncommitted of batch.slice(1, 2)) handle.commit(uncommitted);
    expect(queueManager.queueStatus("A")).toMatchObject({ ready: 2, held: 2 });
    expect(batch.slice(1, 3).map((uncommitted) => getReasonCode(() => handle.commit(uncommitted)))).toEqual([
      2033, 2033,
    ]);
    handle.close();
    expect(browseQueue(queueManager, "A").map((message) => `${message.body}${message.backoutCount}`)).toEqual([
      "a1",
      "c1",
      "d1",
      "e0",
    ]);
  });

  test.each([
    ["multiplatform", 300],
    ["zos", 255],
  ] as const)(
    "on %s the backout count reaches %d, and the queue manager never acts on BOTHRESH",
    (platform, backoutCount) => {
      const queueManager = createQueueManager("DEFINE QLOCAL(A) BOTHRESH(3) BOQNAME(B)\nDEFINE QLOCAL(B)", "QM1", {
        platform,
      });
      const connection = queueManager.connect();
      connection.put("A", "x");
      for (let count = 0; count < 300; count++) {
        connection.get("A", { syncpoint: true });
        connection.backout();
      }
      expect(browseQueue(queueManager, "A")).toMatchObject([{ backoutCount }]);
    },
  );
});

test("a get with correlationId returns only a matching message", () => {
  const { connection } = createFixture();
  for (const correlationId of ["a", "b"]) connection.put("A", correlationId, { correlationId });
  expect(["b", "b", "a"].map((correlationId) => connection.get("A", { correlationId })?.body)).toEqual([
    "b",
    undefined,
    "a",
  ]);
});

test("a NOSHARE queue can be open for input by only one handle", () => {
  const { connection } = createFixture("NOSHARE");
  const handle = connection.open("A");
  expect([getReasonCode(() => connection.open("A")), getReasonCode(() => connection.get("A"))]).toEqual([2042, 2042]);
  handle.close();
  expect(getReasonCode(() => connection.open("A"))).toBe(0);
});

test("a get on a handle whose queue was deleted fails with MQRC_Q_DELETED", () => {
  const { connection, queueManager } = createFixture();
  const handle = connection.open("A");
  queueManager.deleteQueue("A");
  expect(getReasonCode(() => handle.get())).toBe(2052);
});

describe("dynamic queues", () => {
  test("a temporary dynamic queue rejects a message that is persistent by DEFPSIST, and is deleted on close or restart", async () => {
    const { connection, queueManager } = createFixture("", "DEFINE QMODEL(M) DEFPSIST(YES) NPMCLASS(HIGH)");
    const [closedHandle, openHandle] = [connection.open("M"), connection.open("M", { dynamicName: "REPLY.*" })];
    expect(openHandle.name).toMatch(/^REPLY\.[0-9A-F]{16}$/);
    expect(getReasonCode(() => connection.put(closedHandle.name, "x"))).toBe(2048);
    expect(getReasonCode(() => connection.put(closedHandle.name, "x", { persistence: "non-persistent" }))).toBe(0);
    closedHandle.close();
    expect(getReasonCode(() => queueManager.depth(closedHandle.name))).toBe(2085);
    await queueManager.restart();
    expect(getReasonCode(() => queueManager.depth(openHandle.name))).toBe(2085);
  });

  test("a permanent dynamic queue retains persistent messages across a crash", async () => {
    const { connection, queueManager } = createFixture("", "DEFINE QMODEL(M) DEFTYPE(PERMDYN) DEFPSIST(YES)");
    const { name } = connection.open("M");
    connection.put(name, "x");
    await queueManager.crash();
    expect(browseBodies(queueManager, name)).toEqual(["x"]);
  });
});
