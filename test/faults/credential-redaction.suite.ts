import { inspect } from "node:util";
import { expect, type TestContext, test } from "vitest";
import { withTimeout } from "#internal";
import { TransportFixture } from "#testing";
import type { FaultTarget } from "./fault-target.ts";

/** Matches the password of a URL, or the value of a key such as `Password`, `AccountKey` or `SharedAccessKey`. */
const passwordPattern = /(?<=:\/\/[^:@/;]*:)[^@/;]+(?=@)|(?<=(?:password|pwd|accountkey|accesskey)=)[^;&]+/i;

/** Alphanumeric, with a length that is a multiple of four, so that it is valid in a URL and as Base64. */
const wrongPassword = "Wr0ngPassw0rdThatMustBeRedacted0";

function replacePassword(connectionString: string, { skip }: TestContext): string {
  if (!passwordPattern.test(connectionString)) skip("This broker's connection string contains no password.");
  return connectionString.replace(passwordPattern, wrongPassword);
}

function expectNoPassword(...values: unknown[]): void {
  const inspectOptions = { depth: 12, maxArrayLength: null, maxStringLength: null };
  expect(inspect(values, inspectOptions).includes(wrongPassword), "the output contains the password").toBe(false);
}

export function defineCredentialRedactionTests(target: FaultTarget): void {
  test("a wrong password fails startup within 20 s, and appears in no error, log entry or report", async (context) => {
    const transport = await target.createTransport(replacePassword(target.broker.connectionString, context));
    const error = await TransportFixture.use(await target.createTransport(), async (fixture) => {
      const startPromise = fixture.startEndpoint("receiver", undefined, transport).then(
        (endpoint) => expectNoPassword(endpoint.health(), endpoint.durabilityReport()),
        (error) => error,
      );
      const error = await withTimeout(startPromise, 20_000, "Starting the endpoint");
      expectNoPassword(error, fixture.logger.entries);
      return error;
    });
    context.skip(error === undefined, "This broker accepts any password.");
    expect(error).toMatchObject({ code: "access-denied" });
  });

  test("an unreachable broker fails startup, and the password appears in no error or log entry", async (context) => {
    const proxy = await target.startProxy(context);
    proxy.disconnect();
    const transport = await target.createTransport(replacePassword(proxy.connectionString, context));
    await TransportFixture.use(await target.createTransport(), async (fixture) => {
      const error = await fixture.startEndpoint("receiver", undefined, transport).catch((error) => error);
      expect(error).toMatchObject({ code: expect.stringMatching(/^(unavailable|timeout)$/) });
      expectNoPassword(error, fixture.logger.entries);
    });
  });
}
