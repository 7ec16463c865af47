import { AssertionError } from "node:assert";
import { expect, test } from "vitest";
import type { Endpoint } from "waybill";
import { TransportFixture } from "#testing";
import { createMqTransport } from "../core/fixtures.ts";

async function expectRethrown(error: Error): Promise<void> {
  let endpoint: Endpoint | undefined;
  const result = TransportFixture.use(createMqTransport(), async (fixture) => {
    endpoint = await fixture.startEndpoint("receiver");
    fixture.logger.warn({}, "Example warning");
    throw error;
  });
  await expect(result).rejects.toBe(error);
  expect(endpoint?.health().status).toBe("stopped");
}

test.each([
  ["a failed assertion", new AssertionError({ message: "The test failed." })],
  ["a DOMException", new DOMException("The test failed.")],
])(
  "when the callback throws %s, the log is appended to its message and stack, and the endpoints are stopped",
  async (_, error) => {
    await expectRethrown(error);
    for (const text of [error.message, error.stack]) expect(text).toMatch(/The test failed.*Example warning/s);
  },
);

test("when the callback throws a frozen error, it is rethrown unchanged", () =>
  expectRethrown(Object.freeze(new Error("The test failed."))));
