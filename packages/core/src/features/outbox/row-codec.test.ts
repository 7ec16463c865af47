import * as fc from "fast-check";
import { expect, test } from "vitest";
import { propertyTestOptions } from "../../common/property-test.fixture.ts";
import { RowWriter, readRow } from "./row-codec.ts";

test("an outbox row decodes to the message from which it was encoded", async () => {
  const arbitraryString = fc.string({ unit: "binary", minLength: 1 });
  const arbitraryMessage = fc.record({
    envelope: fc.record({
      id: arbitraryString,
      type: arbitraryString,
      durability: fc.constantFrom("durable" as const, "express" as const),
      sentAt: fc.nat(),
      replyTo: fc.option(arbitraryString, { nil: undefined }),
      details: fc.option(fc.record({ topic: arbitraryString, expiresAt: fc.nat() }), { nil: undefined }),
      body: fc.json(),
    }),
    queue: fc.option(fc.record({ name: arbitraryString, role: fc.constant("input" as const) }), { nil: undefined }),
    dueAt: fc.option(fc.nat(), { nil: undefined }),
  });
  const writer = new RowWriter();
  const property = fc.property(arbitraryMessage, (message) => {
    const decoded = readRow(writer.write(message).content);
    expect({ ...decoded, envelope: { ...decoded.envelope, body: String(decoded.envelope.body) } }).toEqual(message);
  });
  await fc.assert(property, propertyTestOptions);
});

test("arbitrary bytes decode to an envelope with a decode error", async () => {
  const property = fc.property(fc.uint8Array(), (bytes) => {
    expect(readRow(bytes).envelope.details?.defect).toMatch(/not in format version 1/);
  });
  await fc.assert(property, propertyTestOptions);
});
