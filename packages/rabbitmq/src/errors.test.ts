import { expect, test } from "vitest";
import { toWaybillError } from "./errors.ts";

test("a queue argument that the broker rejects is reported with code invalid-configuration", () => {
  const cause = Object.assign(new Error("PRECONDITION_FAILED - invalid arg 'x-consumer-timeout'"), { code: 406 });
  expect(toWaybillError(cause, "declare a queue").code).toBe("invalid-configuration");
});
