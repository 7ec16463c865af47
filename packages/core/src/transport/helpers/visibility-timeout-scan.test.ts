import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WaybillError } from "../../common/errors.ts";
import { rawEnvelope } from "../../envelope/envelope.ts";
import {
  HidingScan,
  type InvisibleDelivery,
  type Receipt,
  type VisibilityTimeoutQueue,
} from "./visibility-timeout-scan.ts";

interface QueuedMessage {
  readonly messageId: string;
  readonly storedAt: number;
  receipt: string;
  visibleAt: number;
}

/** A queue that cannot peek, in which each receive takes `receiveDurationMs`. */
class FakeQueue implements VisibilityTimeoutQueue<InvisibleDelivery> {
  readonly lockMs = 30_000;
  readonly settleLimits = { count: 10, parallel: 4 };
  readonly messages = new Map<string, QueuedMessage>();
  maxHidden = Number.POSITIVE_INFINITY;
  receiveDurationMs = 1;
  arrivalsPerReceive = 0;
  /** The ids of messages that are redelivered once after deletion, as can happen on SQS. */
  readonly redeliveredAfterDelete = new Set<string>();
  #nextSequence = 0;

  constructor(public depth: number) {
    this.#addMessages(depth);
  }

  get visibleCount(): number {
    return [...this.messages.values()].filter(({ visibleAt }) => visibleAt <= Date.now()).length;
  }

  async hide(visibilityTimeoutMs: number): Promise<InvisibleDelivery[]> {
    vi.advanceTimersByTime(this.receiveDurationMs);
    this.#addMessages(this.arrivalsPerReceive);
    const receivedMessages = [...this.messages.values()]
      .filter(({ visibleAt }) => visibleAt <= Date.now())
      .slice(0, 10);
    return receivedMessages.map((message) => {
      Object.assign(message, { receipt: `r${this.#nextSequence++}`, visibleAt: Date.now() + visibilityTimeoutMs });
      return { ...message, envelopes: [rawEnvelope("")], redelivered: false, bytes: 0 };
    });
  }

  async settle(batch: readonly Receipt[], outcome: "ack" | "release") {
    expect(batch.length).toBeLessThanOrEqual(10);
    const failures = new Map<number, Error>();
    for (const [index, { messageId, receipt }] of batch.entries()) {
      const message = this.messages.get(messageId);
      if (message?.receipt !== receipt) failures.set(index, new WaybillError("lock-lost", "The receipt is stale."));
      else if (outcome === "ack" && !this.redeliveredAfterDelete.delete(messageId)) this.messages.delete(messageId);
      else message.visibleAt = 0;
    }
    return failures;
  }

  #addMessages(count: number): void {
    for (let index = 0; index < count; index++) {
      const messageId = `m${this.#nextSequence++}`;
      this.messages.set(messageId, { messageId, storedAt: Date.now(), receipt: "", visibleAt: 0 });
    }
  }
}

async function scanQueue(queue: FakeQueue, shouldRemove: (id: string) => boolean = () => false): Promise<string[]> {
  const scan = new HidingScan(queue);
  const messageIds: string[] = [];
  try {
    for (let page = await scan.next(); page.length > 0; page = await scan.next()) {
      messageIds.push(...page.map(({ messageId }) => messageId));
      expect((await scan.remove(page.filter(({ messageId }) => shouldRemove(messageId)))).size).toBe(0);
    }
  } finally {
    await scan.close();
  }
  return messageIds;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a scan that takes much longer than lockMs returns each message once, and leaves all messages visible", async () => {
  const queue = Object.assign(new FakeQueue(1000), { receiveDurationMs: 10_000 });
  expect((await scanQueue(queue)).sort()).toEqual([...queue.messages.keys()].sort());
  expect(queue.visibleCount).toBe(1000);
});

test("a scan ends although messages arrive faster than it reads", async () => {
  const queue = Object.assign(new FakeQueue(300), { arrivalsPerReceive: 20 });
  const initialIds = [...queue.messages.keys()];
  expect(await scanQueue(queue)).toEqual(expect.arrayContaining(initialIds));
});

test("a scan returns all messages if the reported depth is stale", async () => {
  expect(await scanQueue(Object.assign(new FakeQueue(300), { depth: 0 }))).toHaveLength(300);
});

test("a scan returns all messages if the broker's clock is ahead", async () => {
  const queue = new FakeQueue(300);
  vi.setSystemTime(Date.now() - 3_600_000);
  expect(await scanQueue(queue)).toHaveLength(300);
});

test("after a scan, the queue contains only the messages that were not removed, and they are visible", async () => {
  const queue = new FakeQueue(300);
  await scanQueue(queue, (id) => !id.endsWith("7"));
  expect([queue.messages.size, queue.visibleCount]).toEqual([30, 30]);
});

test("a removed message that the broker redelivers is returned once and removed again", async () => {
  const queue = new FakeQueue(30);
  queue.redeliveredAfterDelete.add("m7");
  expect(await scanQueue(queue, () => true)).toHaveLength(30);
  expect([queue.redeliveredAfterDelete.size, queue.messages.size]).toEqual([0, 0]);
});

test('listing more than maxHidden messages rejects with code "too-large", but removing all of them succeeds', async () => {
  const queue = Object.assign(new FakeQueue(300), { maxHidden: 100 });
  await expect(scanQueue(queue)).rejects.toMatchObject({ code: "too-large" });
  expect(queue.visibleCount).toBe(300);
  expect(await scanQueue(queue, () => true)).toHaveLength(300);
});
