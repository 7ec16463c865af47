import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { durabilityReport, EndpointConfiguration, Express } from "waybill";
import { PostgresTransport } from "waybill/postgres";
import { SqlServerTransport } from "waybill/sqlserver";

describe.for([
  [PostgresTransport, "postgres://user:hunter2@127.0.0.1/shop", "host=127.0.0.1 password=hunter2"],
  [SqlServerTransport, "Server=127.0.0.1;User Id=sa;Password=hunter2", "Password=hunter2"],
] as const)("transport options %#", ([Transport, connectionString, malformedString]) => {
  test.for<[string, object, RegExp]>([
    ["a missing connectionString and pool", { connectionString: undefined }, /either a connectionString or a pool/],
    ["a connectionString together with a pool", { pool: { connect() {} } }, /not both/],
    ["a pool of the wrong type", { connectionString: undefined, pool: { connect() {} } }, /is not an? (pg|mssql)\./],
    ["a connectionString in another format", { connectionString: malformedString }, /Use the format/],
    ["a malformed URL", { connectionString: "postgres://user:hunter2#@127.0.0.1:port/" }, /Use the format/],
    ["an empty schema", { schema: "" }, /^Invalid schema/],
    ["a schema that the server would truncate", { schema: "é".repeat(65) }, /^Invalid schema/],
    ["a schema with a NUL", { schema: "a\0b" }, /^Invalid schema/],
    ["a misspelled option", { lockms: 1 }, /has no option "lockms"/],
    [
      "a string for a boolean option",
      { listen: "false" },
      /listen of PostgresTransport must be|SqlServerTransport has no option/,
    ],
    ["a lockMs of 0", { lockMs: 0 }, /lockMs/],
    ["a maxPollMs of NaN", { maxPollMs: Number.NaN }, /maxPollMs/],
  ])("%s is rejected with an error that omits the password", async ([, overrides, messagePattern]) => {
    const error = await (async () => new Transport({ connectionString, ...overrides }))().catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "invalid-configuration", message: expect.stringMatching(messagePattern) });
    expect(inspect(error)).not.toContain("hunter2");
  });

  test("the durability report shows that express delivery is ignored", () => {
    class Tick {}
    class Order {}
    Express(Tick);
    const config = new EndpointConfiguration("sales").useTransport(new Transport({ connectionString }));
    const { messages } = durabilityReport(config.route(Order, "sales").route(Tick, "sales"));
    expect(messages).toMatchObject([
      { type: "Order", durability: "durable", ignored: false, survivesCrash: true },
      { type: "Tick", durability: "express", ignored: true, survivesCrash: true },
    ]);
  });

  test("inspecting the transport does not reveal the password", () => {
    const transport = new Transport({ connectionString });
    expect(inspect(transport, { showHidden: true, depth: null })).not.toContain("hunter2");
  });
});
