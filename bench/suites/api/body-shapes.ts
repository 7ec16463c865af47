import { createOrderFactory } from "../../harness/index.ts";
import type { Scenario } from "./benchmark-fixture.ts";

class Invoice {
  n = 0;
}

/** `rich` is `nested` with values that JSON cannot represent: dates, bigints and sets. */
export type BodyShape = "flat" | "nested" | "rich";

/** The line serializes to about 100 bytes, or 140 bytes if `isRich`. */
function createInvoiceLine(index: number, isRich: boolean): object {
  const date = new Date(1_800_000_000_000 + index * 1000);
  const price = { cents: isRich ? BigInt(1250 + index) : 1250 + index };
  return {
    sku: `BOLT-${index}`,
    price,
    at: isRich ? date : date.toISOString(),
    tags: isRich ? new Set(["eu"]) : ["eu"],
  };
}

function createBody(shape: BodyShape, bodyBytes: number): object {
  if (shape === "flat") return { ...createOrderFactory(bodyBytes)(0) };
  const lineCount = Math.max(1, Math.floor(bodyBytes / JSON.stringify(createInvoiceLine(1000, false)).length));
  return { lines: Array.from({ length: lineCount }, (_, index) => createInvoiceLine(index, shape === "rich")) };
}

/** Measures `JSON.stringify` plus `JSON.parse`, which is the lower bound for any JSON-based serializer. */
function measureJsonRoundTripUs(body: object): number {
  const startedAt = performance.now();
  let iterationCount = 0;
  for (; performance.now() - startedAt < 50; iterationCount++) JSON.parse(JSON.stringify(body));
  return ((performance.now() - startedAt) * 1000) / iterationCount;
}

export function createBodyScenario(shape: BodyShape, bodyBytes: number): Scenario {
  return async (fixture) => {
    const body = createBody(shape, bodyBytes);
    // At most 8 MiB is in flight, and a run sends at most 512 MiB.
    const load = { senderCount: Math.min(1000, 2 ** 23 / bodyBytes), maxCount: Math.min(300_000, 2 ** 28 / bodyBytes) };
    const metrics = await fixture.measureThroughput(load, async (onReceived) => {
      const endpoint = await fixture.startEndpoint((config) =>
        config.route(Invoice, fixture.run.name).handle(Invoice, (invoice) => onReceived(invoice.n)),
      );
      return (sequence) => endpoint.send(Object.assign(new Invoice(), body, { n: sequence }));
    });
    return { ...metrics, jsonUs: measureJsonRoundTripUs(createBody(shape === "rich" ? "nested" : shape, bodyBytes)) };
  };
}
