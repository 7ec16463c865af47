import assert from "node:assert/strict";
import type { HashKey, OutboxRow, SagaChange, StoreSession } from "waybill";
import {
  beginTransaction,
  claimAllRows,
  commitChanges,
  createRandomKey,
  getSortedIds,
  type StoreTestCase,
  sleepAfterConflict,
} from "./store-fixture.ts";

function createSagaChange(action: SagaChange["action"], id: HashKey, value?: unknown): SagaChange {
  return { action, id, name: "it's a saga ☃", data: action === "delete" ? "" : JSON.stringify(value) };
}

async function readSaga(session: StoreSession, id: HashKey): Promise<unknown> {
  const transaction = await beginTransaction(session);
  const data = await transaction.lockSaga(id);
  await transaction.rollback(undefined);
  return data === undefined ? undefined : JSON.parse(data);
}

/** Increments each saga's value, inserting the saga if it does not exist. Retries after each conflict, as core does. */
async function incrementSagas(session: StoreSession, ids: readonly HashKey[], rows: OutboxRow[] = []): Promise<void> {
  const transaction = await beginTransaction(session);
  try {
    const changes: SagaChange[] = [];
    for (const id of ids) {
      const data = await transaction.lockSaga(id);
      changes.push(
        data === undefined ? createSagaChange("insert", id, 1) : createSagaChange("update", id, JSON.parse(data) + 1),
      );
    }
    await transaction.commit(rows, changes);
  } catch (error) {
    if ((await transaction.rollback(error)) !== "conflict") throw error;
    await sleepAfterConflict();
    await incrementSagas(session, ids, rows);
  }
}

export const sagaCases: readonly StoreTestCase[] = [
  {
    name: "a saga is inserted, updated and deleted without affecting another saga",
    async run(fixture) {
      const [session, id, otherId] = [await fixture.openSession(), createRandomKey(), createRandomKey()];
      assert.equal(await readSaga(session, id), undefined);
      await commitChanges(
        session,
        [],
        [createSagaChange("insert", id, 1), createSagaChange("insert", otherId, "other")],
      );
      assert.equal(await readSaga(session, id), 1);
      await commitChanges(session, [], [createSagaChange("update", id, 2)]);
      assert.equal(await readSaga(await fixture.openSession(), id), 2);
      await commitChanges(session, [], [createSagaChange("delete", id)]);
      assert.deepEqual([await readSaga(session, id), await readSaga(session, otherId)], [undefined, "other"]);
    },
  },
  {
    name: "saga data with special characters is read back as an equal JSON value",
    async run(fixture) {
      const [session, id] = [await fixture.openSession(), createRandomKey()];
      const value = { text: "'); -- \\' $1 $$ @p1 \0 \n é 😀 \ud800 ", long: "x".repeat(200_000) };
      await commitChanges(session, [], [createSagaChange("insert", id, value)]);
      assert.deepEqual(await readSaga(session, id), value);
    },
  },
  {
    name: "concurrent inserts and updates of a saga lose no update, and each transaction commits its rows once",
    async run(fixture) {
      const [firstSession, secondSession, id] = [
        await fixture.openSession(),
        await fixture.openSession(),
        createRandomKey(),
      ];
      const rows = Array.from({ length: 12 }, () => fixture.createRow());
      await Promise.all(
        rows.map((row, index) => incrementSagas(index % 2 ? firstSession : secondSession, [id], [row])),
      );
      assert.equal(await readSaga(firstSession, id), 12);
      await firstSession.postpone(rows, 0, false);
      assert.deepEqual(getSortedIds(await claimAllRows(firstSession)), getSortedIds(rows));
    },
  },
  {
    name: "a transaction that waits for a saga's lock finds no saga if the lock holder deletes it",
    async run(fixture) {
      const [session, id] = [await fixture.openSession(), createRandomKey()];
      await commitChanges(session, [], [createSagaChange("insert", id, 1)]);
      const lockingTransaction = await beginTransaction(session);
      await lockingTransaction.lockSaga(id);
      const pendingRead = readSaga(session, id);
      await commitChanges(session, []);
      await lockingTransaction.commit([], [createSagaChange("delete", id)]);
      assert.equal(await pendingRead, undefined);
    },
  },
  {
    name: "locking two sagas in opposite orders succeeds or causes a retryable conflict",
    async run(fixture) {
      const [session, firstId, secondId] = [await fixture.openSession(), createRandomKey(), createRandomKey()];
      await incrementSagas(session, [firstId, secondId]);
      await Promise.all([incrementSagas(session, [firstId, secondId]), incrementSagas(session, [secondId, firstId])]);
      assert.deepEqual([await readSaga(session, firstId), await readSaga(session, secondId)], [3, 3]);
    },
  },
];
