import { randomBytes, randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import type { BodyStore, Transport } from "waybill";
import { type ConfigureEndpoint, TransportFixture } from "#testing";

/** Counts writes, and can simulate missing bodies or an outage. */
class InstrumentedStore implements BodyStore {
  putCount = 0;
  failureMode: "missing-body" | "unavailable" | undefined;

  constructor(readonly delegate: BodyStore) {}

  async put(key: string, body: Uint8Array): Promise<void> {
    if (this.failureMode === "unavailable") throw new Error("Simulated store outage");
    this.putCount++;
    await this.delegate.put(key, body);
  }

  async get(key: string): Promise<Uint8Array | undefined> {
    if (this.failureMode === "unavailable") throw new Error("Simulated store outage");
    return this.delegate.get(this.failureMode === "missing-body" ? randomUUID() : key);
  }
}

/** The `BodyStore` contract, tested directly and through a transport. */
export function defineBodyStoreTests(
  createStore: () => BodyStore,
  createTransport: () => Transport | Promise<Transport>,
): void {
  const it = (
    name: string,
    run: (fixture: TransportFixture, store: InstrumentedStore, largePayload: string) => Promise<void>,
  ) =>
    test.concurrent(name, async () => {
      const transport = await createTransport();
      const largePayload = `é😀${randomBytes(transport.traits.maxMessageBytes.queue / 2).toString("hex")}`;
      await TransportFixture.use(transport, (fixture) =>
        run(fixture, new InstrumentedStore(createStore()), largePayload),
      );
    });
  const startEndpoint = (fixture: TransportFixture, store: BodyStore, role: string, configure: ConfigureEndpoint) =>
    fixture.startEndpoint(role, (config) =>
      configure(config.useClaimCheck(store).recoverability({ immediate: 1, delayed: 1, delayMs: 1 })),
    );

  test.concurrent("a second store instance reads the stored bytes, and returns undefined for a missing key", async () => {
    const bodies = [new Uint8Array(0), new Uint8Array(randomBytes(2_000_000)).subarray(7, -7)];
    for (const body of bodies) {
      const key = randomUUID();
      await createStore().put(key, body);
      expect(Buffer.compare((await createStore().get(key)) as Uint8Array, body)).toBe(0);
    }
    expect(await createStore().get(randomUUID())).toBeUndefined();
  });

  it("a body is stored once across fan-out, retries, the error queue and replay", async (fixture, store, largePayload) => {
    const Report = fixture.createMessageClass("Report");
    const healthyRecorder = fixture.createRecorder();
    const failingRecorder = fixture.createRecorder();
    let isRecovered = false;
    const publisher = await startEndpoint(fixture, store, "healthy", (config) =>
      config.subscribe(Report, healthyRecorder.handler),
    );
    const failingEndpoint = await startEndpoint(fixture, store, "failing", (config) =>
      config.subscribe(Report, (report, context) => {
        failingRecorder.handler(report, context);
        if (!isRecovered) throw new Error("Simulated handler failure");
      }),
    );
    await publisher.publish(new Report("large", largePayload), { headers: { kind: "annual" } });
    await healthyRecorder.waitForExactLabels(["large"]);
    await fixture.waitForFailedMessages(failingEndpoint, 1);
    isRecovered = true;
    await failingEndpoint.failedMessages.replay();
    await failingRecorder.waitForLabels(Array(5).fill("large"));
    for (const { message, context } of [...healthyRecorder.receivedMessages, ...failingRecorder.receivedMessages]) {
      expect([message instanceof Report, message.payload === largePayload, context.headers]).toEqual([
        true,
        true,
        { kind: "annual" },
      ]);
    }
    expect(failingRecorder.receivedMessages.map(({ context }) => context.attempt)).toEqual([1, 2, 3, 4, 1]);
    expect(store.putCount).toBe(1);
  });

  it("large requests, replies and delayed sends are delivered, and a small message is not stored", async (fixture, store, largePayload) => {
    const Query = fixture.createMessageClass("Query");
    const Reply = fixture.createMessageClass("Reply");
    const Job = fixture.createMessageClass("Job");
    const recorder = fixture.createRecorder();
    const to = fixture.getEndpointName("receiver");
    const endpoint = await startEndpoint(fixture, store, "receiver", (config) =>
      config
        .handle(Job, recorder.handler)
        .handle(Query, (query, context) => context.reply(new Reply("reply", query.payload))),
    );
    await endpoint.send(new Job("small"), { to });
    expect(store.putCount).toBe(0);
    await endpoint.send(new Job("delayed", largePayload), { to, delayMs: 1 });
    const reply = await endpoint.request(new Query("query", largePayload), Reply, { to, timeoutMs: 45_000 });
    expect([
      reply.payload === largePayload,
      (await recorder.waitForMessage("delayed")).message.payload === largePayload,
    ]).toEqual([true, true]);
  });

  it("without a store, a large send rejects with the size limit and the name of useClaimCheck", async (fixture, _store, largePayload) => {
    const Job = fixture.createMessageClass("Job");
    const sender = await fixture.startSender(Job);
    await expect(sender.send(new Job("large", largePayload))).rejects.toMatchObject({
      code: "too-large",
      message: expect.stringMatching(/\d{5}.*useClaimCheck/s),
    });
  });

  it("a send rejects while the store is unavailable, and a message with a missing body fails until it is replayed", async (fixture, store, largePayload) => {
    const Job = fixture.createMessageClass("Job");
    const recorder = fixture.createRecorder();
    const to = fixture.getEndpointName("receiver");
    const endpoint = await startEndpoint(fixture, store, "receiver", (config) => config.handle(Job, recorder.handler));
    store.failureMode = "unavailable";
    await expect(endpoint.send(new Job("refused", largePayload), { to })).rejects.toMatchObject({
      outcomeUnknown: false,
    });
    store.failureMode = "missing-body";
    await endpoint.send(new Job("replayed", largePayload), { to });
    expect(await fixture.waitForFailedMessages(endpoint, 1)).toMatchObject([
      { error: { message: expect.stringContaining("store") } },
    ]);
    store.failureMode = undefined;
    await endpoint.failedMessages.replay();
    await recorder.waitForExactLabels(["replayed"]);
    expect(recorder.receivedMessages[0]?.message.payload === largePayload).toBe(true);
  });
}
