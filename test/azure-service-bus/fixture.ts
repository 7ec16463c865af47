import { setMaxListeners } from "node:events";
import { ServiceBusAdministrationClient, ServiceBusClient } from "@azure/service-bus";
import type { Delivery, Link, Outgoing, Queue, Receiver } from "waybill";
import { type AzureServiceBusOptions, AzureServiceBusTransport } from "waybill/azure-service-bus";
import { createEnvelope, TransportFixture, toOutgoing } from "#testing";
import type { Policy } from "../emulators/service-bus/authorization.ts";
import type { Namespace, NamespaceOptions } from "../emulators/service-bus/namespace.ts";
import { startEmulator } from "../emulators/service-bus/server.ts";

type TransportOptions = Pick<AzureServiceBusOptions, "lockMs" | "topic" | "maxMessageBytes" | "emulator">;

export interface ServiceBusFixture {
  readonly fixture: TransportFixture;
  readonly namespace: Namespace;
  readonly connectionString: string;
  /** SDK clients that bypass the adapter, to act as another system or an administrator. */
  readonly client: ServiceBusClient;
  readonly admin: ServiceBusAdministrationClient;
  createTransport(options?: TransportOptions, policy?: Policy): AzureServiceBusTransport;
}

/** Runs a test against its own in-process emulator, whose state and clock the test can access. */
export async function withServiceBus(
  run: (context: ServiceBusFixture) => Promise<void>,
  options: NamespaceOptions = {},
): Promise<void> {
  const emulator = await startEmulator(options);
  const connectionString = emulator.getConnectionString();
  const client = new ServiceBusClient(connectionString, { retryOptions: { maxRetries: 0 } });
  const admin = new ServiceBusAdministrationClient(connectionString, { retryOptions: { maxRetries: 0 } });
  const createTransport = (transportOptions?: TransportOptions, policy?: Policy) =>
    new AzureServiceBusTransport({
      connectionString: emulator.getConnectionString(policy),
      emulator: false,
      ...transportOptions,
    });
  try {
    await TransportFixture.use(createTransport({ emulator: options.emulator ?? false }), (fixture) =>
      run({ fixture, namespace: emulator.namespace, connectionString, client, admin, createTransport }),
    );
  } finally {
    await client.close();
    await emulator.close();
  }
}

export const neverAbortedSignal = new AbortController().signal;
setMaxListeners(0, neverAbortedSignal);

/** Creates messages with the ids "0", "1" and so on. */
export function createNumberedMessages(count: number, body: string | Uint8Array = "{}"): Outgoing[] {
  return Array.from({ length: count }, (_, index) => toOutgoing(createEnvelope(String(index), "Raw", body)));
}

export async function provisionAndSend(link: Link, queue: Queue, batch: readonly Outgoing[]): Promise<void> {
  await link.provision(queue);
  const [failure] = (await link.send(queue, batch, neverAbortedSignal)).values();
  if (failure) throw failure;
}

export async function receiveExactly(receiver: Receiver, count: number): Promise<Delivery[]> {
  const deliveries: Delivery[] = [];
  while (deliveries.length < count)
    deliveries.push(...(await receiver.receive(count - deliveries.length, neverAbortedSignal)));
  return deliveries;
}

export function getEnvelopeId(delivery: Delivery): string {
  return delivery.envelopes[0]?.id ?? "";
}
