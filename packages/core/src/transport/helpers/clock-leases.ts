import { ignoreNotFound } from "../../common/errors.ts";
import type { Queue } from "../../envelope/address.ts";
import type { Leases } from "../link.ts";

export interface Lease {
  /** The instance queue's name. */
  readonly name: string;
  /** The expiry time, as Unix time in milliseconds on the owner's host. */
  readonly endsAt: number;
}

export interface LeaseStore {
  /** Updates an existing lease. Rejects with `no-such-destination` if the lease has been deleted. */
  replace(lease: Lease): Promise<void>;
  /** Lists the leases of all endpoints, or as many as the broker allows in one cleanup run. */
  list(): Promise<readonly Lease[]>;
}

/**
 * The duration of the initial lease, which expires if the process crashes between creating the queue and the first
 * renewal.
 */
export const initialLeaseMs = 300_000;

/** Returns the initial lease, to store when an instance queue is created. */
export function firstLease({ name }: Queue): Lease {
  return { name, endsAt: Date.now() + initialLeaseMs };
}

/**
 * Leases based on the client's clock, for a broker that exposes no clock and cannot delete a queue and its bindings
 * atomically. An expired lease is never renewed: another instance may have deleted the bindings and then crashed, and
 * the owner would continue to read a queue that receives nothing.
 */
export class ClockLeases implements Leases {
  readonly #store: LeaseStore;
  /** The expiry time of each lease that this link has renewed, by queue name. */
  readonly #expiryTimes = new Map<string, number>();

  constructor(store: LeaseStore) {
    this.#store = store;
  }

  async renew({ name }: Queue, leaseMs: number): Promise<boolean> {
    if (this.#hasExpired(name)) return false;
    const endsAt = Math.ceil(Date.now() + leaseMs);
    const isReplaced = await this.#store.replace({ name, endsAt }).then(() => true, ignoreNotFound);
    if (!isReplaced || this.#hasExpired(name)) return false;
    this.#expiryTimes.set(name, endsAt);
    return true;
  }

  async lapsed(): Promise<readonly Queue[]> {
    // Read the time first. Otherwise a lease that was renewed during a slow listing could be reported as expired.
    const now = Date.now();
    const leases = await this.#store.list();
    return leases.filter(({ endsAt }) => endsAt <= now).map(({ name }) => ({ name, role: "instance" }));
  }

  /** Call this only after the queue is deleted. Otherwise a partial deletion would let an expired lease be renewed. */
  forget({ name }: Queue): void {
    this.#expiryTimes.delete(name);
  }

  #hasExpired(name: string): boolean {
    return (this.#expiryTimes.get(name) ?? Number.POSITIVE_INFINITY) <= Date.now();
  }
}
