import type { Transport } from "waybill";
import { TransportFixture } from "../fixture/transport-fixture.ts";
import { delayAndExpiryCases } from "./delay-and-expiry.ts";
import { durableSubscriptionCases } from "./durable-subscriptions.ts";
import { errorQueueCases } from "./error-queue.ts";
import { linkCases } from "./link-contract.ts";
import { messageContentCases } from "./message-content.ts";
import { nonDurableSubscriptionCases } from "./non-durable-subscriptions.ts";
import { nameCases } from "./queue-names.ts";
import { receivingCases } from "./receiving.ts";
import { retryCases } from "./retries.ts";
import { sendingCases } from "./sending.ts";
import type { TestCase } from "./test-case.ts";
import { topicMatchingCases } from "./topic-matching.ts";

export interface ConformanceOptions {
  /**
   * The transport's lock duration, if it locks deliveries. Use a short duration, because some cases wait for a lock to
   * expire. Defaults to 2 seconds.
   */
  readonly lockMs?: number;
  /** The timeout of each wait in a case. Defaults to 45 seconds. */
  readonly timeoutMs?: number;
}

/** The subset of the test context of node:test and vitest that a case uses. */
export interface TestContext {
  skip(skipReason: string): unknown;
}

export interface ConformanceCase {
  readonly name: string;
  /**
   * Rejects if the transport fails the case. A skip is reported to `context`, or to standard error if there is no
   * context.
   */
  run(context?: TestContext): Promise<void>;
}

const casesByGroup: Readonly<Record<string, readonly TestCase[]>> = {
  sending: sendingCases,
  "message content": messageContentCases,
  "delay and expiry": delayAndExpiryCases,
  "durable subscriptions": durableSubscriptionCases,
  "non-durable subscriptions": nonDurableSubscriptionCases,
  "topic matching": topicMatchingCases,
  retries: retryCases,
  "error queue": errorQueueCases,
  receiving: receivingCases,
  names: nameCases,
  link: linkCases,
};

/**
 * Returns the test cases of the `Transport` contract, for any test runner:
 * `for (const { name, run } of conformanceCases(() => new MyTransport())) test(name, run)`.
 *
 * Each case calls `createTransport` once, uses unique names and deletes its queues, so cases can run concurrently and
 * on a shared broker.
 */
export function conformanceCases(
  createTransport: () => Transport | Promise<Transport>,
  { lockMs = 2000, timeoutMs }: ConformanceOptions = {},
): readonly ConformanceCase[] {
  return Object.entries(casesByGroup).flatMap(([group, testCases]) =>
    testCases.map((testCase): ConformanceCase => {
      const name = `${group}: ${testCase.name}`;
      return {
        name,
        async run(context?: TestContext): Promise<void> {
          const runOrSkip = async (fixture: TransportFixture): Promise<string | undefined> => {
            const unsupportedReason = testCase.requiredFeatures
              ?.map((feature) => fixture.unsupportedFeatures[feature])
              .find(Boolean);
            const skipReason = unsupportedReason ?? (await testCase.getSkipReason?.(fixture));
            if (skipReason === undefined) await testCase.run(fixture, { lockMs });
            return skipReason;
          };
          const skipReason = await TransportFixture.use(await createTransport(), runOrSkip, timeoutMs);
          if (skipReason === undefined) return;
          if (context) context.skip(skipReason);
          else console.warn(`Skipped "${name}": ${skipReason}`);
        },
      };
    }),
  );
}
