import { test } from "vitest";
import type { FaultTarget } from "./fault-target.ts";
import {
  combineScenarios,
  expectNoLoss,
  expectReportedDurability,
  expectSubscriptionsToResume,
} from "./outage-scenarios.ts";

const timeout = 300_000;

export function defineBrokerFaultTests(target: FaultTarget): void {
  test("a killed broker loses no durable message, with the consumer running or stopped", {
    timeout,
  }, async (context) => {
    const control = target.getBrokerControl(context);
    const scenario = combineScenarios(
      expectSubscriptionsToResume,
      expectReportedDurability("survivesCrash"),
      expectNoLoss({ messages: 300, consumer: "stopped" }),
      expectNoLoss({ messages: 1000 }),
    );
    await scenario(await target.createTransport(), () => control.kill().then(() => control.start()));
  });
}

export function defineSlowBrokerFaultTests(target: FaultTarget): void {
  for (const consumer of ["running", "stopped"] as const) {
    test(`two broker crashes lose none of 5,000 messages, with the consumer ${consumer}`, async (context) => {
      const control = target.getBrokerControl(context);
      await expectNoLoss({ messages: 5000, consumer })(await target.createTransport(), async () => {
        for (let killCount = 0; killCount < 2; killCount++) await control.kill().then(() => control.start());
      });
    });
  }

  test("after a graceful broker restart, message survival matches transport.storage()", async (context) => {
    const control = target.getBrokerControl(context);
    const scenario = combineScenarios(
      expectSubscriptionsToResume,
      expectReportedDurability("survivesRestart"),
      expectNoLoss(),
    );
    await scenario(await target.createTransport(), () => control.shutDown().then(() => control.start()));
  });
}
