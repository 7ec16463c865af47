import { randomBytes } from "node:crypto";
import { onTestFinished } from "vitest";
import {
  Endpoint,
  EndpointConfiguration,
  type HandlerContext,
  MemoryStore,
  type MemoryTransaction,
  type OutboxOptions,
  type Outgoing,
  type Store,
} from "waybill";
import { MqTransport, QueueManager } from "waybill/mq";
import type { StoreUnderTest } from "waybill/testing";
import { RecordingLogger } from "#testing";
import { overrideTransport } from "../support/override-transport.ts";

/** A store, and an application table of string entries in the same database. */
export interface DatabaseFixture extends StoreUnderTest {
  readonly store: Store & { transactionOf(context: HandlerContext): unknown };
  insertEntry(transaction: unknown, entry: string): Promise<unknown>;
  /** Returns the committed entries that start with `prefix`. */
  readEntries(prefix: string): Promise<string[]>;
}

export function createMemoryFixture(): DatabaseFixture {
  const store = new MemoryStore();
  const entries: string[] = [];
  return {
    store,
    transaction: (callback) => store.transaction(callback),
    insertEntry: async (transaction: MemoryTransaction, entry) => transaction.onCommit(() => entries.push(entry)),
    readEntries: async (prefix) => entries.filter((entry) => entry.startsWith(prefix)),
  };
}

export class Order {
  constructor(readonly id: string) {}
}

export class Invoice {
  constructor(readonly id: string) {}
}

export interface ReceivedInvoices {
  readonly ids: string[];
  readonly contexts: HandlerContext[];
}

export const noRetries = { immediate: 0, delayed: 0 };

/** Creates the endpoints of one test, with a unique endpoint name and a dedicated MQ emulator. */
export class OutboxFixture {
  readonly endpointName = `s${randomBytes(5).toString("hex")}`;
  readonly logger = new RecordingLogger();
  readonly database: DatabaseFixture;
  readonly queueManager = new QueueManager("QM1");
  readonly transport = new MqTransport({ queueManager: this.queueManager });

  constructor(database: DatabaseFixture) {
    this.database = database;
  }

  /** The configuration routes `Order` to its own endpoint, and `Invoice` to the endpoint "billing". */
  createConfig(options?: OutboxOptions): EndpointConfiguration {
    const config = this.createConfigWithoutOutbox(this.endpointName).useOutbox(this.database.store, options);
    return config.route(Order, this.endpointName).route(Invoice, "billing");
  }

  createConfigWithoutOutbox(endpointName: string): EndpointConfiguration {
    return new EndpointConfiguration(endpointName).useTransport(this.transport).useLogger(this.logger);
  }

  async startEndpoint(config: EndpointConfiguration): Promise<Endpoint> {
    const endpoint = await Endpoint.start(config);
    onTestFinished(() => endpoint.stop({ timeoutMs: 200 }));
    return endpoint;
  }

  /** The billing endpoint has no inbox, so it also records duplicates. */
  async startBillingEndpoint(): Promise<ReceivedInvoices> {
    const invoices: ReceivedInvoices = { ids: [], contexts: [] };
    await this.startEndpoint(
      this.createConfigWithoutOutbox("billing").subscribe(Invoice, ({ id }, context) => {
        invoices.ids.push(id);
        invoices.contexts.push(context);
      }),
    );
    return invoices;
  }

  /** Returns a transport that awaits `intercept` before it sends a batch to the endpoint "billing". */
  interceptBillingSends(intercept: (batch: readonly Outgoing[]) => unknown) {
    return overrideTransport(
      (link) => ({
        async send(queue, batch, signal) {
          if (queue.name === "billing") await intercept(batch);
          return link.send(queue, batch, signal);
        },
      }),
      {},
      this.transport,
    );
  }

  writeEntry(context: HandlerContext, entry: string): Promise<unknown> {
    return this.writeEntryInTransaction(this.database.store.transactionOf(context), entry);
  }

  writeEntryInTransaction(transaction: unknown, entry: string): Promise<unknown> {
    return this.database.insertEntry(transaction, `${this.endpointName} ${entry}`);
  }

  /** Returns this fixture's committed entries, sorted. */
  async readEntries(): Promise<string[]> {
    const entries = await this.database.readEntries(this.endpointName);
    return entries.map((entry) => entry.slice(this.endpointName.length + 1)).sort();
  }

  /** Writes the order's id as an entry, and sends an invoice with the same id. */
  readonly handleOrder = async ({ id }: Order, context: HandlerContext): Promise<void> => {
    await this.writeEntry(context, id);
    await context.send(new Invoice(id));
  };
}
