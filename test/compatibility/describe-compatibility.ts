import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Endpoint, type Envelope, FolderBodyStore } from "waybill";
import { waitUntil } from "#testing";
import type { RunningBroker } from "../brokers/launcher.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";
import { createTempDirectory } from "../support/temp-directory.ts";
import type { BrokerDriver } from "./broker-driver.ts";
import { type BrokerFixture, captureBrokerFixture } from "./broker-fixture.ts";
import { createExpectedMessage, type HandledMessage, parkedMessages, queuedMessages } from "./expected-messages.ts";
import { interceptTransport } from "./intercept-transport.ts";
import { MessageRecorder } from "./message-recorder.ts";
import { hourMs } from "./messages.ts";
import { readFixture, releasedVersion } from "./read-fixture.ts";
import { createFixedClock, createSalesConfiguration, sentAt } from "./scenario.ts";

interface CompatibilityOptions {
  readonly driver: BrokerDriver;
  /** The messages of `driver.storeAdditionalMessages` that are queued for endpoint `sales`. */
  readonly additionalMessages?: readonly HandledMessage[];
  /** Defines tests that run on the restored fixture. They must leave its topology unchanged. */
  defineAdditionalTests?(broker: RunningBroker): void;
}

/** Later than every delay in the fixtures, and between the expiration times of "expired" and "unexpired". */
export const receiverClock = createFixedClock(sentAt + 2 * hourMs);

/**
 * Tests that this version reads the data of the released version and writes the same data, because replicas of two
 * versions run side by side during a deployment.
 */
export function describeCompatibility(brokerName: string, options: CompatibilityOptions) {
  const { driver } = options;
  const fixture = readFixture<BrokerFixture>(brokerName);

  return describeWithBroker(brokerName, (broker) => {
    if (broker.source !== "process") {
      test(`the fixture of ${releasedVersion} is restored`, ({ skip }) =>
        skip("These tests delete every queue, so they run only on a broker process that the launcher started."));
      return;
    }

    test(`this version stores the same topology and messages as ${releasedVersion}`, async () => {
      const actualFixture = await captureBrokerFixture(broker, driver);
      expect(actualFixture.topology).toEqual(fixture.topology);
      expect(normalizeMessages(actualFixture, driver)).toEqual(normalizeMessages(fixture, driver));
      expect(Object.values(actualFixture.claimCheckFiles)).toEqual(Object.values(fixture.claimCheckFiles));
    });

    describe(`with the data that ${releasedVersion} stored`, () => {
      beforeAll(() => driver.restoreSnapshot(broker, fixture));
      describe("endpoint sales", () => defineSalesTests(broker, fixture, options));
      options.defineAdditionalTests?.(broker);

      test("the topology is unchanged after the endpoints have run their provisioning", async () => {
        expect((await driver.extractSnapshot(broker)).topology).toEqual(fixture.topology);
      });
    });
  });
}

function defineSalesTests(broker: RunningBroker, fixture: BrokerFixture, options: CompatibilityOptions) {
  const { driver, additionalMessages = [] } = options;
  const expectedMessages = [...queuedMessages, ...additionalMessages];
  const recorder = new MessageRecorder();
  const receivedEnvelopes = new Map<string, Envelope>();
  const resources = new AsyncDisposableStack();
  let endpoint: Endpoint;

  beforeAll(async () => {
    const directory = resources.adopt(await createTempDirectory("claim-check"), (tempDirectory) =>
      tempDirectory.remove(),
    );
    for (const [filename, content] of Object.entries(fixture.claimCheckFiles)) {
      await writeFile(join(directory.path, filename), content);
    }
    const transport = interceptTransport(await broker.createTransport(), {
      onReceive({ envelopes }) {
        for (const envelope of envelopes) receivedEnvelopes.set(envelope.id, envelope);
        return true;
      },
    });
    const configuration = createSalesConfiguration(transport, recorder.handler)
      .useClock(receiverClock)
      .useClaimCheck(new FolderBodyStore(directory.path));
    endpoint = resources.use(await Endpoint.start(configuration));
  });
  afterAll(() => resources.disposeAsync());

  async function assertHandled(expectedMessage: HandledMessage) {
    expect(await recorder.waitForMessage(expectedMessage.messageId)).toStrictEqual(expectedMessage);
    const { body, ...fields } = receivedEnvelopes.get(expectedMessage.messageId) as Envelope;
    const sentEnvelope = fixture.envelopes[expectedMessage.messageId];
    expect(fields).toEqual(sentEnvelope?.fields);
    expect(Buffer.from(body).toString("latin1")).toBe(sentEnvelope?.body);
  }

  test.for(expectedMessages)("the queued message $messageId is handled with every field", assertHandled);

  test("an expired message is discarded", async () => {
    await waitUntil("1 message has expired", () => endpoint.health().counts.expired === 1);
    expect(recorder.messageIds).not.toContain("expired");
  });

  test("a delayed message is handled when its delay ends", async () => {
    if (driver.expireDelays) {
      expect(receivedEnvelopes.has("delayed")).toBe(false);
      await driver.expireDelays(broker);
    }
    await assertHandled(createExpectedMessage("delayed"));
  });

  test("messages in the error queue are listed with their errors, and handled after a replay", async () => {
    const failedMessages = await endpoint.failedMessages.list();
    expect(failedMessages.toSorted((left, right) => left.id.localeCompare(right.id))).toEqual(
      parkedMessages.map(({ messageId, message, type, durability, headers }) => ({
        id: messageId,
        type,
        durability,
        headers,
        body: JSON.stringify(message),
        bytes: Buffer.from(JSON.stringify(message)),
        attempts: 1,
        sentAt: new Date(sentAt),
        failedAt: new Date(sentAt),
        error: {
          name: "UnrecoverableError",
          message: "The card was declined.",
          code: "card-declined",
          stack: "    at chargeCard (payments.js:1:1)",
        },
      })),
    );
    expect(await endpoint.failedMessages.replay()).toBe(parkedMessages.length);
    for (const expectedMessage of parkedMessages) {
      expect(await recorder.waitForMessage(expectedMessage.messageId)).toStrictEqual(expectedMessage);
    }
  });

  test("no message is handled twice or moved to the error queue", () => {
    expect(recorder.messageIds).toEqual([...new Set(recorder.messageIds)]);
    expect(endpoint.health().counts.parked).toBe(0);
  });
}

/** Sorts each queue, and masks random UUIDs and the wording of Waybill's errors, which is not part of the format. */
function normalizeMessages({ messages }: BrokerFixture, { normalizeMessage = (message) => message }: BrokerDriver) {
  const maskString = (_key: string, value: unknown) => {
    if (typeof value !== "string") return value;
    const masked = value.replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, "<uuid>");
    const hasWaybillError = masked.includes('"name":"WaybillError"');
    return hasWaybillError ? masked.replace(/"(message|stack|defect)":"(\\.|[^"\\])*"/g, '"$1":"<masked>"') : masked;
  };
  return Object.fromEntries(
    Object.entries(messages).map(([queue, queueMessages]) => [
      queue,
      queueMessages.map((message) => JSON.stringify(normalizeMessage(message), maskString)).sort(),
    ]),
  );
}
