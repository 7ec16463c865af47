import { describe, expect, test } from "vitest";
import { EndpointConfiguration, Express, MemoryStore, Message, Saga } from "waybill";
import { createSalesConfig, createTestHarness, startEndpoint } from "../core/fixtures.ts";

class Placed {
  constructor(readonly id: string | number | bigint) {}
}
class Paid {
  constructor(readonly id: string) {}
}
class Outcome {
  constructor(readonly text: string) {}
}
class Overdue {}
Express(Overdue);
Message("Overdue", { ttlMs: 1000 })(Overdue);

const dayMs = 24 * 3600 * 1000;
const getId = (message: Placed) => message.id;
const noop = () => {};

function createPaymentSaga(options = {}) {
  return new Saga("payment", (key) => ({ order: key, placedCount: 0 }))
    .startedBy(Placed, getId, (_, saga) => {
      saga.state.placedCount++;
      if (saga.isNew) saga.timeout(new Overdue(), { delayMs: 30 * dayMs });
    })
    .handles(
      Paid,
      getId,
      (_, { state, replyToOriginator, complete }) => {
        replyToOriginator(new Outcome(`${state.order} paid`));
        complete();
      },
      options,
    )
    .onTimeout(Overdue, (_, saga, context) => {
      saga.replyToOriginator(new Outcome(`${saga.key} x${saga.state.placedCount} overdue, ${context.durability}`));
      saga.complete();
    });
}

async function startShop<State>(saga: Saga<State>, configure = (config: EndpointConfiguration) => config) {
  const harness = createTestHarness();
  const endpoint = await harness.start(configure(createSalesConfig().useOutbox(new MemoryStore()).saga(saga)));
  const shop = await harness.start(new EndpointConfiguration("shop").handle(Outcome, noop));
  const sendAndWaitUntilIdle = async (message: object) => {
    await shop.send(message, { to: "sales" });
    await harness.idle();
  };
  const getOutcomes = () => harness.handled(Outcome).map(({ text }) => text);
  const getErrorMessages = async () => (await endpoint.failedMessages.list()).map(({ error }) => error.message);
  return { harness, endpoint, shop, sendAndWaitUntilIdle, getOutcomes, getErrorMessages };
}

