import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WaybillError } from "../../common/errors.ts";
import { parseAddress } from "../../envelope/address.ts";
import { ClockLeases, firstLease, type Lease, type LeaseStore } from "./clock-leases.ts";

const queue = parseAddress("owner.instance.0123456789abcdef");

/** Stores the lease of `queue`. Each call responds `responseDelayMs` after it has taken effect. */
class FakeLeaseStore implements LeaseStore {
  lease: Lease | undefined = firstLease(queue);
  responseDelayMs = 0;

  async replace(lease: Lease): Promise<void> {
    if (this.lease === undefined) throw new WaybillError("no-such-destination", "The lease was deleted.");
    this.lease = lease;
    vi.advanceTimersByTime(this.responseDelayMs);
  }

  async list(): Promise<Lease[]> {
    const leases = this.lease ? [this.lease] : [];
    vi.advanceTimersByTime(this.responseDelayMs);
    return leases;
  }
}

function createFixture() {
  const store = new FakeLeaseStore();
  return { store, owner: new ClockLeases(store), otherInstance: new ClockLeases(store) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a lease that is renewed before its expiry time never expires", async () => {
  const { owner, otherInstance } = createFixture();
  for (let renewalCount = 0; renewalCount < 10; renewalCount++) {
    expect(await owner.renew(queue, 1000)).toBe(true);
    vi.advanceTimersByTime(999);
    expect(await otherInstance.lapsed()).toEqual([]);
  }
});

test("renewing a deleted lease returns false", async () => {
  const { store, owner } = createFixture();
  await owner.renew(queue, 1000);
  store.lease = undefined;
  expect(await owner.renew(queue, 1000)).toBe(false);
});

test("a lease that another instance can list as expired cannot be renewed", async () => {
  const { owner, otherInstance } = createFixture();
  await owner.renew(queue, 1000);
  vi.advanceTimersByTime(1000);
  expect(await otherInstance.lapsed()).toEqual([queue]);
  expect([await owner.renew(queue, 1000), await owner.renew(queue, 1000)]).toEqual([false, false]);
  expect(await otherInstance.lapsed()).toEqual([queue]);
});

test("a renewal whose response arrives after the expiry time returns false", async () => {
  const { store, owner } = createFixture();
  await owner.renew(queue, 1000);
  store.responseDelayMs = 1000;
  expect(await owner.renew(queue, 60_000)).toBe(false);
});

test("a lease that expires during a listing is not reported, because it may have been renewed", async () => {
  const { store, owner, otherInstance } = createFixture();
  await owner.renew(queue, 1000);
  store.responseDelayMs = 5000;
  expect(await otherInstance.lapsed()).toEqual([]);
});

test("the initial lease expires if the process crashes before its first renewal", async () => {
  const { otherInstance } = createFixture();
  expect(await otherInstance.lapsed()).toEqual([]);
  vi.advanceTimersByTime(300_000);
  expect(await otherInstance.lapsed()).toEqual([queue]);
});
