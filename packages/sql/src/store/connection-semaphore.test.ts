import { setImmediate as nextEventLoopIteration } from "node:timers/promises";
import { expect, test } from "vitest";
import { ConnectionSemaphore } from "./connection-semaphore.ts";

const session = {};

function acquirePermit(semaphore, callerSession = session, inboxKey = "key") {
  return semaphore.acquire(callerSession, { inboxKey });
}

/** Returns a semaphore whose only permit has been acquired. */
function createExhaustedSemaphore() {
  const semaphore = ConnectionSemaphore.getOrCreate({}, 2);
  acquirePermit(semaphore);
  return semaphore;
}

/** Returns the value of each promise, or "pending" if it is unsettled at the next event loop iteration. */
function getResults(promises) {
  const pendingPromise = nextEventLoopIteration("pending");
  return Promise.all(promises.map((promise) => Promise.race([promise, pendingPromise])));
}

test.for([
  [1, 1],
  [2, 1],
  [10, 9],
])("with a pool size of %i, the first %i acquire() calls return synchronously", async ([poolSize, permitCount]) => {
  const semaphore = ConnectionSemaphore.getOrCreate({}, poolSize);
  for (let index = 0; index < permitCount; index++) expect(acquirePermit(semaphore)).toBe("permit");
  expect(await getResults([acquirePermit(semaphore)])).toEqual(["pending"]);
});

test("getOrCreate() returns the same semaphore only for the same pool", () => {
  const pool = {};
  const semaphore = ConnectionSemaphore.getOrCreate(pool, 2);
  expect(ConnectionSemaphore.getOrCreate(pool, 2)).toBe(semaphore);
  expect(ConnectionSemaphore.getOrCreate({}, 2)).not.toBe(semaphore);
});

test("release() with no waiters makes exactly one permit available", async () => {
  const semaphore = createExhaustedSemaphore();
  semaphore.release();
  expect(await getResults([acquirePermit(semaphore), acquirePermit(semaphore)])).toEqual(["permit", "pending"]);
});

test("release() resolves waiters in FIFO order, regardless of their session", async () => {
  const semaphore = createExhaustedSemaphore();
  const promises = [session, {}, session].map((callerSession) => acquirePermit(semaphore, callerSession));
  semaphore.release();
  expect(await getResults(promises)).toEqual(["permit", "pending", "pending"]);
  semaphore.release();
  expect(await getResults(promises)).toEqual(["permit", "permit", "pending"]);
});

test("a permit that is released to a waiter is not available to a later acquire() call", async () => {
  const semaphore = createExhaustedSemaphore();
  const earlierPromise = acquirePermit(semaphore);
  semaphore.release();
  expect(await getResults([earlierPromise, acquirePermit(semaphore)])).toEqual(["permit", "pending"]);
});

test("firstWaiter has the session and the inbox key of the oldest pending acquire() call", () => {
  const semaphore = createExhaustedSemaphore();
  expect(semaphore.firstWaiter).toBeUndefined();
  acquirePermit(semaphore, session, "first");
  acquirePermit(semaphore, {}, "second");
  expect(semaphore.firstWaiter.session).toBe(session);
  expect(semaphore.firstWaiter.inboxKey).toBe("first");
});

test("a removed waiter is skipped by release(), and resolves with the transaction passed to resolve()", async () => {
  const semaphore = createExhaustedSemaphore();
  const promises = [acquirePermit(semaphore), acquirePermit(semaphore)];
  const waiter = semaphore.removeWaiter(semaphore.firstWaiter);
  semaphore.release();
  expect(await getResults(promises)).toEqual(["pending", "permit"]);
  const transaction = {};
  waiter.resolve(transaction);
  expect(await promises[0]).toBe(transaction);
});

test("cancelWaiters() resolves only the waiters of its session, and releases no permit", async () => {
  const semaphore = createExhaustedSemaphore();
  const promises = [session, {}, session].map((callerSession) => acquirePermit(semaphore, callerSession));
  semaphore.cancelWaiters(session);
  expect(await getResults(promises)).toEqual(["retry", "pending", "retry"]);
  semaphore.release();
  expect(await getResults([...promises, acquirePermit(semaphore)])).toEqual(["retry", "permit", "retry", "pending"]);
});
