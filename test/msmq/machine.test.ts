import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import type { Clock } from "waybill";
import { MsmqMachine, MsmqNetwork } from "waybill/msmq";
import { VirtualClock } from "waybill/testing";
import { advanceClock, createNetwork, getBodies, getOutgoingMessages } from "./fixtures.ts";

const createErrorMatcher = (code: string) => expect.objectContaining({ code });

function createMachineWithQueue(clock?: Clock): MsmqMachine {
  const machine = new MsmqMachine("shop", { clock });
  machine.createQueue("q");
  return machine;
}

test("a message is express by default, and is lost when its machine stops", async () => {
  const machine = createMachineWithQueue();
  machine.send("q", "express");
  machine.send("q", "delayed express", { delayMs: 60_000 });
  machine.send("q", "recoverable", { recoverable: true });
  machine.openReader("q").take(1);
  await machine.stop();
  expect(() => machine.send("q", "late")).toThrow(createErrorMatcher("unavailable"));
  await machine.start();
  expect(getBodies(machine.peek("q"))).toEqual(["recoverable"]);
});

test("a transactional message is always recoverable", async () => {
  const machine = new MsmqMachine("shop");
  machine.createQueue("q", { transactional: true });
  machine.send("q", "transactional", { transactional: true, recoverable: false });
  await machine.restart();
  expect(machine.receive("q")).toMatchObject({ body: "transactional", recoverable: true });
});

test.each([
  [true, "NACK_NOT_TRANSACTIONAL_MSG"],
  [false, "NACK_NOT_TRANSACTIONAL_Q"],
])(
  "a message for a queue with transactional = %s is accepted but dead-lettered if its own setting differs",
  (transactional, reason) => {
    const { shop, office } = createNetwork();
    office.createQueue("q", { transactional });
    shop.send("q@office", "mismatched", { transactional: !transactional });
    expect(office.depth("q")).toBe(0);
    expect(shop.deadLetters()).toMatchObject([{ address: "q@office", reason, message: { body: "mismatched" } }]);
  },
);

test("a message whose queue is deleted before it is forwarded is dead-lettered", async () => {
  const { network, shop, office } = createNetwork();
  office.createQueue("q");
  network.cut(office);
  shop.send("q@office", "recoverable", { recoverable: true });
  shop.send("q@office", "express");
  office.deleteQueue("q");
  network.restore();
  expect(shop.deadLetters()).toHaveLength(2);
  await shop.restart();
  expect(shop.deadLetters()).toMatchObject([{ reason: "NACK_BAD_DST_Q", message: { body: "recoverable" } }]);
});

test("disconnecting two machines blocks only the traffic between them, in both directions", () => {
  const { network, shop, office } = createNetwork();
  const depot = new MsmqMachine("depot", { network });
  for (const machine of network.machines) machine.createQueue("q");
  network.cut(shop, office);
  for (const source of network.machines) {
    for (const destination of network.machines) source.send(`q@${destination.name}`, source.name);
  }
  expect([shop, office, depot].map((machine) => getBodies(machine.peek("q")))).toEqual([
    ["shop", "depot"],
    ["office", "depot"],
    ["shop", "office", "depot"],
  ]);
});

test("closing a reader requeues its uncommitted messages at the front, in order and marked as redelivered", () => {
  const machine = createMachineWithQueue();
  for (const body of "abcd") machine.send("q", body);
  const reader = machine.openReader("q");
  const messages = reader.take(3);
  expect(messages.slice(1, 2).map((message) => [reader.commit(message), reader.commit(message)])).toEqual([
    [true, false],
  ]);
  expect(machine.depth("q")).toBe(3);
  reader.close();
  expect(machine.peek("q").map(({ body, redelivered }) => `${body} ${redelivered}`)).toEqual([
    "a true",
    "c true",
    "d false",
  ]);
});

