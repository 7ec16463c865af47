import { onTestFinished } from "vitest";
import { type Clock, Endpoint, EndpointConfiguration, silentLogger } from "waybill";
import { MsmqMachine, MsmqNetwork, MsmqTransport } from "waybill/msmq";
import type { VirtualClock } from "waybill/testing";

type Configure = (config: EndpointConfiguration) => unknown;

export const nonTransactionalConnectionString = "useTransactionalQueues=false";

/** Creates a network with the machines "shop" and "office". */
export function createNetwork(clock?: Clock) {
  const network = new MsmqNetwork();
  const createMachine = (name: string) => new MsmqMachine(name, { network, clock });
  return { network, shop: createMachine("shop"), office: createMachine("office") };
}

export async function startEndpoint(
  name: string,
  machine: MsmqMachine,
  configure?: Configure,
  connectionString?: string,
) {
  const config = new EndpointConfiguration(name).useLogger(silentLogger);
  config.useTransport(new MsmqTransport({ machine, connectionString }));
  configure?.(config);
  const endpoint = await Endpoint.start(config);
  onTestFinished(() => endpoint.stop());
  return endpoint;
}

/** Starts an endpoint with non-transactional queues and transactions disabled, as express messages require. */
export function startExpressEndpoint(name: string, machine: MsmqMachine, configure?: Configure) {
  const configureExpress: Configure = (config) => configure?.(config.disableTransactions());
  return startEndpoint(name, machine, configureExpress, nonTransactionalConnectionString);
}

export function getBodies(messages: readonly { body: string | Uint8Array }[]): string[] {
  return messages.map(({ body }) => Buffer.from(body).toString());
}

export function getOutgoingMessages(machine: MsmqMachine) {
  return machine.outgoingQueues().flatMap(({ messages }) => messages);
}

/** Synchronously runs every timer that is due within `durationMs`. */
export function advanceClock(clock: VirtualClock, durationMs: number): void {
  const targetTime = clock.now() + durationMs;
  while (clock.step(targetTime));
}
