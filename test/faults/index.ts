import { describe } from "vitest";
import type { TransportSettings } from "../brokers/broker-provider.ts";
import type { RunningBroker } from "../brokers/launcher.ts";
import { defineBrokerFaultTests, defineSlowBrokerFaultTests } from "./broker-faults.suite.ts";
import { defineCredentialRedactionTests } from "./credential-redaction.suite.ts";
import { FaultTarget } from "./fault-target.ts";
import { defineNetworkFaultTests, defineSlowNetworkFaultTests } from "./network-faults.suite.ts";
import { defineProcessFaultTests, defineSlowProcessFaultTests } from "./process-faults.suite.ts";

const formatTitle = (title: string, { packing }: TransportSettings) => (packing ? `${title}, with packing` : title);

/** Declares the fault-injection tests for a `*.test.ts` file. The last test kills and restarts the broker. */
export function describeFaults(broker: RunningBroker, settings: TransportSettings = {}): void {
  const target = new FaultTarget(broker, settings);
  describe(formatTitle("faults", settings), () => {
    describe("clients", { concurrent: true }, () => {
      defineProcessFaultTests(target);
      defineNetworkFaultTests(target);
      defineCredentialRedactionTests(target);
    });
    describe("broker", () => defineBrokerFaultTests(target));
  });
}

/** Declares the slow variants, for a `*.slow.test.ts` file. */
export function describeSlowFaults(broker: RunningBroker, settings: TransportSettings = {}): void {
  const target = new FaultTarget(broker, settings);
  describe(formatTitle("slow faults", settings), () => {
    describe("clients", { concurrent: true }, () => {
      defineSlowProcessFaultTests(target);
      defineSlowNetworkFaultTests(target);
    });
    describe("broker", () => defineSlowBrokerFaultTests(target));
  });
}
