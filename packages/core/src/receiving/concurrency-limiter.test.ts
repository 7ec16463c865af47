import * as fc from "fast-check";
import { expect, test } from "vitest";
import { propertyTestOptions } from "../common/property-test.fixture.ts";
import { advanceClock, createClock, flushEventLoop, hasPendingTimer } from "../unit-test.fixture.ts";
import { ConcurrencyLimiter } from "./concurrency-limiter.ts";

const exclusiveWaitTimeoutMs = 5000;

/** Creates a limiter with the sources "input", "express" and "exclusive". A work item is its name. */
function createLimiter(concurrency, onStart = (_name, _complete) => {}) {
  const clock = createClock();
  const limiter = new ConcurrencyLimiter(concurrency, clock);
  const waitingItems = { input: [], express: [], exclusive: [] };
  const startedItems = [];
  const runningItems = new Map();
  const completeItem = (name) => {
    const releaseSlot = runningItems.get(name);
    runningItems.delete(name);
    releaseSlot();
  };
  for (const [sourceName, names] of Object.entries(waitingItems)) {
    const source = {
      get hasWorkItem() {
        return names.length > 0;
      },
      startWorkItem(releaseSlot) {
        const name = names.shift();
        startedItems.push(name);
        runningItems.set(name, releaseSlot);
        onStart(name, () => completeItem(name));
      },
    };
    limiter.addSource(source, sourceName === "exclusive");
  }
  const addItems = (namesBySource) => {
    for (const [sourceName, names] of Object.entries(namesBySource)) waitingItems[sourceName].push(...names);
    limiter.startReadyWork();
  };
  return { limiter, clock, waitingItems, startedItems, runningItems, addItems, completeItem };
}

test("a work item that exceeds the concurrency starts when a slot is released", () => {
  const { limiter, startedItems, addItems, completeItem } = createLimiter(2);
  addItems({ input: ["a", "b", "c"] });
  expect(startedItems).toEqual(["a", "b"]);
  completeItem("b");
  expect([startedItems, limiter.runningCount]).toEqual([["a", "b", "c"], 2]);
});

test("slots are assigned to the sources round-robin", () => {
  const { startedItems, addItems } = createLimiter(5);
  addItems({ input: ["i1", "i2", "i3"], express: ["e1", "e2"] });
  expect(startedItems).toEqual(["e1", "i1", "e2", "i2", "i3"]);
});

test("work items that complete synchronously do not overflow the stack", () => {
  const { startedItems, addItems } = createLimiter(1, (_, complete) => complete());
  addItems({ input: Array.from({ length: 10_000 }, (_, index) => index) });
  expect(startedItems).toHaveLength(10_000);
});

test("after a time slice of 8 ms, the next work item waits for the next event loop iteration", async () => {
  const { clock, startedItems, addItems } = createLimiter(10, () => clock.step(clock.now() + 5));
  addItems({ input: ["a", "b", "c"] });
  expect(startedItems).toEqual(["a", "b"]);
  await flushEventLoop();
  expect(startedItems).toEqual(["a", "b", "c"]);
});

test("an exclusive work item waits for running work items, and then runs before waiting ones", () => {
  const { runningItems, addItems, completeItem } = createLimiter(5);
  addItems({ input: ["a"] });
  addItems({ input: ["b"], exclusive: ["x"] });
  expect([...runningItems.keys()]).toEqual(["a"]);
  completeItem("a");
  expect([...runningItems.keys()]).toEqual(["x"]);
  completeItem("x");
  expect([...runningItems.keys()]).toEqual(["b"]);
});

test("an exclusive work item starts after its timeout, even if another work item is running", async () => {
  const { clock, startedItems, addItems } = createLimiter(5);
  addItems({ input: ["a"] });
  addItems({ exclusive: ["x"] });
  await advanceClock(clock, exclusiveWaitTimeoutMs - 1);
  expect(startedItems).toEqual(["a"]);
  await advanceClock(clock, 1);
  expect(startedItems).toEqual(["a", "x"]);
});

test("each exclusive work item has its own timeout", async () => {
  const { clock, startedItems, addItems, completeItem } = createLimiter(5);
  addItems({ input: ["a"] });
  addItems({ exclusive: ["x", "y"] });
  await advanceClock(clock, exclusiveWaitTimeoutMs);
  completeItem("x");
  expect(startedItems).toEqual(["a", "x"]);
});

test.each([
  ["the exclusive work item starts", ({ completeItem }) => completeItem("a")],
  ["the exclusive work item is removed", ({ waitingItems, addItems }) => waitingItems.exclusive.pop() && addItems({})],
  ["the limiter closes", ({ limiter }) => limiter.close()],
])("the exclusive wait timer is canceled when %s", (_, endWait) => {
  const fixture = createLimiter(5);
  fixture.addItems({ input: ["a"] });
  fixture.addItems({ exclusive: ["x"] });
  endWait(fixture);
  expect(hasPendingTimer(fixture.clock)).toBe(false);
});

test("in any schedule, every work item runs once within the concurrency, and an exclusive one runs alone", async () => {
  const arbitraryItem = fc.record({
    sourceName: fc.constantFrom("input", "express", "exclusive"),
    delayMs: fc.nat(10),
    /** 0 completes synchronously. The maximum is far below `exclusiveWaitTimeoutMs`. */
    durationMs: fc.oneof(fc.constant(0), fc.nat(40)),
  });
  const arbitraryItems = fc.array(arbitraryItem, { maxLength: 30, size: "max" });
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 4 }), arbitraryItems, async (concurrency, items) => {
    const snapshots = [];
    const { limiter, clock, startedItems, runningItems, addItems } = createLimiter(concurrency, (index, complete) => {
      snapshots.push([...runningItems.keys()].map((runningIndex) => items[runningIndex].sourceName));
      if (items[index].durationMs === 0) complete();
      else clock.after(items[index].durationMs, complete);
    });
    for (const [index, { sourceName, delayMs }] of items.entries()) {
      addItems({ [sourceName]: [index] });
      if (delayMs > 3) await advanceClock(clock, delayMs);
    }
    await advanceClock(clock, 2000);

    expect(startedItems.toSorted((left, right) => left - right)).toEqual([...items.keys()]);
    for (const sourceNames of snapshots) {
      expect(sourceNames.length).toBeLessThanOrEqual(sourceNames.includes("exclusive") ? 1 : concurrency);
    }
    expect([limiter.runningCount, hasPendingTimer(clock)]).toEqual([0, false]);
  });
  await fc.assert(property, propertyTestOptions);
});
