import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { waitUntil } from "../fixture/wait-until.ts";
import {
  beginTransaction,
  claimAllRows,
  commitChanges,
  getSortedIds,
  insertUnleasedRows,
  type StoreTestCase,
} from "./store-fixture.ts";

export const outboxCases: readonly StoreTestCase[] = [
  {
    name: "a committed row is leased, and can be claimed after the lease expires",
    async run(fixture) {
      const [longLeaseSession, shortLeaseSession] = [
        await fixture.openSession(),
        await fixture.openSession({ leaseMs: 100 }),
      ];
      const expiringRow = fixture.createRow(2n);
      await commitChanges(longLeaseSession, [fixture.createRow(1n)]);
      await commitChanges(shortLeaseSession, [expiringRow]);
      await waitUntil("a partition is due", async () => (await longLeaseSession.dueLanes()).length > 0);
      assert.deepEqual(await longLeaseSession.dueLanes(), [2n]);
      assert.deepEqual(await claimAllRows(longLeaseSession, 1n), []);
      assert.deepEqual(getSortedIds(await claimAllRows(longLeaseSession, 2n)), [expiringRow.id]);
      assert.deepEqual([await claimAllRows(longLeaseSession, 2n), await longLeaseSession.dueLanes()], [[], []]);
    },
  },
  {
    name: "arbitrary bytes, and the minimum and maximum partitions and ids, are stored unchanged",
    async run(fixture) {
      const session = await fixture.openSession();
      const [minInt64, maxInt64] = [-(2n ** 63n), 2n ** 63n - 1n];
      const rows = [
        { lane: minInt64, id: maxInt64, content: Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)) },
        { lane: maxInt64, id: minInt64, content: randomBytes(1_000_000) },
        { lane: 0n, id: 0n, content: Buffer.from("'; \\ $1 ☃") },
      ];
      await insertUnleasedRows(session, rows);
      assert.deepEqual(new Set(await session.dueLanes()), new Set([minInt64, maxInt64, 0n]));
      for (const { lane: partition, id, content } of rows) {
        const [row, ...extraRows] = await claimAllRows(session, partition);
        assert.deepEqual([row?.lane, row?.id, row?.failures, extraRows], [partition, id, 0, []]);
        assert.ok(row && content.equals(row.content), "The claimed row's content differs from the inserted content.");
      }
    },
  },
  {
    name: "a claim returns at most maxCount rows, and stops after reaching maxBytes",
    async run(fixture) {
      const session = await fixture.openSession();
      await insertUnleasedRows(
        session,
        Array.from({ length: 10 }, () => fixture.createRow(1n, Buffer.alloc(100))),
      );
      const claims = [
        await session.claim(1n, 3, 10_000),
        await session.claim(1n, 9, 150),
        await session.claim(1n, 9, 1),
      ];
      assert.deepEqual([...claims.map(({ length }) => length), (await claimAllRows(session)).length], [3, 2, 1, 4]);
    },
  },
  {
    name: "concurrent claims never return the same row, with more rows than a statement's parameter limit",
    async run(fixture) {
      const [firstSession, secondSession] = [await fixture.openSession(), await fixture.openSession()];
      const rows = Array.from({ length: 2200 }, () => fixture.createRow());
      await insertUnleasedRows(firstSession, rows);
      const claimedRows: { id: bigint }[] = [];
      await Promise.all(
        [firstSession, secondSession, firstSession, secondSession].map(async (session) => {
          while ((await session.dueLanes()).length > 0) claimedRows.push(...(await session.claim(1n, 200, 2 ** 30)));
        }),
      );
      assert.deepEqual(getSortedIds(claimedRows), getSortedIds(rows));
    },
  },
  {
    name: "a postponed or removed row cannot be claimed, and postpone counts failures",
    async run(fixture) {
      const session = await fixture.openSession();
      const [failingRow, postponedRow, removedRow] = [fixture.createRow(), fixture.createRow(), fixture.createRow()];
      await insertUnleasedRows(session, [failingRow, postponedRow, removedRow]);
      for (const hasFailed of [true, false, true]) await session.postpone([failingRow], 0, hasFailed);
      await session.postpone([postponedRow], 40 * 24 * 3600 * 1000, false);
      await session.remove([removedRow, fixture.createRow()]);
      await session.postpone([removedRow], 0, false);
      const claimedRows = (await claimAllRows(session)).map(({ id, failures }) => ({ id, failures }));
      assert.deepEqual(claimedRows, [{ id: failingRow.id, failures: 2 }]);
    },
  },
  {
    name: "an endpoint can claim and remove only its own rows",
    async run(fixture) {
      const [ownerSession, otherSession] = [
        await fixture.openSession(),
        await fixture.openSession({ endpoint: fixture.endpoint.toUpperCase() }),
      ];
      const row = fixture.createRow();
      await insertUnleasedRows(ownerSession, [row]);
      assert.deepEqual([await otherSession.dueLanes(), await claimAllRows(otherSession)], [[], []]);
      await otherSession.remove([row]);
      assert.deepEqual(getSortedIds(await claimAllRows(ownerSession)), [row.id]);
    },
  },
  {
    name: "an enlisted row can be claimed after the user commits, and onEnlisted is called",
    async run(fixture) {
      const notifiedPartitions: bigint[] = [];
      const session = await fixture.openSession({ onEnlisted: (partition) => notifiedPartitions.push(partition) });
      const rows = [fixture.createRow(7n), fixture.createRow(7n)];
      await fixture.subject.transaction(async (transaction) => {
        for (const row of rows) await session.enlist(transaction, row);
        assert.deepEqual([await session.dueLanes(), await claimAllRows(session, 7n), notifiedPartitions], [[], [], []]);
      });
      await waitUntil("onEnlisted is called", () => notifiedPartitions.includes(7n));
      assert.deepEqual(getSortedIds(await claimAllRows(session, 7n)), getSortedIds(rows));
    },
  },
  {
    name: "an enlisted row is discarded when the user rolls back",
    async run(fixture) {
      const session = await fixture.openSession();
      const enlistAndThrow = async (transaction: unknown): Promise<void> => {
        await session.enlist(transaction, fixture.createRow());
        throw new Error("Intentional rollback.");
      };
      await assert.rejects(fixture.subject.transaction(enlistAndThrow), /Intentional rollback/);
      assert.deepEqual(await claimAllRows(session), []);
    },
  },
  {
    name: "enlist rejects any value that is not an open transaction",
    async run(fixture) {
      const session = await fixture.openSession();
      let endedTransaction: unknown;
      await fixture.subject.transaction(async (transaction) => {
        endedTransaction = transaction;
      });
      for (const invalidTransaction of [endedTransaction, null, {}, "transaction"]) {
        await assert.rejects(session.enlist(invalidTransaction, fixture.createRow()), { code: "invalid-message" });
      }
      assert.deepEqual(await claimAllRows(session), []);
    },
  },
  {
    name: "a row enlisted in a handler's transaction is committed or rolled back with it",
    async run(fixture) {
      const session = await fixture.openSession();
      const [committedRow, rolledBackRow] = [fixture.createRow(), fixture.createRow()];
      const firstTransaction = await beginTransaction(session);
      await session.enlist(firstTransaction.handle, rolledBackRow);
      await firstTransaction.rollback(undefined);
      const secondTransaction = await beginTransaction(session);
      await session.enlist(secondTransaction.handle, committedRow);
      await secondTransaction.commit([], []);
      assert.deepEqual(getSortedIds(await claimAllRows(session)), [committedRow.id]);
    },
  },
];
