import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { Endpoint, EndpointConfiguration } from "waybill";
import { createSqliteTransport } from "../../examples/sqlite-transport.ts";
import { describeConformance } from "../support/describe-conformance.ts";
import { createTempDirectory } from "../support/temp-directory.ts";

const tempDirectory = await createTempDirectory("sqlite");
afterAll(() => tempDirectory.remove());
const createDatabasePath = () => join(tempDirectory.path, `${randomUUID()}.db`);

const lockMs = 2000;
describeConformance(() => createSqliteTransport(createDatabasePath(), { lockMs }), { lockMs });

class OrderPlaced {}

test("startup fails if the directory of the database file does not exist", async () => {
  const config = new EndpointConfiguration("sales").useTransport(
    createSqliteTransport(join(tempDirectory.path, "missing", "queues.db")),
  );
  await expect(Endpoint.start(config)).rejects.toThrow(/unable to open/);
});

test("without provisioning, a missing database file fails startup and is not created", async () => {
  const databasePath = createDatabasePath();
  const config = new EndpointConfiguration("sales")
    .useTransport(createSqliteTransport(databasePath))
    .disableProvisioning();
  await expect(Endpoint.start(config)).rejects.toThrow(/is missing/);
  expect(existsSync(databasePath)).toBe(false);
});

// A concurrent writer blocks the transport's BEGIN, and a concurrent reader blocks its COMMIT.
test.for(["BEGIN IMMEDIATE", "BEGIN; SELECT * FROM queues"])(
  "a publish that is blocked by a concurrent %j is retried, and its message is stored once",
  async (blockingSql) => {
    const databasePath = createDatabasePath();
    using otherConnection = new DatabaseSync(databasePath);
    const transport = createSqliteTransport(databasePath);
    const errors: unknown[] = [];
    const connect: typeof transport.connect = async (context) => {
      const link = await transport.connect(context);
      return {
        ...link,
        publish(batch, signal) {
          if (errors.length === 0) otherConnection.exec(blockingSql);
          return link.publish(batch, signal).catch((error) => {
            errors.push(error);
            otherConnection.exec("ROLLBACK");
            throw error;
          });
        },
      };
    };
    const config = new EndpointConfiguration("sales").useTransport({ ...transport, connect });
    const endpoint = await Endpoint.start(config.subscribe(OrderPlaced, () => {}));
    onTestFinished(() => endpoint.stop());

    await endpoint.publish(new OrderPlaced());

    expect(errors).toMatchObject([{ message: "database is locked" }]);
    await expect.poll(() => endpoint.health().counts.handled, { timeout: 30_000 }).toBe(1);
    expect(otherConnection.prepare("SELECT seq FROM sqlite_sequence").get()).toEqual({ seq: 1 });
  },
);
