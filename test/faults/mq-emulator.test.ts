import { describe, test } from "vitest";
import { MqTransport, QueueManager } from "waybill/mq";
import { expectNoLoss, expectReportedDurability, expectSubscriptionsToResume } from "./outage-scenarios.ts";

describe.concurrent.each([
  ["crash", "survivesCrash"],
  ["restart", "survivesRestart"],
] as const)("MQ emulator %s", (fault, guarantee) => {
  test.each([
    ["a running consumer loses no message", expectNoLoss()],
    ["a stopped consumer loses no message", expectNoLoss({ consumer: "stopped" })],
    ["subscriptions and replies resume", expectSubscriptionsToResume],
    ["the survival of queued messages matches transport.storage()", expectReportedDurability(guarantee)],
  ])(`after a ${fault}, %s`, async (_, scenario) => {
    const queueManager = new QueueManager("QM1");
    await scenario(new MqTransport({ queueManager }), () => queueManager[fault]());
  });
});
