import { ManagedProcess } from "../support/child-process.ts";
import { findFreePort } from "../support/free-ports.ts";
import type { Broker, BrokerProvider } from "./broker-provider.ts";
import { createViolationCollector } from "./limit-violations.ts";
import { createClientConfig, emulatorAccessKey, emulatorSecret } from "./sqs-client-config.ts";

export const provider: BrokerProvider = {
  name: "sqs",
  environmentVariable: "WAYBILL_SQS",
  requiredInCi: true,

  /** fauxqs stores everything in memory, so it has no `control`. */
  async launchProcess(): Promise<Broker> {
    const port = await findFreePort();
    const violations = createViolationCollector();
    const program = new URL("./sqs-server.ts", import.meta.url);
    const child = await ManagedProcess.spawnTypeScript(program, [String(port)], {
      onLine: violations.onLine,
    }).waitUntilReady({ port });
    return {
      connectionString: `http://${emulatorAccessKey}:${emulatorSecret}@127.0.0.1:${port}/?region=us-east-1`,
      stop: () => child.kill().then(violations.assertNoViolations),
    };
  },

  async createTransport(connectionString, { lockMs } = {}) {
    const { SqsTransport } = await import("waybill/sqs");
    const longPollMs = lockMs === undefined ? undefined : Math.min(lockMs, 20_000);
    return new SqsTransport({ clientConfig: createClientConfig(connectionString), lockMs, longPollMs });
  },
};
