import { describe, expect, test } from "vitest";
import { Saga } from "waybill";
import { waitUntil } from "#testing";
import { type DatabaseFixture, Invoice, noRetries, OutboxFixture } from "../outbox/outbox-fixture.ts";

class Add {
  constructor(
    readonly key: string,
    readonly value: number,
  ) {}
}
class Close {
  constructor(readonly key: string) {}
}
class Reminder {}
class Money {
  constructor(readonly cents: bigint) {}
  double(): Money {
    return new Money(this.cents * 2n);
  }
}

const getKey = (message: { key: string }) => message.key;

/** `Add` starts the saga and sends `Close`, whose handler replies to the originator and completes the saga. */
async function startReplyingSaga(database: DatabaseFixture) {
  const fixture = new OutboxFixture(database);
  const replyingSaga = new Saga("replying", () => 0)
    .startedBy(Add, getKey, async ({ key, value }, saga, context) => {
      saga.state = value;
      await context.send(new Close(key), { to: fixture.endpointName });
    })
    .handles(Close, getKey, (_, saga) => {
      saga.replyToOriginator(new Invoice(`total ${saga.state}`));
      saga.complete();
    });
  const endpoint = await fixture.startEndpoint(fixture.createConfig().recoverability(noRetries).saga(replyingSaga));
  const client = await fixture.startEndpoint(fixture.createConfigWithoutOutbox("client"));
  return { fixture, endpoint, client };
}

export function describeSagas(database: DatabaseFixture): void {
  describe("sagas", () => {
    test("concurrent starts, updates and completions of a saga are serializable and do not count against the retry limit", async () => {
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      // The saga completes at every fourth value, so later messages race with the completion and start a new instance.
      const groupingSaga = new Saga("grouping", () => [] as number[]).startedBy(
        Add,
        getKey,
        async ({ key, value }, saga, context) => {
          await fixture.writeEntry(context, `${key} ${value}`);
          if (saga.state.push(value) < 4) return;
          await context.send(new Invoice(JSON.stringify([key, saga.state])));
          saga.complete();
        },
      );
      const config = fixture.createConfig().recoverability(noRetries).saga(groupingSaga);
      const replicas = [await fixture.startEndpoint(config), await fixture.startEndpoint(config)];
      const [keys, values] = [["a", "A", "a "], Array.from({ length: 20 }, (_, index) => index)];
      await Promise.all(
        keys.flatMap((key) =>
          values.map((value) => replicas[0].send(new Add(key, value), { to: fixture.endpointName })),
        ),
      );
      await waitUntil(
        () => `all invoices are received: ${fixture.logger.formatRecentWarnings()}`,
        () => invoices.ids.length >= 15,
      );
      const groups = invoices.ids.map((id) => JSON.parse(id));
      for (const key of keys) {
        const addedValues = groups.flatMap(([groupKey, group]) => (groupKey === key ? group : []));
        expect(addedValues.sort((left, right) => left - right)).toEqual(values);
      }
      expect(await fixture.readEntries()).toHaveLength(60);
      for (const replica of replicas) expect(replica.health().counts).toMatchObject({ retried: 0, parked: 0 });
    });

    test("non-JSON state and a timeout persist across a restart, without the changes of failed attempts", async () => {
      const fixture = new OutboxFixture(database);
      const key = "it's \\ \0 😀";
      const createInitialState = () => ({
        date: new Date(86_400_000),
        largeInteger: 2n ** 80n,
        map: new Map([["k", new Set([1])]]),
        bytes: Uint8Array.of(0, 255),
        money: new Money(5n),
        steps: [] as number[],
      });
      const observedStates: unknown[] = [];
      const complexStateSaga = new Saga("complex-state", createInitialState)
        .startedBy(Add, getKey, ({ value }, saga, context) => {
          saga.state.steps.push(value);
          saga.state.money = saga.state.money.double();
          if (value === 2) saga.timeout(new Reminder(), { delayMs: 1 });
          if (context.attempt === 1) throw new Error("Transient failure.");
        })
        .onTimeout(Reminder, (_, saga) => observedStates.push([saga.key, saga.isNew, saga.state]));
      const codec = { encode: (money: Money) => money.cents, decode: (cents: bigint) => new Money(cents) };
      const config = fixture.createConfig().codec(Money, codec).saga(complexStateSaga);
      const firstInstance = await fixture.startEndpoint(config);
      await firstInstance.send(new Add(key, 1), { to: fixture.endpointName });
      await waitUntil("the saga has started", () => firstInstance.health().counts.handled === 1);
      await firstInstance.stop();
      await (await fixture.startEndpoint(config)).send(new Add(key, 2), { to: fixture.endpointName });
      await waitUntil("the timeout is handled", () => observedStates.length > 0);
      expect(observedStates).toStrictEqual([
        [key, false, { ...createInitialState(), money: new Money(20n), steps: [1, 2] }],
      ]);
    });

    test("a later saga handler can reply to the request that started the saga", async () => {
      const { fixture, client } = await startReplyingSaga(database);
      const reply = await client.request(new Add("k", 7), Invoice, { to: fixture.endpointName });
      expect(reply).toEqual(new Invoice("total 7"));
    });

    test("a message for a completed saga is moved to the error queue", async () => {
      const { fixture, endpoint, client } = await startReplyingSaga(database);
      await client.request(new Add("k", 7), Invoice, { to: fixture.endpointName });
      await client.send(new Close("k"), { to: fixture.endpointName });
      await waitUntil("the message is moved to the error queue", () => endpoint.health().counts.parked === 1);
      expect(await endpoint.failedMessages.list()).toMatchObject([
        { type: "Close", error: { code: "saga-not-found" } },
      ]);
    });
  });
}
