import { afterAll, describe } from "vitest";
import { createTempDirectory } from "../support/temp-directory.ts";
import { describeAlarms, describeBrokerLimits, lowLimitOptions } from "./backpressure.suite.ts";
import { describeBrokerCrash } from "./broker-crash.suite.ts";
import { describeBrowsing } from "./browsing.suite.ts";
import { createTlsListener, describeConnection } from "./connection.suite.ts";
import { describeWithNodes } from "./describe-with-nodes.ts";
import { describeDriverInternals } from "./driver-internals.suite.ts";
import { describeInteroperability } from "./interoperability.suite.ts";
import { describeRouting } from "./routing.suite.ts";

const certificateDirectory = await createTempDirectory("certificates");
const tlsListener = await createTlsListener(certificateDirectory.path);
afterAll(() => certificateDirectory.remove());

const settings = [...lowLimitOptions.settings, ...(tlsListener?.settings ?? [])];

await describeWithNodes("a RabbitMQ node", { ...lowLimitOptions, settings }, (node) => {
  describe("concurrent tests", { concurrent: true }, () => {
    describeConnection(node, tlsListener);
    describeBrokerLimits(node);
    describeInteroperability(node.url);
    describeRouting(node.url);
    describeBrowsing(node.url, "quorum");
    describeBrowsing(node.url, "classic");
  });
  describe("amqplib internals", () => describeDriverInternals(node.url));
  describeAlarms(node);
  describeBrokerCrash(node);
});
