import { afterAll, describe, test } from "vitest";
import { type BrokerProvider, NoBrokerError } from "../brokers/broker-provider.ts";
import { loadProvider, type RunningBroker, startBroker } from "../brokers/launcher.ts";

/**
 * Starts a broker for the tests that `defineTests` declares, and stops it after them. No other file shares the broker,
 * so a test may kill and restart it. If no broker is available, the suite is skipped, or fails under `CI=true` if the
 * provider sets `requiredInCi`. Must be awaited at the top level of a test file.
 */
export async function describeWithBroker(
  nameOrProvider: string | BrokerProvider,
  defineTests: (broker: RunningBroker) => void | Promise<void>,
): Promise<void> {
  const provider = typeof nameOrProvider === "string" ? await loadProvider(nameOrProvider) : nameOrProvider;
  try {
    const broker = await startBroker(provider);
    describe(provider.name, () => {
      afterAll(() => broker.stop());
      return defineTests(broker);
    });
  } catch (error) {
    if (!(error instanceof NoBrokerError) || (provider.requiredInCi && process.env.CI === "true")) throw error;
    test(`${provider.name} (all tests)`, ({ skip }) => skip(error.message));
  }
}
