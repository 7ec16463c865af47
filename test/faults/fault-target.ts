import type { TestContext } from "vitest";
import type { Transport } from "waybill";
import type { BrokerControl, TransportSettings } from "../brokers/broker-provider.ts";
import type { RunningBroker } from "../brokers/launcher.ts";
import { BrokerProxy } from "../support/broker-proxy.ts";

/** The broker under test, and the settings of every transport that a fault suite creates for it. */
export class FaultTarget {
  readonly settings: TransportSettings;

  constructor(
    readonly broker: RunningBroker,
    settings: TransportSettings,
  ) {
    this.settings = { lockMs: 2000, ...settings };
  }

  createTransport(connectionString = this.broker.connectionString): Promise<Transport> {
    return this.broker.provider.createTransport(connectionString, this.settings);
  }

  /** Skips the test if the broker cannot be killed. */
  getBrokerControl({ skip }: TestContext): BrokerControl {
    return this.broker.control ?? skip("The launcher cannot kill this broker and restart it with its data.");
  }

  /** The proxy closes when the test finishes. Skips the test if the broker is not on loopback. */
  async startProxy({ skip, onTestFinished }: TestContext): Promise<BrokerProxy> {
    if (!BrokerProxy.canProxy(this.broker.connectionString)) skip("The proxy requires a broker on loopback.");
    const proxy = await BrokerProxy.start(this.broker.connectionString);
    onTestFinished(() => proxy.close());
    return proxy;
  }
}