describe("sagas on the virtual clock", () => {
  test("a timeout fires on time after a broker crash, even with disableDurableMessages()", async () => {
    const { harness, shop, getOutcomes } = await startShop(createPaymentSaga(), (config) =>
      config.disableDurableMessages(),
    );
    for (const key of [7, 7n, "7"]) await shop.publish(new Placed(key));
    await harness.advance(30 * dayMs - 1);
    await harness.crash();
    expect(getOutcomes()).toEqual([]);
    await harness.advance(1);
    expect(getOutcomes()).toEqual(["7 x3 overdue, durable"]);
  });

  test("the timeout of a completed saga is discarded, even if a new instance has the same key", async () => {
    const { harness, sendAndWaitUntilIdle, getOutcomes, getErrorMessages } = await startShop(createPaymentSaga());
    for (const message of [new Placed("a"), new Paid("a"), new Placed("b"), new Paid("b")])
      await sendAndWaitUntilIdle(message);
    await harness.advance(dayMs);
    await sendAndWaitUntilIdle(new Placed("a"));
    await harness.advance(29 * dayMs);
    expect([getOutcomes(), await getErrorMessages()]).toEqual([["a paid", "b paid"], []]);
    await harness.advance(dayMs);
    expect(getOutcomes().slice(2)).toEqual(["a x1 overdue, durable"]);
  });

  test("a message that precedes its saga succeeds on a delayed retry, and fails if the saga never starts", async () => {
    const { harness, sendAndWaitUntilIdle, getOutcomes, getErrorMessages } = await startShop(createPaymentSaga());
    for (const message of [new Paid("early"), new Paid("unmatched"), new Placed("early")])
      await sendAndWaitUntilIdle(message);
    await harness.advance(60_000);
    expect(getOutcomes()).toEqual(["early paid"]);
    expect(await getErrorMessages()).toEqual([
      expect.stringContaining('Paid found no saga "payment" with the key "unmatched"'),
    ]);
  });

  test("the notFound handler receives a message that has no saga instance", async () => {
    const notFound = ({ id }: Paid, context) => context.reply(new Outcome(`${id} unknown`));
    const { sendAndWaitUntilIdle, getOutcomes, getErrorMessages } = await startShop(createPaymentSaga({ notFound }));
    await sendAndWaitUntilIdle(new Paid("unmatched"));
    expect([getOutcomes(), await getErrorMessages()]).toEqual([["unmatched unknown"], []]);
  });

  test("two sagas with the same message types and key have separate state and timeouts", async () => {
    const firedTimeouts: number[] = [];
    const reminderSaga = new Saga("reminder", () => 0)
      .startedBy(Placed, getId, (_, saga) => saga.timeout(new Overdue(), { delayMs: 20 * dayMs }))
      .onTimeout(Overdue, (_, saga) => firedTimeouts.push(saga.state));
    const { harness, sendAndWaitUntilIdle, getOutcomes } = await startShop(createPaymentSaga(), (config) =>
      config.saga(reminderSaga),
    );
    await sendAndWaitUntilIdle(new Placed("a"));
    await harness.advance(20 * dayMs);
    expect([firedTimeouts, getOutcomes()]).toEqual([[0], []]);
    await harness.advance(10 * dayMs);
    expect([firedTimeouts, getOutcomes()]).toEqual([[0], ["a x1 overdue, durable"]]);
  });

  test("a message sent by a timeout handler is not treated as a timeout, even if middleware copies baggage", async () => {
    const { harness, sendAndWaitUntilIdle, getOutcomes } = await startShop(
      new Saga("retrying", () => 0)
        .startedBy(Placed, getId, (_, saga) => saga.timeout(new Overdue(), { delayMs: dayMs }))
        .onTimeout(Overdue, (_, saga, context) => context.send(new Paid(saga.key), { to: "sales" }))
        .handles(Paid, getId, (_, saga) => saga.replyToOriginator(new Outcome("paid"))),
      (config) =>
        config.use({ outgoing: (message, next) => Object.assign(message.baggage, message.context?.baggage) && next() }),
    );
    await sendAndWaitUntilIdle(new Placed("a"));
    await harness.advance(dayMs);
    expect(getOutcomes()).toEqual(["paid"]);
  });

  test("the timeout of a renamed saga moves to the error queue, and can be replayed under the old name", async () => {
    const firedTimeouts: string[] = [];
    const [harness, store] = [createTestHarness(), new MemoryStore()];
    const startWithSagaName = (sagaName: string) => {
      const saga = new Saga(sagaName, () => 0)
        .startedBy(Placed, getId, (_, instance) => instance.timeout(new Overdue(), { delayMs: dayMs }))
        .onTimeout(Overdue, () => firedTimeouts.push(sagaName));
      return harness.start(createSalesConfig().useOutbox(store).saga(saga).handle(Overdue, noop));
    };
    const originalEndpoint = await startWithSagaName("old");
    await originalEndpoint.send(new Placed("a"), { to: "sales" });
    await harness.idle();
    await originalEndpoint.stop();
    const renamedEndpoint = await startWithSagaName("new");
    await harness.advance(2 * dayMs);
    expect(await renamedEndpoint.failedMessages.list()).toMatchObject([
      { error: { code: "no-handler", message: expect.stringContaining('the saga "old"') } },
    ]);
    await renamedEndpoint.stop();
    await (await startWithSagaName("old")).failedMessages.replay();
    await harness.idle();
    expect(firedTimeouts).toEqual(["old"]);
  });

  test.for<[string, (config: EndpointConfiguration) => EndpointConfiguration, string[]]>([
    ["is moved to the error queue if it has no handler", (config) => config, ["no-handler"]],
    ["is passed to a regular handler", (config) => config.handle(Overdue, noop), []],
    [
      "is passed to a saga handler with a correlation key",
      (config) => config.saga(new Saga("other", noop).startedBy(Overdue, () => 1, noop)),
      [],
    ],
  ])("a regular message of a timeout's type %s", async ([, configure, expectedCodes]) => {
    const { harness, endpoint, shop } = await startShop(createPaymentSaga(), configure);
    await shop.send(new Overdue(), { to: "sales", ttlMs: dayMs });
    await harness.advance(60_000);
    expect((await endpoint.failedMessages.list()).map(({ error }) => error.code)).toEqual(expectedCodes);
  });

  test("a new state field has its initial value, and a field that a handler removed is not restored", async () => {
    const [harness, store] = [createTestHarness(), new MemoryStore()];
    const runSagaHandler = async (initialState: object, updateState: (state) => unknown = noop) => {
      let loadedState: unknown;
      const saga = new Saga("evolving", () => ({ ...initialState })).startedBy(Placed, getId, (_, { state }) => {
        loadedState = { ...state };
        updateState(state);
      });
      await using endpoint = await harness.start(createSalesConfig().useOutbox(store).saga(saga));
      await endpoint.send(new Placed("a"), { to: "sales" });
      await harness.idle();
      return loadedState;
    };
    const oldInitialState = { retained: 1, deleted: 1, cleared: 1 };
    const newInitialState = { ...oldInitialState, added: 0, temporary: 0 };
    await runSagaHandler(
      oldInitialState,
      (state) => delete Object.assign(state, { retained: 2, cleared: undefined }).deleted,
    );
    expect(await runSagaHandler(newInitialState, (state) => delete state.temporary)).toEqual({
      retained: 2,
      added: 0,
      temporary: 0,
    });
    expect(await runSagaHandler(oldInitialState, (state) => (state.cleared = 3))).toEqual({ retained: 2, added: 0 });
    expect(await runSagaHandler(newInitialState)).toEqual({ retained: 2, cleared: 3, added: 0 });
  });

  test.for<[string, unknown, (saga) => unknown, RegExp]>([
    ["a missing key", undefined, noop, /The key of Placed .* is undefined/],
    ["an empty key", "", noop, /a non-empty string/],
    ["a timeout with no handler", 1, (saga) => saga.timeout(new Paid("a"), { delayMs: 1 }), /Add onTimeout\(Paid/],
    ["a timeout with a negative delay", 1, (saga) => saga.timeout(new Overdue(), { delayMs: -1 }), /delayMs/],
    ["a timeout with no delay", 1, (saga) => saga.timeout(new Overdue(), {}), /delayMs or deliverAt/],
    ["state that does not survive serialization", 1, (saga) => (saga.state = { total: Number.NaN }), /state\.total/],
  ])("%s moves the message to the error queue with the reason", async ([, key, updateState, messagePattern]) => {
    const saga = new Saga("invalid", () => ({}))
      .startedBy(Placed, getId, (_, instance) => updateState(instance))
      .onTimeout(Overdue, noop);
    const { harness, sendAndWaitUntilIdle, getErrorMessages } = await startShop(saga);
    await sendAndWaitUntilIdle(new Placed(key as string));
    await harness.advance(60_000);
    expect(await getErrorMessages()).toEqual([expect.stringMatching(messagePattern)]);
  });
});

test.for<[string, () => unknown, RegExp]>([
  [
    "a saga with no outbox",
    () => startEndpoint(createSalesConfig().saga(createPaymentSaga())),
    /no store for their state/,
  ],
  [
    "a duplicate saga name",
    () => createSalesConfig().saga(createPaymentSaga()).saga(createPaymentSaga()),
    /Two sagas are named "payment"/,
  ],
  ["a saga with no startedBy handler", () => createSalesConfig().saga(new Saga("idle", noop)), /No message starts/],
  [
    "a second handler for the same message type",
    () => createPaymentSaga().handles(Paid, getId, noop),
    /two handlers of Paid/,
  ],
  [
    "a property name instead of a key function",
    () => createPaymentSaga().handles(Outcome, "text" as never, noop),
    /must be a function/,
  ],
  ["an object that is not a Saga", () => createSalesConfig().saga({} as never), /expects a new Saga/],
])("%s is rejected", ([, action, messagePattern]) => expect((async () => action())()).rejects.toThrow(messagePattern));
