import assert from "node:assert/strict";
import { isWaybillError, type StoreSession } from "waybill";
import { waitUntil } from "../fixture/wait-until.ts";
import {
  beginTransaction,
  commitChanges,
  createRandomKey,
  type StoreTestCase,
  sleepAfterConflict,
} from "./store-fixture.ts";

/** Begins a transaction, retrying after each conflict as core does. Records a new key only if `outcome` is "commit". */
async function isNewKey(
  session: StoreSession,
  key: string,
  outcome: "commit" | "rollback" = "rollback",
): Promise<boolean> {
  try {
    const transaction = await session.begin(key, new AbortController().signal);
    await (outcome === "commit" ? transaction?.commit([], []) : transaction?.rollback(undefined));
    return transaction !== undefined;
  } catch (error) {
    if (!isWaybillError(error, "conflict")) throw error;
    await sleepAfterConflict();
    return isNewKey(session, key, outcome);
  }
}

export const inboxCases: readonly StoreTestCase[] = [
  {
    name: "a committed key is a duplicate in every session, and a different key is not",
    async run(fixture) {
      const [session, otherSession, key] = [
        await fixture.openSession(),
        await fixture.openSession(),
        createRandomKey(),
      ];
      assert.equal(await isNewKey(session, key, "commit"), true);
      assert.deepEqual([await isNewKey(session, key), await isNewKey(otherSession, key)], [false, false]);
      assert.equal(await isNewKey(otherSession, key.replace(/.$/, key.endsWith("0") ? "1" : "0")), true);
    },
  },
  {
    name: "a key whose transaction was rolled back is not a duplicate",
    async run(fixture) {
      const [session, key] = [await fixture.openSession(), createRandomKey()];
      assert.equal(await (await beginTransaction(session, key)).rollback(new Error("The handler failed.")), "failed");
      assert.equal(await isNewKey(session, key), true);
    },
  },
  ...(["commit", "rollback"] as const).map(
    (outcome): StoreTestCase => ({
      name: `the duplicate check of a locked key waits for the other transaction's ${outcome}`,
      async run(fixture) {
        const [session, otherSession, key] = [
          await fixture.openSession(),
          await fixture.openSession(),
          createRandomKey(),
        ];
        const firstTransaction = await beginTransaction(session, key);
        const secondResult = isNewKey(otherSession, key);
        await commitChanges(otherSession, []);
        await (outcome === "commit" ? firstTransaction.commit([], []) : firstTransaction.rollback(undefined));
        assert.equal(await secondResult, outcome === "rollback");
      },
    }),
  ),
  {
    name: "exactly one of several concurrent transactions with the same key commits",
    async run(fixture) {
      const [sessions, key] = [[await fixture.openSession(), await fixture.openSession()], createRandomKey()];
      const results = [...sessions, ...sessions, ...sessions].map((session) => isNewKey(session, key, "commit"));
      assert.equal((await Promise.all(results)).filter(Boolean).length, 1);
    },
  },
  {
    name: "purgeInbox deletes only expired records, and at most maxCount per call",
    async run(fixture) {
      const [shortRetentionSession, longRetentionSession] = [
        await fixture.openSession({ inboxRetentionMs: 1 }),
        await fixture.openSession(),
      ];
      const [expiredKeys, recentKey] = [Array.from({ length: 5 }, createRandomKey), createRandomKey()];
      await isNewKey(longRetentionSession, recentKey, "commit");
      for (const key of expiredKeys) await isNewKey(shortRetentionSession, key, "commit");
      const purgedCounts: number[] = [];
      await waitUntil("the expired records are deleted", async () => {
        purgedCounts.push(await longRetentionSession.purgeInbox(2));
        for (const key of expiredKeys) if (!(await isNewKey(longRetentionSession, key))) return false;
        return true;
      });
      assert.equal(Math.max(...purgedCounts), 2);
      assert.equal(await isNewKey(longRetentionSession, recentKey), false);
    },
  },
  {
    name: "closing a session rolls back its open transactions",
    async run(fixture) {
      const [closedSession, otherSession, key] = [
        await fixture.openSession(),
        await fixture.openSession(),
        createRandomKey(),
      ];
      const transaction = await beginTransaction(closedSession, key);
      await closedSession.close();
      await assert.rejects(transaction.commit([], []));
      await transaction.rollback(undefined);
      assert.equal(await isNewKey(otherSession, key), true);
    },
  },
  {
    name: "each of 40 concurrent transactions gets a distinct handle, even with a smaller connection pool",
    async run(fixture) {
      const session = await fixture.openSession();
      const handles = await Promise.all(
        Array.from({ length: 40 }, async () => {
          const transaction = await beginTransaction(session, createRandomKey());
          await session.dueLanes();
          await transaction.commit([], []);
          return transaction.handle;
        }),
      );
      assert.equal(new Set(handles).size, 40);
    },
  },
];
