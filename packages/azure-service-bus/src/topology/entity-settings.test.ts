import * as fc from "fast-check";
import { expect, test } from "vitest";
import { validateOptions } from "../options.ts";
import { getQueueSettings, parseDurationMs, validateEntity } from "./entity-settings.ts";

/** .NET's `TimeSpan.MaxValue`, which the service returns for an unset duration. */
const maxDuration = "P10675199DT2H48M5.4775807S";

test("parseDurationMs sums the days, hours, minutes and fractional seconds of a duration", async () => {
  const component = fc.nat(59);
  const property = fc.property(component, component, component, fc.nat(59_999), (days, hours, minutes, ms) => {
    expect(parseDurationMs(`P${days}DT${hours}H${minutes}M${ms / 1000}S`)).toBe(
      Date.UTC(1970, 0, 1 + days, hours, minutes, 0, ms),
    );
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

test.each([
  ["PT1M", 60_000],
  ["PT1M30S", 90_000],
  ["P14D", 14 * 86_400_000],
  [maxDuration, 922_337_203_685_478],
  [undefined, Infinity],
  ["P1Y", Infinity],
  ["invalid", Infinity],
])("parseDurationMs(%s) returns %d", (duration, expectedMs) => expect(parseDurationMs(duration)).toBe(expectedMs));

test("validateEntity treats the service's maximum duration as unset", () => {
  const actual = { autoDeleteOnIdle: maxDuration, defaultMessageTimeToLive: maxDuration };
  expect(() => validateEntity('queue "sales"', actual, {}, false)).not.toThrow();
});

test("queue settings express durations in seconds", () => {
  const connectionString = "Endpoint=sb://127.0.0.1:1;SharedAccessKeyName=policy;SharedAccessKey=key";
  const settings = validateOptions({ connectionString, lockMs: 90_500 });
  expect(getQueueSettings({ name: "sales", role: "instance" }, settings)).toMatchObject({
    lockDuration: "PT90.5S",
    autoDeleteOnIdle: "PT300S",
  });
});
