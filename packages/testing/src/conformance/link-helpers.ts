import assert from "node:assert/strict";
import type { Envelope, Link, MessageBody, Outgoing, Queue } from "waybill";
import { estimateEnvelopeSize } from "#internal";

export function createEnvelope(id: string, type: string, body: MessageBody): Envelope {
  return { id, type, durability: "durable", sentAt: 1_700_000_000_000, replyTo: undefined, details: undefined, body };
}

export function toOutgoing(envelope: Envelope): Outgoing {
  return { envelope, bytes: estimateEnvelopeSize(envelope), delayMs: 0, ttlMs: undefined, packable: false };
}

/** Sends directly through `link`, one envelope per call, so that no batch limit is exceeded. */
export async function sendEnvelopes(link: Link, queue: Queue, envelopes: readonly Envelope[]): Promise<void> {
  for (const envelope of envelopes) {
    assert.deepEqual([...(await link.send(queue, [toOutgoing(envelope)], new AbortController().signal))], []);
  }
}

/** Returns the envelopes that are waiting in `queue`, without removing them. */
export async function peekEnvelopes(link: Link, queue: Queue): Promise<Envelope[]> {
  const envelopes: Envelope[] = [];
  const scan = await link.scan(queue, "look");
  try {
    for (let page = await scan.next(); page.length > 0; page = await scan.next()) {
      envelopes.push(...page.flatMap((delivery) => delivery.envelopes));
    }
  } finally {
    await scan.close();
  }
  return envelopes;
}
