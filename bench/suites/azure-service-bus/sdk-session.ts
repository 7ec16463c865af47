import { type BenchmarkRun, createOrderFactory, type OpenSession } from "../../harness/index.ts";

/** Uses the SDK directly: `sendMessages`, and `subscribe` with automatic completion and lock renewal. */
export function createSdkOpener(run: BenchmarkRun, maxConcurrentCalls?: number): OpenSession {
  return async (onReceived) => {
    await createQueue(run);
    const { ServiceBusClient } = await import("@azure/service-bus");
    const client = new ServiceBusClient(run.connectionString);
    const sender = client.createSender(run.name);
    const createFields = createOrderFactory();
    client.createReceiver(run.name).subscribe(
      {
        processMessage: async (message) => onReceived(message.body.n),
        processError: async ({ error }) => console.error(error),
      },
      { maxConcurrentCalls },
    );
    const createMessage = (sequence: number) => ({ body: createFields(sequence), messageId: String(sequence) });
    return {
      send: (sequence) => sender.sendMessages(createMessage(sequence)),
      sendBatch: (firstSequence, messageCount) =>
        sender.sendMessages(Array.from({ length: messageCount }, (_, offset) => createMessage(firstSequence + offset))),
      close: () => client.close(),
    };
  };
}

/** Provisions the queue with Waybill, so that it has the same settings for every subject. */
async function createQueue(run: BenchmarkRun): Promise<void> {
  const { Endpoint, EndpointConfiguration } = await import("waybill");
  const { AzureServiceBusTransport } = await import("waybill/azure-service-bus");
  const transport = new AzureServiceBusTransport({ connectionString: run.connectionString });
  await (await Endpoint.start(new EndpointConfiguration(run.name).useTransport(transport))).stop();
}
