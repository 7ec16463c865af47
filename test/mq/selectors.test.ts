import * as fc from "fast-check";
import { expect, test } from "vitest";
import { QueueManager } from "waybill/mq";
import { isTopicMatch } from "#internal";
import { getReasonCode } from "./fixtures.ts";

const properties = { region: "EU", amount: 150, urgent: true, note: "50%_off" };

function isSelected(selector: string) {
  const connection = new QueueManager("QM1").connect();
  const subscription = connection.subscribe("a", { selector });
  connection.publish("a", "x", { properties, priority: 3 });
  return subscription.get() !== undefined;
}

test.each([
  ["region = 'EU'", true],
  ["region = 'eu'", false],
  ["region <> 'US' and amount >= 150", true],
  ["region = 'US' OR urgent", true],
  ["region = 'US' OR amount = 150 AND urgent = FALSE", false],
  ["amount - 50 * 2 = 50 AND -amount < 0", true],
  ["amount BETWEEN 100 AND 200", true],
  ["amount NOT BETWEEN 100 AND 200", false],
  ["region IN ('US', 'EU')", true],
  ["region NOT IN ('US', 'EU')", false],
  ["region LIKE 'E_'", true],
  ["note LIKE '50!%!_%' ESCAPE '!'", true],
  ["note LIKE '5!%%' ESCAPE '!'", false],
  ["missing IS NULL AND toString IS NULL AND region IS NOT NULL", true],
  ["NOT missing = 1", false],
  ["missing = 1 OR urgent", true],
  ["amount = '150'", false],
  ["JMSPriority = 3 AND JMSDeliveryMode = 'NON_PERSISTENT'", true],
])("the selector %s selects the publication: %s", (selector, shouldSelect) => {
  expect(isSelected(selector)).toBe(shouldSelect);
});

test.each(["a =", "a = 'b", "(a", "a b", "a LIKE 1", "a == 1", `${"(".repeat(5000)}a`, `1${"+1".repeat(5000)}`])(
  "invalid selector %# is rejected with a syntax error",
  (selector) => expect(getReasonCode(() => isSelected(selector))).toBe(2459),
);

test("a publication reaches exactly the open subscriptions whose patterns match its topic", async () => {
  const topicArbitrary = fc
    .array(fc.constantFrom("a", "b", "", "+", "#", "a#"), { minLength: 1, maxLength: 5 })
    .map((levels) => levels.join("/") || "a");
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(topicArbitrary, fc.boolean()), { maxLength: 12 }),
      fc.array(topicArbitrary, { maxLength: 8 }),
      (patterns, topics) => {
        const connection = new QueueManager("QM1").connect();
        const subscribers = patterns.map(([pattern, remainsOpen]) => ({
          pattern,
          remainsOpen,
          subscription: connection.subscribe(pattern),
        }));
        for (const { subscription } of subscribers.filter(({ remainsOpen }) => !remainsOpen)) subscription.close();
        for (const topic of topics) connection.publish(topic, topic);
        for (const { pattern, subscription } of subscribers.filter(({ remainsOpen }) => remainsOpen)) {
          expect(subscription.browse().map(({ body }) => body)).toEqual(
            topics.filter((topic) => isTopicMatch(pattern, topic)),
          );
        }
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});
