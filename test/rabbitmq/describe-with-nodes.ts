import { afterAll, describe, test } from "vitest";
import { NoBrokerError } from "../brokers/broker-provider.ts";
import { type ClusterOptions, type RabbitMqNode, startRabbitMq } from "../brokers/rabbitmq-node.ts";

/** Starts local nodes for a suite that configures, administers or kills them, and so cannot use an external broker. */
export async function describeWithNodes(
  title: string,
  options: ClusterOptions,
  defineTests: (firstNode: RabbitMqNode, nodes: readonly RabbitMqNode[]) => void,
): Promise<void> {
  try {
    const { nodes, stop } = await startRabbitMq(options);
    describe(title, () => {
      afterAll(stop);
      defineTests(nodes[0] as RabbitMqNode, nodes);
    });
  } catch (error) {
    if (!(error instanceof NoBrokerError) || process.env.CI === "true") throw error;
    test(`${title} (all tests)`, ({ skip }) => skip(error.message));
  }
}
