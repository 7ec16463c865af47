import { type Delivery, decodeHead, type Envelope, encodeHead, type Outgoing, type Queue, rawEnvelope } from "waybill";
import { toAsciiJson } from "../common/text-encoding.ts";
import type { InsertBatch, InsertRow, MessageRow, Receipt } from "./statements.ts";

export interface SqlDelivery extends Delivery, Receipt {}

/** Creates one row for each message and destination queue. A message with no destination is omitted. */
export function encodeBatch(
  batch: readonly Outgoing[],
  getQueueIds: (envelope: Envelope) => Iterable<string>,
): InsertBatch {
  const headers = batch.map(({ envelope }) => toAsciiJson(encodeHead(envelope)));
  let totalBytes = 0;
  for (const [index, { envelope }] of batch.entries()) {
    totalBytes += (headers[index] as string).length + Buffer.byteLength(envelope.body);
  }
  const payload = Buffer.allocUnsafe(totalBytes);
  const rows: InsertRow[] = [];
  let offset = 0;
  for (const [index, { envelope, delayMs }] of batch.entries()) {
    const startPosition = offset + 1;
    const headerBytes = payload.write(headers[index] as string, offset, "latin1");
    const bodyBytes = writeBody(payload, envelope, offset + headerBytes);
    const previousRowCount = rows.length;
    for (const queueId of getQueueIds(envelope)) rows.push({ queueId, delayMs, startPosition, headerBytes, bodyBytes });
    if (rows.length > previousRowCount) offset += headerBytes + bodyBytes;
  }
  const queueIds = [...new Set(rows.map((row) => row.queueId))];
  const minDelayMs = rows.reduce((min, { delayMs }) => Math.min(min, delayMs), Number.POSITIVE_INFINITY);
  return { queueIds, minDelayMs, payload: payload.subarray(0, offset), rows };
}

function writeBody(target: Buffer, { body }: Envelope, offset: number): number {
  if (typeof body === "string") return target.write(body, offset);
  target.set(body, offset);
  return body.byteLength;
}

/** Returns the deliveries in queue order. Neither database guarantees the order of the rows that an UPDATE returns. */
export function decodeRows(queue: Queue, rows: readonly MessageRow[]): SqlDelivery[] {
  const isExternal = queue.role === "external";
  const deliveries = rows.map(({ id, due_ms, claims, lapsed, head, body }) => ({
    envelopes: [isExternal ? rawEnvelope(body, String(id)) : decodeHead(head, body)],
    redelivered: lapsed,
    bytes: head.length + body.length,
    properties: isExternal ? { head } : undefined,
    dueMs: Number(due_ms),
    id: Number(id),
    claimCount: Number(claims),
  }));
  return deliveries.sort((left, right) => left.dueMs - right.dueMs || left.id - right.id);
}
