import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Envelope } from "waybill";
import { bodyToBuffer, estimateEnvelopeSize } from "#internal";
import { decodeMessage, encodeMessage } from "../../packages/sqs/src/codec.ts";
import { findSqsViolation } from "../brokers/sqs-limits.ts";
import { arbitraryEnvelope, propertyTestOptions } from "../cloud/arbitraries.ts";

const withBufferBody = (envelope: Envelope | undefined) =>
  envelope && { ...envelope, body: bodyToBuffer(envelope.body) };

test("every envelope encodes to a valid SQS message within its estimated size, and decodes to an equal envelope", async () => {
  const property = fc.property(arbitraryEnvelope, (envelope) => {
    const { messageBody, attributes } = encodeMessage(envelope);
    expect(
      findSqsViolation("SendMessage", { MessageBody: messageBody, MessageAttributes: attributes }),
    ).toBeUndefined();
    expect(Buffer.byteLength(`${messageBody}waybillString${attributes.waybill?.StringValue}`)).toBeLessThanOrEqual(
      (estimateEnvelopeSize(envelope) * 4) / 3 + 25,
    );
    expect(withBufferBody(decodeMessage({ Body: messageBody, MessageAttributes: attributes }).envelopes[0])).toEqual(
      withBufferBody(envelope),
    );
  });
  await fc.assert(property, propertyTestOptions);
});