test("a waiting reader is notified when a delayed message is due, and cancels its timer on close", async () => {
  const clock = new VirtualClock();
  const activeTimers = new Set<() => void>();
  const machine = createMachineWithQueue({
    now: () => clock.now(),
    after(delayMs, callback) {
      const cancelTimer = clock.after(delayMs, () => {
        activeTimers.delete(cancelTimer);
        callback();
      });
      activeTimers.add(cancelTimer);
      return () => activeTimers.delete(cancelTimer) && cancelTimer();
    },
  });
  machine.send("q", "soon", { delayMs: 10 });
  machine.send("q", "later", { delayMs: 1000 });
  const onChange = vi.fn();
  const reader = machine.openReader("q", onChange);
  expect(reader.take(5)).toEqual([]);
  advanceClock(clock, 10);
  await vi.waitFor(() => expect(onChange).toHaveBeenCalledOnce());
  expect(getBodies(reader.take(5))).toEqual(["soon"]);
  expect(activeTimers.size).toBe(1);
  reader.close();
  expect(activeTimers.size).toBe(0);
});

test("delayed messages are delivered in order of due time, and never early", async () => {
  const property = fc.property(fc.array(fc.nat(30), { maxLength: 60 }), (delays) => {
    const clock = new VirtualClock();
    const machine = createMachineWithQueue(clock);
    for (const [index, delayMs] of delays.entries()) machine.send("q", String(index), { delayMs });
    const reader = machine.openReader("q");
    for (let elapsedMs = 0; elapsedMs <= 30; elapsedMs++, advanceClock(clock, 1)) {
      expect(getBodies(reader.take(100))).toEqual(
        delays.flatMap((delayMs, index) => (delayMs === elapsedMs ? [String(index)] : [])),
      );
    }
  });
  await fc.assert(property, { seed: 1 });
});

test("the time to live includes the time in an outgoing queue", () => {
  const clock = new VirtualClock();
  const { network, shop, office } = createNetwork(clock);
  office.createQueue("q");
  network.cut();
  for (const ttlMs of [10, 20, 30]) shop.send("q@office", String(ttlMs), { ttlMs });
  advanceClock(clock, 10);
  expect(getBodies(getOutgoingMessages(shop))).toEqual(["20", "30"]);
  network.restore();
  advanceClock(clock, 10);
  expect(office.depth("q")).toBe(1);
  advanceClock(clock, 10);
  expect(office.receive("q")).toBeUndefined();
});

test("modifying a buffer after the send does not change the message body", () => {
  const machine = createMachineWithQueue();
  const body = Buffer.alloc(4 * 1024 * 1024, 1);
  machine.send("q", body);
  body.fill(0);
  expect(machine.receive("q")?.body[0]).toBe(1);
});

test("a message that exceeds 4 MiB is rejected", () => {
  const machine = createMachineWithQueue();
  const body = Buffer.alloc(4 * 1024 * 1024);
  expect(() => machine.send("q", body, { properties: { label: "x" } })).toThrow(createErrorMatcher("too-large"));
  expect(() => machine.send("q", "€".repeat(1_400_000))).toThrow(createErrorMatcher("too-large"));
});

test("a delayMs of NaN is rejected", () => {
  const machine = createMachineWithQueue();
  expect(() => machine.send("q", "x", { delayMs: Number.NaN })).toThrow(createErrorMatcher("invalid-message"));
});

test("duplicate or empty machine names, and machine or queue names that contain @, are rejected", () => {
  const network = new MsmqNetwork();
  const shop = new MsmqMachine("shop", { network });
  for (const name of ["SHOP", "", "a@b"]) {
    expect(() => new MsmqMachine(name, { network })).toThrow(createErrorMatcher("invalid-configuration"));
  }
  expect(() => shop.createQueue("a@b")).toThrow(createErrorMatcher("invalid-configuration"));
});

test("cut() rejects a machine of another network", () => {
  const { network, shop } = createNetwork();
  expect(() => network.cut(shop, new MsmqMachine("other"))).toThrow(createErrorMatcher("invalid-configuration"));
});
