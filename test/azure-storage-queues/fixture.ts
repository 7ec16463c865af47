import { QueueServiceClient } from "@azure/storage-queue";
import { test } from "vitest";
import { type AzureStorageQueuesOptions, AzureStorageQueuesTransport } from "waybill/azure-storage-queues";
import { TransportFixture } from "#testing";
import type { RunningBroker } from "../brokers/launcher.ts";
import { HttpProxy, type ProxiedRequest, type ProxyResponse } from "../cloud/http-proxy.ts";
import { BrokerProxy } from "../support/broker-proxy.ts";

export interface StorageFixture {
  /** Its transport connects through `proxy`. */
  readonly fixture: TransportFixture;
  readonly proxy: HttpProxy;
  /** Bypasses `proxy`. */
  readonly queueService: QueueServiceClient;
}

/** Returns a function that defines a test with its own `StorageFixture`. */
export function createTestFunction(broker: RunningBroker) {
  return (title: string, run: (context: StorageFixture) => Promise<void>, options: AzureStorageQueuesOptions = {}) =>
    test(title, async ({ skip }) => {
      if (!BrokerProxy.canProxy(broker.connectionString)) skip("The proxy requires an emulator on loopback.");
      await using proxy = await HttpProxy.start(broker.connectionString);
      const queueService = QueueServiceClient.fromConnectionString(broker.connectionString);
      const transport = new AzureStorageQueuesTransport({ connectionString: proxy.connectionString, ...options });
      await TransportFixture.use(transport, (fixture) => run({ fixture, proxy, queueService }));
    });
}

export function isSendRequest({ method, url }: ProxiedRequest): boolean {
  return method === "POST" && url.includes("/messages");
}

export function getQueryParameter({ url }: ProxiedRequest, name: string): string | null {
  return new URL(url, "http://127.0.0.1").searchParams.get(name);
}

export function createErrorResponse(status: number, code: string): ProxyResponse {
  const body = `<?xml version="1.0" encoding="utf-8"?><Error><Code>${code}</Code><Message>Simulated ${code}</Message></Error>`;
  return { status, headers: { "content-type": "application/xml", "x-ms-error-code": code }, body };
}
