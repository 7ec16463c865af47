import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { parseAddress, type Queue } from "../../envelope/address.ts";
import { bodyToBuffer, bodyToString, createInvalidEnvelope, type Envelope } from "../../envelope/envelope.ts";
import { decodeEnvelope, encodeHead } from "../../envelope/native-format.ts";
import { hashKeyParts } from "../../persistence/keys.ts";
import type { OutboxRow } from "../../persistence/store.ts";
import type { TransportOperation } from "../../transport/transport-operation.ts";

/** The content of an outbox row. */
export interface OutboxMessage {
  readonly envelope: Envelope;
  /** `undefined` for a publication. */
  readonly queue: Queue | undefined;
  readonly dueAt: number | undefined;
}

const formatVersion = 1;

export function toOutboxMessage({ envelope, queue, delayMs }: TransportOperation): OutboxMessage {
  return { envelope, queue, dueAt: delayMs > 0 ? envelope.sentAt + delayMs : undefined };
}

/** Encodes outbox rows, and assigns their partitions and ids. */
export class RowWriter {
  readonly #partitionIds = new LRUCache<string, bigint>({ max: 1000, memoMethod: getPartitionId });
  /** A counter with a random start orders one instance's rows and avoids collisions, without a database round trip. */
  #nextId = randomBytes(8).readBigUInt64BE() >> 2n;

  /** The content is three lines of JSON: the destination, the envelope header and the body. */
  write({ envelope, queue, dueAt }: OutboxMessage): OutboxRow {
    const destination = JSON.stringify({ v: formatVersion, to: queue?.name, dueAt });
    return {
      lane: this.#partitionIds.memo(`${envelope.durability} ${queue?.name ?? ""}`),
      id: this.#nextId++,
      content: Buffer.from(`${destination}\n${encodeHead(envelope)}\n${bodyToString(envelope.body)}`),
    };
  }
}

function getPartitionId(partitionName: string): bigint {
  return BigInt.asIntN(64, BigInt(`0x${hashKeyParts(partitionName)}`));
}

/** Never throws: returns an invalid envelope for content that cannot be decoded. */
export function readRow(content: Uint8Array): OutboxMessage {
  const bytes = bodyToBuffer(content);
  const lineEnd = bytes.indexOf("\n");
  const destination = lineEnd < 0 ? undefined : parseDestination(bytes.toString("utf8", 0, lineEnd));
  if (destination === undefined) {
    const reason = `The outbox row is not in format version ${formatVersion}, which this release requires.`;
    return { envelope: createInvalidEnvelope(bytes, reason), queue: undefined, dueAt: undefined };
  }
  return { envelope: decodeEnvelope(bytes.subarray(lineEnd + 1)), ...destination };
}

function parseDestination(line: string): Omit<OutboxMessage, "envelope"> | undefined {
  try {
    const { v: version, to, dueAt } = JSON.parse(line);
    const isValid = version === formatVersion && typeof (to ?? "") === "string" && Number.isFinite(dueAt ?? 0);
    return isValid ? { queue: to ? parseAddress(to) : undefined, dueAt: dueAt ?? undefined } : undefined;
  } catch {
    return undefined;
  }
}
