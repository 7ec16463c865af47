import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bodyToBuffer } from "#internal";
import { decodeMessage, encodeMessage } from "../../packages/azure-storage-queues/src/codec.ts";
import { arbitraryEnvelope, arbitraryString, propertyTestOptions } from "../cloud/arbitraries.ts";

function decodeText(messageText: string) {
  const now = new Date();
  const item = {
    messageId: "m",
    popReceipt: "r",
    dequeueCount: 1,
    insertedOn: now,
    expiresOn: now,
    nextVisibleOn: now,
  };
  const [envelope] = decodeMessage({ ...item, messageText }).envelopes;
  return envelope && { ...envelope, body: bodyToBuffer(envelope.body) };
}

test("every envelope encodes to XML-safe text, and decodes to an equal envelope", async () => {
  const property = fc.property(arbitraryEnvelope, (envelope) => {
    expect(encodeMessage(envelope)).toMatch(/^[A-Za-z0-9+/=]+$/);
    expect(decodeText(encodeMessage(envelope))).toEqual({ ...envelope, body: bodyToBuffer(envelope.body) });
  });
  await fc.assert(property, propertyTestOptions);
});

test("text in an unknown format decodes to an unreadable envelope whose body is the unchanged text", async () => {
  const property = fc.property(fc.oneof(arbitraryString, fc.base64String()), (text) => {
    expect(decodeText(text)).toMatchObject({ body: Buffer.from(text), details: { defect: expect.any(String) } });
  });
  await fc.assert(property, propertyTestOptions);
});
