import { expect, test } from "vitest";
import { toWaybillError } from "./errors.ts";

test.each([
  [
    { name: "AWS.SimpleQueueService.NonExistentQueue", $metadata: { httpStatusCode: 400 } },
    "no-such-destination",
    false,
  ],
  [{ name: "OverLimit", $metadata: { httpStatusCode: 403 } }, "throttled", false],
  [
    { name: "InvalidSignatureException", $metadata: { httpStatusCode: 403, clockSkewCorrected: true } },
    "unavailable",
    false,
  ],
  [{ name: "Unknown", $metadata: { httpStatusCode: 404 } }, "refused", false],
  [{ name: "CredentialsProviderError" }, "unavailable", false],
  [{ name: "InternalError", $metadata: { httpStatusCode: 500 } }, "unavailable", true],
  [{ code: "ECONNREFUSED", $metadata: { attempts: 3 } }, "unavailable", true],
  [{ code: "ECONNRESET" }, "unavailable", true],
  [{ code: "ECONNREFUSED" }, "unavailable", false],
])("the SDK error %j converts to code %s with outcomeUnknown %s", (fields, code, outcomeUnknown) => {
  expect(toWaybillError(Object.assign(new Error("x"), fields), "send")).toMatchObject({ code, outcomeUnknown });
});
