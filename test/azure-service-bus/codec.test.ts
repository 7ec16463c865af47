import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Envelope } from "waybill";
import { bodyToBuffer } from "#internal";
import { createEnvelope, toOutgoing } from "#testing";
import { decodeMessage, encodeMessage } from "../../packages/azure-service-bus/src/codec.ts";
import { propertyTestOptions } from "../cloud/arbitraries.ts";
import { quotas } from "../emulators/service-bus/quotas.ts";

const arbitraryText = fc.string({ unit: "binary", maxLength: 30 });

test("every envelope round-trips unchanged, with the header property within the size limit", async () => {
  const arbitraryHeader = fc.oneof(
    arbitraryText,
    fc.integer({ min: 5000, max: 12_000 }).map((length) => '"é'.repeat(length)),
  );
  const property = fc.property(
    arbitraryText,
    arbitraryText,
    fc.uint8Array(),
    arbitraryHeader,
    (id, type, body, note) => {
      const envelope: Envelope = { ...createEnvelope(id, type, bodyToBuffer(body)), details: { headers: { note } } };
      const message = encodeMessage(toOutgoing(envelope));
      expect(String(message.applicationProperties?.waybill).length * 2).toBeLessThan(quotas.propertyBytes);
      expect(decodeMessage(message as ServiceBusReceivedMessage, "input").envelopes).toEqual([envelope]);
    },
  );
  await fc.assert(property, propertyTestOptions);
});
