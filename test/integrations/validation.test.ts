import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { Message } from "waybill";
import { z } from "zod";
import { createSalesConfig, createTestHarness } from "../core/fixtures.ts";

const schemas = {
  zod: z.object({ lines: z.array(z.object({ count: z.number().positive() })), currency: z.string().default("EUR") }),
  "asynchronous zod": z.object({
    lines: z.array(z.object({ count: z.number().refine(async (count) => count > 0) })),
    currency: z.string().default("EUR"),
  }),
  valibot: v.object({
    lines: v.array(v.object({ count: v.pipe(v.number(), v.minValue(1)) })),
    currency: v.optional(v.string(), "EUR"),
  }),
};

describe.each(Object.entries(schemas))("validation with %s", (_, schema) => {
  const upgrade = (body, wireName) => (wireName === "OldOrder" ? { lines: [{ count: body.count }] } : body);
  @Message("Order", { schema, aliases: ["OldOrder"], upgrade })
  class Order {
    constructor(readonly lines) {}
  }
  class OldOrder {
    constructor(readonly count) {}
  }
  const startSalesEndpoint = async () => {
    const harness = createTestHarness();
    return { harness, endpoint: await harness.start(createSalesConfig().handle(Order, () => {})) };
  };

  test("sending an invalid message rejects with an error that names the invalid field", async () => {
    const { endpoint } = await startSalesEndpoint();
    await expect(endpoint.send(new Order([{ count: 1 }, { count: 0 }]), { to: "sales" })).rejects.toThrow(
      /lines\.1\.count/,
    );
  });

  test("the handler receives the schema's output for the upgraded message", async () => {
    const { harness, endpoint } = await startSalesEndpoint();
    await endpoint.send(new OldOrder(2), { to: "sales" });
    await harness.idle();
    expect(harness.handled(Order)).toEqual([{ lines: [{ count: 2 }], currency: "EUR" }]);
  });

  test("a subclass is validated with its base class's schema, and retains its additional fields", async () => {
    class RushOrder extends Order {
      shippingMethod = "overnight";
    }
    const harness = createTestHarness();
    const endpoint = await harness.start(
      createSalesConfig()
        .route(RushOrder, "sales")
        .handle(Order, () => {}),
    );
    await expect(endpoint.send(new RushOrder([{ count: 0 }]))).rejects.toThrow(/lines\.0\.count/);
    await endpoint.send(new RushOrder([{ count: 1 }]));
    await harness.idle();
    expect(harness.handled(RushOrder)).toEqual([
      { lines: [{ count: 1 }], currency: "EUR", shippingMethod: "overnight" },
    ]);
  });

  test("mutating the headers after calling send does not affect the message", async () => {
    const harness = createTestHarness();
    const receivedTenants: string[] = [];
    const endpoint = await harness.start(
      createSalesConfig().handle(Order, (_, { headers }) => receivedTenants.push(headers.tenant)),
    );
    const options = { to: "sales", headers: { tenant: "north" } };
    const sendPromise = endpoint.send(new Order([]), options);
    options.headers.tenant = "south";
    await sendPromise;
    await harness.idle();
    expect(receivedTenants).toEqual(["north"]);
  });

  test("an invalid incoming message is moved to the error queue without retries", async () => {
    const { harness, endpoint } = await startSalesEndpoint();
    await endpoint.send(new OldOrder(-1), { to: "sales" });
    await harness.idle();
    expect(await endpoint.failedMessages.list()).toMatchObject([
      {
        attempts: 1,
        body: '{"count":-1}',
        error: { code: "invalid-message", message: expect.stringContaining("lines.0.count") },
      },
    ]);
  });
});
