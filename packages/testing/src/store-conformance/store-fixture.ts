import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type ClaimedRow,
  type HashKey,
  type OutboxRow,
  type SagaChange,
  type Store,
  type StoreContext,
  type StoreSession,
  type StoreTransaction,
  silentLogger,
} from "waybill";
import { systemClock } from "#internal";

/** A store under test. */
export interface StoreUnderTest {
  readonly store: Store;
  /**
   * Runs `callback` in a user transaction, of the type that the `transaction` send option accepts. Rolls back if
   * `callback` rejects.
   */
  transaction(callback: (transaction: unknown) => Promise<void>): Promise<unknown>;
}

/** One requirement of the `Store` contract. */
export interface StoreTestCase {
  readonly name: string;
  run(fixture: StoreFixture): Promise<void>;
}

/** Waits for a random delay, as core does, so that conflicting transactions do not retry simultaneously. */
export function sleepAfterConflict(): Promise<void> {
  return sleep(Math.random() * 20);
}

export function createRandomKey(): HashKey {
  return randomBytes(16).toString("hex");
}

/** Opens and closes the sessions of one test case, under a unique endpoint name. */
export class StoreFixture {
  readonly subject: StoreUnderTest;
  readonly endpoint: string = `stores-${randomBytes(6).toString("hex")}`;
  readonly #sessions: StoreSession[] = [];
  #nextId = 2n ** 62n + 1n;

  constructor(subject: StoreUnderTest) {
    this.subject = subject;
  }

  /** By default, no lease or inbox record expires during a test case. */
  async openSession(overrides: Partial<StoreContext> = {}): Promise<StoreSession> {
    const session = await this.subject.store.open({
      endpoint: this.endpoint,
      logger: silentLogger,
      clock: systemClock,
      provisioning: true,
      leaseMs: 600_000,
      inboxRetentionMs: 600_000,
      onEnlisted: () => {},
      ...overrides,
    });
    this.#sessions.push(session);
    return session;
  }

  createRow(partition = 1n, content: Uint8Array = Buffer.from("content")): OutboxRow {
    return { lane: partition, id: this.#nextId++, content };
  }

  async close(): Promise<void> {
    await Promise.all(this.#sessions.map((session) => session.close()));
  }
}

export async function beginTransaction(session: StoreSession, inboxKey?: HashKey): Promise<StoreTransaction> {
  const transaction = await session.begin(inboxKey, new AbortController().signal);
  if (transaction === undefined) throw new Error("The store reported a new inbox key as a duplicate.");
  return transaction;
}

export async function commitChanges(session: StoreSession, rows: OutboxRow[], sagas: SagaChange[] = []): Promise<void> {
  const transaction = await beginTransaction(session);
  for (const { id } of sagas) await transaction.lockSaga(id);
  await transaction.commit(rows, sagas);
}

/** Commits `rows` and releases their leases, so that they can be claimed. */
export async function insertUnleasedRows(session: StoreSession, rows: OutboxRow[]): Promise<void> {
  await commitChanges(session, rows);
  await session.postpone(rows, 0, false);
}

export function claimAllRows(session: StoreSession, partition = 1n): Promise<readonly ClaimedRow[]> {
  return session.claim(partition, 10_000, 2 ** 30);
}

export function getSortedIds(rows: readonly { readonly id: bigint }[]): bigint[] {
  return rows.map(({ id }) => id).sort((left, right) => (left < right ? -1 : 1));
}
