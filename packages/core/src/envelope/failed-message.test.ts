import * as fc from "fast-check";
import { expect, test } from "vitest";
import { propertyTestOptions } from "../common/property-test.fixture.ts";
import { arbitraryString } from "./envelope.fixture.ts";
import { createFailureDetails } from "./failed-message.ts";

test("the failure details of any error are truncated to maxBytes", async () => {
  await fc.assert(
    fc.property(arbitraryString, fc.nat(3000), fc.integer({ min: 600, max: 3500 }), (text, repeatCount, maxBytes) => {
      const failure = createFailureDetails(new Error(text.repeat(repeatCount)), Date.now(), maxBytes);
      expect(Buffer.byteLength(JSON.stringify(failure))).toBeLessThanOrEqual(maxBytes);
    }),
    propertyTestOptions,
  );
});
