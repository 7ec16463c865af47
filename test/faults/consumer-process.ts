// A consumer process that fault tests kill. Prints a line for each handled message, and stops when stdin receives data.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Endpoint, EndpointConfiguration } from "waybill";
import { createTestMessageClass } from "#testing";
import type { TransportSettings } from "../brokers/broker-provider.ts";
import { loadProvider } from "../brokers/launcher.ts";

export interface ConsumerOptions {
  readonly providerName: string;
  readonly connectionString: string;
  readonly settings: TransportSettings;
  readonly endpointName: string;
  readonly wireName: string;
}

const options: ConsumerOptions = JSON.parse(process.env.WAYBILL_CONSUMER_OPTIONS as string);
// Resolves when the line is flushed, which must happen before the message is acknowledged.
const printLine = (line: string) => new Promise((resolve) => process.stdout.write(`${line}\n`, resolve));

const config = new EndpointConfiguration(options.endpointName);
config.useTransport(
  await (await loadProvider(options.providerName)).createTransport(options.connectionString, options.settings),
);
config.subscribe(createTestMessageClass(`${options.wireName}.Live`), () => {}, { durable: false });
config.handle(createTestMessageClass(options.wireName), async ({ label, payload }, context) => {
  if (payload === "kill") process.kill(process.pid, "SIGKILL");
  if (payload === "hang") await printLine(`hanging ${label}`).then(() => once(context.signal, "abort"));
  await sleep(20, undefined, { signal: context.signal });
  await printLine(`handled ${label}`);
});

const endpoint = await Endpoint.start(config);
await printLine("started");
await once(process.stdin, "data");
process.stdin.destroy();
await endpoint.stop({ timeoutMs: 1000 });
await printLine("stopped");
