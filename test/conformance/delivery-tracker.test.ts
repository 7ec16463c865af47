import * as fc from "fast-check";
import { expect, test } from "vitest";
import { WaybillError } from "waybill";
import { Ledger } from "waybill/testing";

const sendsByOutcome = {
  accepted: async () => {},
  refused: () => Promise.reject(new WaybillError("refused", "The broker rejected the message.")),
  unknown: () => Promise.reject(new WaybillError("timeout", "The send timed out.", { outcomeUnknown: true })),
};

const arbitraryHistory = fc.record({
  outcome: fc.constantFrom("accepted", "refused", "unknown"),
  handledCount: fc.nat(3),
  parked: fc.boolean(),
  ttlMs: fc.constantFrom(undefined, 0, 3_600_000),
  isDeliveredBeforeConfirm: fc.boolean(),
});

test("for any message histories, the totals equal the counts computed from those histories", async () => {
  const property = fc.property(fc.array(arbitraryHistory, { maxLength: 60 }), async (histories) => {
    const ledger = new Ledger();
    for (const [sequence, { outcome, handledCount, parked, ttlMs, isDeliveredBeforeConfirm }] of histories.entries()) {
      const recordDeliveries = () => {
        for (let callIndex = 0; callIndex < handledCount; callIndex++) ledger.handled(sequence);
        if (parked) ledger.parked(sequence);
      };
      const sendMessage = (actualSequence) => {
        expect(actualSequence).toBe(sequence);
        if (isDeliveredBeforeConfirm) recordDeliveries();
        return sendsByOutcome[outcome]();
      };
      expect(await ledger.send(sendMessage, { ttlMs })).toBe(outcome === "accepted");
      if (!isDeliveredBeforeConfirm) recordDeliveries();
    }

    const countHistories = (predicate) => histories.filter(predicate).length;
    const undeliveredHistories = histories.filter(
      (history) => history.outcome === "accepted" && history.handledCount === 0 && !history.parked,
    );
    const lostHistories = undeliveredHistories.filter((history) => history.ttlMs !== 0);
    expect(ledger.totals()).toEqual({
      sent: histories.length,
      accepted: countHistories((history) => history.outcome === "accepted"),
      rejected: countHistories((history) => history.outcome !== "accepted"),
      handled: countHistories((history) => history.handledCount > 0),
      duplicates: histories.reduce((sum, history) => sum + Math.max(0, history.handledCount - 1), 0),
      parked: countHistories((history) => history.parked && history.handledCount === 0),
      expired: undeliveredHistories.length - lostHistories.length,
      lost: lostHistories.length,
      phantoms: countHistories(
        (history) => history.outcome === "refused" && (history.handledCount > 0 || history.parked),
      ),
    });
    expect(ledger.outstanding).toBe(undeliveredHistories.length);
    expect(ledger.lost()).toEqual(lostHistories.map((history) => histories.indexOf(history)));
  });
  await fc.assert(property, { seed: 1 });
});

test("early entries survive a resize, and a sequence number that was never sent counts as an unexpected delivery", async () => {
  const ledger = new Ledger();
  for (let count = 0; count < 5000; count++) {
    await ledger.send(async (sequence) => sequence === 3 || ledger.handled(sequence));
  }
  for (const unknownSequence of [5000, -1, Number.NaN]) ledger.handled(unknownSequence);
  expect(ledger.lost()).toEqual([3]);
  expect(ledger.totals()).toMatchObject({ handled: 4999, phantoms: 3 });
});
