import { expect, test } from "vitest";
import { adaptToBrokerVersion, createQueueDeclaration } from "./queue-topology.ts";

const classicQueues = [
  ["express", "quorum"],
  ["instance", "quorum"],
  ["input", "classic"],
  ["error", "classic"],
  ["suspect", "classic"],
] as const;

function getArguments(role, queueType, brokerVersion) {
  return adaptToBrokerVersion(createQueueDeclaration({ name: "sales", role }, queueType), brokerVersion).arguments;
}

test.for(classicQueues)(
  "a classic %s queue (queueType %s) has no quorum-only argument on RabbitMQ 4.3 and later",
  ([role, queueType]) => {
    for (const version of ["4.3.0", "4.3.9", "4.4.2", "4.10.0", "5.0.0"]) {
      expect(["x-queue-type", "x-overflow"]).toEqual(
        expect.arrayContaining(Object.keys(getArguments(role, queueType, version))),
      );
    }
  },
);

test.for(classicQueues)(
  "a classic %s queue (queueType %s) has an increased consumer timeout before RabbitMQ 4.3",
  ([role, queueType]) => {
    for (const version of ["3.13.7", "4.0.9", "4.2.5"]) {
      expect(getArguments(role, queueType, version)["x-consumer-timeout"]).toBe(2 ** 31 - 1);
    }
  },
);

test.for(["4.2.5", "4.4.2"])("a quorum queue has version-independent arguments on RabbitMQ %s", (version) => {
  expect(getArguments("input", "quorum", version)).toEqual({
    "x-queue-type": "quorum",
    "x-overflow": "reject-publish",
    "x-consumer-timeout": 2 ** 31 - 1,
    "x-delivery-limit": -1,
  });
});
