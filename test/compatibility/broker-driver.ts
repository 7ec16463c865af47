import type { Transport } from "waybill";
import type { RunningBroker } from "../brokers/launcher.ts";

/** A broker's topology and messages in the broker's native format, as JSON data. */
export interface Snapshot<Topology = unknown, StoredMessage = unknown> {
  readonly topology: Topology;
  /** By queue name. */
  readonly messages: Record<string, StoredMessage[]>;
}

/** Reads and writes a broker's contents with the vendor's client library, without Waybill. */
export interface BrokerDriver<Topology = unknown, StoredMessage = unknown> {
  /** The delay of the message with id "delayed". Short if `extractSnapshot` must wait until that message is due. */
  readonly delayMs: number;
  /** Stores messages in the formats that only this broker has. */
  storeAdditionalMessages?(broker: RunningBroker, intercept: (transport: Transport) => Transport): Promise<void>;
  /** Returns the broker's contents, and deletes them from the broker. */
  extractSnapshot(broker: RunningBroker): Promise<Snapshot<Topology, StoredMessage>>;
  /** Requires an empty broker. */
  restoreSnapshot(broker: RunningBroker, snapshot: Snapshot<Topology, StoredMessage>): Promise<void>;
  /** Makes restored delayed messages due. */
  expireDelays?(broker: RunningBroker): Promise<void>;
  /** Returns the part of a message that is equal in every run, with Base64 decoded so that UUIDs can be masked. */
  normalizeMessage?(message: StoredMessage): unknown;
}
