import { inspect } from "node:util";
import { expect, test } from "vitest";
import { getEndpointQueue } from "#internal";
import { RabbitMqTransport } from "./transport.ts";

const url = "amqp://user:s3cret@127.0.0.1";

test("inspecting or serializing a transport does not reveal the password", () => {
  const transport = new RabbitMqTransport({ url });
  expect(inspect(transport, { depth: 9, showHidden: true }) + JSON.stringify(transport)).not.toContain("s3cret");
});

test("the provisioning plan lists an endpoint's queues and bindings without a connection", () => {
  const bindings = [{ type: "OrderPlaced", pattern: "eu/#" }];
  const topology = (["input", "express"] as const).map((role) => ({
    queue: getEndpointQueue("sales", role),
    bindings,
  }));
  const plan = new RabbitMqTransport({ url }).plan(topology).join("\n");
  expect(plan).toMatch(/^declare durable queue "sales" with .*"quorum".*"x-delivery-limit":-1/m);
  expect(plan).toMatch(/^declare durable queue "sales.express" with .*"classic"/m);
  expect(plan).toMatch(/^bind queue "sales" to exchange "waybill.v1.events" with key "d\.\w{16}\.eu\.#"$/m);
  expect(plan).toMatch(/^bind queue "sales.express" to exchange "waybill.v1.events" with key "x\.\w{16}\.eu\.#"$/m);
});
