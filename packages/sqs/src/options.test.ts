import { expect, test } from "vitest";
import type { SqsOptions } from "./options.ts";
import { SqsTransport } from "./transport.ts";

test.each([
  { prefix: "a.b" },
  { prefix: "p".repeat(41) },
  { lockMs: 0 },
  { lockMs: Number.NaN },
  { longPollMs: 20_001 },
  { region: "eu-west-1" },
])("the options %j throw an error that names the option", (options) =>
  expect(() => new SqsTransport(options as SqsOptions)).toThrow(Object.keys(options)[0]),
);
