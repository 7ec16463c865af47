import type { Outgoing } from "waybill";
import { type EncodedMessage, type EncodeOptions, encodeMessage, encodePackMessage } from "../codec/message-codec.ts";
import type { Publishable } from "./pending-confirms.ts";

/** Packs are bounded because each is prefetched and redelivered as a unit, and is delivered to a single receiver. */
const maxPackEntryCount = 128;
const maxPackBytes = 60 * 1024;
/** Above this size, the cost per byte dominates the cost per message, so packing saves nothing. */
const maxPackableMessageBytes = 8 * 1024;

export interface Route {
  readonly exchange: string;
  readonly routingKey: string;
  /** Additional routing keys, sent in the `BCC` header. A queue that matches several keys receives one copy. */
  readonly bccKeys?: string[];
  /** The broker returns the message if it is routed to no queue. */
  readonly mandatory: boolean;
}

/** One AMQP message, which contains one entry of a batch or a pack of several entries. */
export class AmqpPublication implements Publishable {
  readonly route: Route;
  /** The indexes of the entries in the batch. */
  readonly indexes: readonly number[];
  readonly #batch: readonly Outgoing[];
  readonly #options: EncodeOptions;

  constructor(batch: readonly Outgoing[], indexes: readonly number[], route: Route, options: EncodeOptions) {
    this.route = route;
    this.indexes = indexes;
    this.#batch = batch;
    this.#options = options;
  }

  encode(): EncodedMessage {
    const { envelope, ttlMs } = this.#batch[this.indexes[0] as number] as Outgoing;
    const message = this.indexes.length === 1 ? encodeMessage(envelope, this.#options, ttlMs) : this.#encodePack();
    message.options.mandatory = this.route.mandatory;
    if (this.route.bccKeys) message.options.BCC = this.route.bccKeys;
    return message;
  }

  #encodePack(): EncodedMessage {
    const entries = this.indexes.map((index) => this.#batch[index] as Outgoing);
    // The broker expires a pack as a unit, so the pack has the maximum TTL. Core discards expired entries.
    const ttlMs = Math.max(...entries.map((entry) => entry.ttlMs ?? Number.POSITIVE_INFINITY));
    const envelopes = entries.map((entry) => entry.envelope);
    return encodePackMessage(envelopes, this.#options.persistent, ttlMs);
  }
}

interface OpenPack {
  readonly route: Route;
  readonly indexes: number[];
  bytes: number;
}

/**
 * Creates the AMQP messages for the entries of `batch` at `indexes`. With `packing`, packable entries with equal
 * routes share a message.
 */
export function createPublications(
  batch: readonly Outgoing[],
  indexes: readonly number[],
  getRoute: (entry: Outgoing) => Route,
  options: EncodeOptions,
  packing: boolean,
): AmqpPublication[] {
  const publications: AmqpPublication[] = [];
  const openPacks = new Map<string, OpenPack>();
  for (const index of indexes) {
    const entry = batch[index] as Outgoing;
    const route = getRoute(entry);
    if (!packing || !entry.packable || entry.bytes > maxPackableMessageBytes) {
      publications.push(new AmqpPublication(batch, [index], route, options));
      continue;
    }
    const packKey = route.bccKeys ? `${route.routingKey} ${route.bccKeys.join(" ")}` : route.routingKey;
    let pack = openPacks.get(packKey);
    if (!pack || pack.indexes.length === maxPackEntryCount || pack.bytes + entry.bytes > maxPackBytes) {
      if (pack) publications.push(new AmqpPublication(batch, pack.indexes, pack.route, options));
      pack = { route, indexes: [], bytes: 0 };
      openPacks.set(packKey, pack);
    }
    pack.indexes.push(index);
    pack.bytes += entry.bytes;
  }
  for (const pack of openPacks.values()) {
    publications.push(new AmqpPublication(batch, pack.indexes, pack.route, options));
  }
  return publications;
}
