import type { RunningBroker } from "../brokers/launcher.ts";

/** Returns a view of `broker` whose transports use `queueType: "classic"`. */
export function withClassicQueues(broker: RunningBroker): RunningBroker {
  const url = new URL(broker.connectionString);
  url.searchParams.set("queueType", "classic");
  return {
    ...broker,
    connectionString: url.href,
    createTransport: (settings) => broker.provider.createTransport(url.href, settings),
  };
}
