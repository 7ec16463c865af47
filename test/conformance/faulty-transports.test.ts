import { describe, expect, test, vi } from "vitest";
import { type Envelope, noFailures, type Outgoing, type Receiver, type Transport } from "waybill";
import { conformanceCases, ledgerDrill } from "waybill/testing";
import { bodyToString } from "#internal";
import { createProxy, type LinkOverrides, overrideTransport } from "../support/override-transport.ts";

const overrideSends =
  (getOverrides: (entry: Outgoing) => Partial<Outgoing>): LinkOverrides =>
  (link) => ({
    send: (queue, batch, signal) =>
      link.send(
        queue,
        batch.map((entry) => ({ ...entry, ...getOverrides(entry) })),
        signal,
      ),
  });

const overrideEnvelopes = (getOverrides: (envelope: Envelope) => Partial<Envelope>): LinkOverrides =>
  overrideSends(({ envelope }) => ({ envelope: { ...envelope, ...getOverrides(envelope) } }));

const overrideReceivers =
  (getOverrides: (original: Receiver) => Partial<Receiver>): LinkOverrides =>
  (link) => ({
    open: (queue, options) =>
      link.open(queue, options).then((receiver) => createProxy(receiver, getOverrides(receiver))),
  });

const faultyTransports: [description: string, nameFragment: string, overrides: LinkOverrides][] = [
  ["ignores delays", "never delivered early", overrideSends(() => ({ delayMs: 0 }))],
  [
    "does not preserve durability",
    "express messages are received as",
    overrideEnvelopes(() => ({ durability: "durable" })),
  ],
  [
    "stores bodies as strings",
    "a poison message is moved",
    overrideEnvelopes(({ body }) => ({ body: bodyToString(body) })),
  ],
  ["does not delete a removed queue", "removing it deletes both", () => ({ remove: async () => {} })],
  [
    "suppresses the receive error of a deleted queue",
    "after its queue is deleted",
    overrideReceivers((original) => ({
      receive: (maxCount, signal) => original.receive(maxCount, signal).catch(() => []),
    })),
  ],
  [
    "never reports lock-lost",
    "fails with lock-lost",
    overrideReceivers((original) => ({
      settle: (batch, outcome) => Promise.allSettled([original.settle(batch, outcome)]).then(() => noFailures),
    })),
  ],
  [
    "creates a missing queue on a send",
    "missing endpoint reject",
    (link) => ({ send: (queue, batch, signal) => link.provision(queue).then(() => link.send(queue, batch, signal)) }),
  ],
  [
    "sends only the first message of a batch",
    "a burst of durable",
    (link) => ({ send: (queue, batch, signal) => link.send(queue, batch.slice(0, 1), signal) }),
  ],
  [
    "publishes twice",
    "share one copy",
    (link) => ({ publish: (batch, signal) => link.publish([...batch, ...batch], signal) }),
  ],
  [
    "declares exact filtering but ignores patterns",
    "zero or more, in durable",
    (link) => ({
      bind: (queue, bindings) =>
        link.bind(
          queue,
          bindings.map(({ type }) => ({ type, pattern: "#" })),
        ),
    }),
  ],
];

function getCaseByName(nameFragment: string, createTransport: () => Transport, timeoutMs?: number) {
  const conformanceCase = conformanceCases(createTransport, { timeoutMs }).find(({ name }) =>
    name.includes(nameFragment),
  );
  if (!conformanceCase) throw new Error(`No conformance case has a name that contains "${nameFragment}".`);
  return conformanceCase;
}

describe.concurrent("conformanceCases", () => {
  test.each(faultyTransports)(
    "a conformance case fails for a transport that %s",
    async (_, nameFragment, overrides) => {
      await getCaseByName(nameFragment, () => overrideTransport(() => ({}))).run();
      await expect(getCaseByName(nameFragment, () => overrideTransport(overrides), 3000).run()).rejects.toThrow();
    },
  );

  test("a case is skipped, with the reason, if the transport rejects a required feature", async () => {
    const rejectExpress: Transport["check"] = ({ expressTypes }) => {
      if (expressTypes.length > 0) throw new Error("Only durable messages are supported.");
    };
    const skip = vi.fn();
    await getCaseByName("express messages are received as", () =>
      overrideTransport(() => ({}), { check: rejectExpress }),
    ).run({
      skip,
    });
    expect(skip).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("Only durable messages are supported."));
  });

  test("a case deletes every queue that it creates", async () => {
    const queues = new Set<string>();
    const trackQueues: LinkOverrides = (link) => ({
      provision: (queue) => link.provision(queue).then(() => void queues.add(queue.name)),
      remove: (queue) => link.remove(queue).then(() => void queues.delete(queue.name)),
    });
    await getCaseByName("retries and replays are not delivered", () => overrideTransport(trackQueues)).run();
    expect([...queues]).toEqual([]);
  });
});

test("ledgerDrill reports messages that a transport confirms and then drops as lost", async () => {
  let remainingDropCount = 0;
  const dropMessages: LinkOverrides = (link) => ({
    async send(queue, batch, signal) {
      const deliveredBatch = batch.filter(() => remainingDropCount === 0 || remainingDropCount-- < 0);
      return deliveredBatch.length === 0 ? noFailures : link.send(queue, deliveredBatch, signal);
    },
  });
  const injectFault = async () => {
    remainingDropCount = 7;
  };
  const totals = await ledgerDrill({
    transport: overrideTransport(dropMessages),
    messages: 200,
    fault: injectFault,
    timeoutMs: 3000,
  });
  expect(totals).toMatchObject({ accepted: 200, handled: 193, lost: 7, duplicates: 0 });
});
