import { expect, type TestContext, test } from "vitest";
import type { Durability } from "waybill";
import { Ledger } from "waybill/testing";
import { withTimeout } from "#internal";
import { type TestMessageClass, TransportFixture } from "#testing";
import type { FaultTarget } from "./fault-target.ts";
import { spawnConsumer } from "./spawn-consumer.ts";

const waitTimeoutMs = 90_000;
const timeout = 300_000;
const maxCrashCount = 8;

/** Provisions a queue with no consumer, and returns functions that send to it, start consumers and track delivery. */
async function createBacklogFixture(target: FaultTarget, fixture: TransportFixture, context: TestContext) {
  const Order: TestMessageClass = fixture.createMessageClass("Order");
  const ledger = new Ledger();
  const startLocalConsumer = () =>
    fixture.startEndpoint("receiver", (config) => config.handle(Order, ({ label }) => ledger.handled(Number(label))));
  await (await startLocalConsumer()).stop();
  const sender = await fixture.startSender(Order);

  const sendMessages = async (payloads: unknown[], durability?: Durability) => {
    const sendPromises = payloads.map((payload) =>
      ledger.send((sequence) =>
        sender.send(new Order(`${sequence}`, payload), { messageId: `${sequence}`, durability }),
      ),
    );
    expect(await Promise.all(sendPromises)).not.toContain(false);
  };
  const startConsumerProcess = (connectionString = target.broker.connectionString) => {
    const names = {
      providerName: target.broker.provider.name,
      endpointName: fixture.getEndpointName("receiver"),
      wireName: fixture.getWireName("Order"),
    };
    const child = spawnConsumer({ ...names, connectionString, settings: target.settings }, ledger);
    context.onTestFinished(() => child.kill());
    return child;
  };
  const waitUntilHandled = (maxUnhandledCount = 0) =>
    fixture.waitUntil(
      () => `at most ${maxUnhandledCount} messages are unhandled: ${JSON.stringify(ledger.totals())}`,
      () => ledger.totals().lost <= maxUnhandledCount,
    );
  return { ledger, sendMessages, startConsumerProcess, startLocalConsumer, waitUntilHandled };
}

async function testConsumerCrashes(target: FaultTarget, context: TestContext, messageCount: number, killCount: number) {
  const runTest = async (fixture: TransportFixture) => {
    const { ledger, sendMessages, startConsumerProcess, startLocalConsumer, waitUntilHandled } =
      await createBacklogFixture(target, fixture, context);
    await sendMessages(Array.from({ length: messageCount }));
    for (let index = 0; index < killCount; index++) {
      const initialHandledCount = ledger.totals().handled;
      const child = await startConsumerProcess().waitUntilReady(
        () => ledger.totals().handled >= initialHandledCount + 20,
      );
      await child.kill();
    }
    expect(ledger.totals().handled).toBeLessThan(messageCount);
    const receiver = await startLocalConsumer();
    // Two crashes quarantine a message, and two more during its isolated processing classify it as a poison message.
    const maxFailedCount = Math.max(0, Math.floor((killCount - 2) / 2));
    await waitUntilHandled(maxFailedCount);
    const failedMessages = await fixture.waitUntil(
      "every remaining message is handled or in the error queue",
      async () => {
        const errorQueueMessages = await receiver.failedMessages.list();
        return (
          ledger.lost().every((sequence) => errorQueueMessages.some(({ id }) => id === `${sequence}`)) &&
          errorQueueMessages
        );
      },
    );
    expect(failedMessages.length).toBeLessThanOrEqual(maxFailedCount);
    for (const { error } of failedMessages) expect(error.code).toBe("kills-process");
  };
  await TransportFixture.use(await target.createTransport(), runTest, waitTimeoutMs);
}

async function testPoisonMessage(
  target: FaultTarget,
  context: TestContext,
  messageCount: number,
  durability: Durability,
) {
  const runTest = async (fixture: TransportFixture) => {
    const { ledger, sendMessages, startConsumerProcess } = await createBacklogFixture(target, fixture, context);
    const poisonIndex = Math.floor(messageCount / 3);
    await sendMessages(
      Array.from({ length: messageCount }, (_, index) => (index === poisonIndex ? "kill" : undefined)),
      durability,
    );
    const adminEndpoint = await fixture.startEndpoint("receiver", (config) => config.sendOnly());

    let crashCount = 0;
    for (let child = startConsumerProcess(); ; child = startConsumerProcess()) {
      const isFinished = async () =>
        ledger.totals().lost <= 1 && (await adminEndpoint.failedMessages.list()).length > 0;
      const describeCondition = () =>
        `the consumer exits, or the error queue has a message and at most one message is unhandled ` +
        `(${crashCount} crashes): ${JSON.stringify(ledger.totals())}`;
      await fixture.waitUntil(describeCondition, async () => !child.isRunning || (await isFinished()));
      if (child.isRunning) {
        await child.kill();
        break;
      }
      expect(await child.exited, child.output).toBe("SIGKILL");
      expect(++crashCount).toBeLessThanOrEqual(maxCrashCount);
    }
    const failedMessages = await fixture.waitForFailedMessages(adminEndpoint, 1);
    expect(new Set(failedMessages.map(({ id, error }) => `${id} ${error.code}`))).toEqual(
      new Set([`${poisonIndex} kills-process`]),
    );
    expect(ledger.lost()).toEqual([poisonIndex]);
  };
  await TransportFixture.use(await target.createTransport(), runTest, waitTimeoutMs);
}

export function defineProcessFaultTests(target: FaultTarget): void {
  test("no message is lost if a consumer is killed with a backlog", { timeout }, (context) =>
    testConsumerCrashes(target, context, 600, 1),
  );

  test(
    "a poison message that crashes the process moves to the error queue, and all other messages are handled",
    { timeout },
    (context) => testPoisonMessage(target, context, 30, "durable"),
  );

  for (const connectionState of ["working", "closed", "paused"] as const) {
    test(`a consumer stopped on a ${connectionState} connection exits without message loss`, async (context) => {
      const proxy = await target.startProxy(context);
      const runTest = async (fixture: TransportFixture) => {
        const { sendMessages, startConsumerProcess, startLocalConsumer, waitUntilHandled } = await createBacklogFixture(
          target,
          fixture,
          context,
        );
        await sendMessages(["hang"]);
        const child = await startConsumerProcess(proxy.connectionString).waitUntilReady(
          /started[\s\S]*hanging|hanging[\s\S]*started/,
        );
        if (connectionState === "closed") proxy.disconnect();
        if (connectionState === "paused") proxy.pause();
        child.writeLine("stop");
        const exitStatus = await withTimeout(child.exited, 30_000, "Waiting for the process to exit").catch(
          () => "still running",
        );
        expect(exitStatus, child.output).toBe(0);
        expect(child.output).toMatch(/^stopped$/m);

        proxy.disconnect();
        await startLocalConsumer();
        await waitUntilHandled();
      };
      await TransportFixture.use(await target.createTransport(), runTest, waitTimeoutMs);
    });
  }
}

export function defineSlowProcessFaultTests(target: FaultTarget): void {
  test("if a consumer is killed five times, no message is lost and at most one moves to the error queue", (context) =>
    testConsumerCrashes(target, context, 3000, 5));

  for (const durability of ["durable", "express"] as const) {
    test(`of 300 ${durability} messages, only the poison message moves to the error queue`, (context) =>
      testPoisonMessage(target, context, 300, durability));
  }
}
