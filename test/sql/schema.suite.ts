import { describe, expect, test } from "vitest";
import { getEndpointQueue } from "#internal";
import type { DialectFixture } from "./dialects.ts";
import { matchTopologyMismatch, openLink, SchemaFixture } from "./schema-fixture.ts";

/** Tests the creation and validation of the tables, and recovery from their deletion. */
export function describeSchema(dialectFixture: DialectFixture, connectionString: string): void {
  describe("schema", { concurrent: true }, () => {
    test("replicas that start concurrently create the tables once", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      const links = await Promise.all(Array.from({ length: 6 }, () => openLink(schema.createTransport())));
      await Promise.all(links.map((link) => link.provision(getEndpointQueue("sales", "input"))));
      await Promise.all(links.map((link) => link.close()));
      const versions = await schema.query(`SELECT component, version FROM ${schema.qualifyName("versions")}`);
      expect(versions).toEqual([{ component: "transport", version: 1 }]);
      expect(await schema.countRows("queues")).toBe(1);
    });

    test("connecting fails, and changes nothing, if the tables have a newer version", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await (await openLink(schema.createTransport())).close();
      await schema.query(`UPDATE ${schema.qualifyName("versions")} SET version = 7`);
      await expect(openLink(schema.createTransport())).rejects.toMatchObject(
        matchTopologyMismatch(/at version 7.*version 1.*Upgrade/),
      );
      expect(await schema.countRows("versions", "version = 7")).toBe(1);
    });

    test("connecting fails, and changes nothing, if an unrelated table has one of Waybill's names", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await schema.query(dialectFixture.getCreateSchemaSql(schema.name));
      await schema.query(`CREATE TABLE ${schema.qualifyName("messages")} (unrelated int)`);
      await schema.query(`INSERT INTO ${schema.qualifyName("messages")} VALUES (1)`);
      await expect(openLink(schema.createTransport())).rejects.toMatchObject(matchTopologyMismatch(/waybill_messages/));
      expect(await schema.countRows("messages", "unrelated = 1")).toBe(1);
      await expect(schema.countRows("queues")).rejects.toMatchObject({ code: "no-such-destination" });
    });

    test("with provisioning disabled, connecting fails if the tables are missing, and does not create them", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await expect(openLink(schema.createTransport(), false)).rejects.toMatchObject(
        matchTopologyMismatch(/do not exist.*DDL/),
      );
      await expect(schema.countRows("versions")).rejects.toMatchObject({ code: "no-such-destination" });
    });

    test("the provisioning plan is idempotent and complete, even if names contain special characters", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString, ` o'b"r$body$ $1`);
      await schema.useTransport(async (fixture) => {
        const [Tick, recorder] = [fixture.createMessageClass("Ti'ck\\é"), fixture.createRecorder()];
        const [nameSuffix, topic] = ["o'neil\\", "'); DROP TABLE x; --/$1 @p1"];
        const plan = schema.createTransport().plan([
          {
            queue: getEndpointQueue(fixture.getEndpointName(nameSuffix), "input"),
            bindings: [{ type: fixture.getWireName("Ti'ck\\é"), pattern: topic }],
          },
          { queue: getEndpointQueue(fixture.getEndpointName(nameSuffix), "error"), bindings: [] },
          { queue: getEndpointQueue(fixture.getEndpointName(nameSuffix), "suspect"), bindings: [] },
        ]);
        for (let runIndex = 0; runIndex < 2; runIndex++) await schema.query(plan.join("\n"));
        expect([await schema.countRows("queues"), await schema.countRows("bindings")]).toEqual([3, 1]);
        const endpoint = await fixture.startEndpoint(nameSuffix, (config) =>
          config.disableProvisioning().subscribe(Tick, recorder.handler, { topic }),
        );
        await endpoint.publish(new Tick("planned"), { topic });
        await recorder.waitForExactLabels(["planned"]);
        expect([await schema.countRows("queues"), await schema.countRows("bindings")]).toEqual([3, 1]);
      });
    });

    test.for(["its queue", "the whole schema"])(
      "an endpoint logs a warning and recovers when %s is deleted",
      async (deletedObject) => {
        await using schema = new SchemaFixture(dialectFixture, connectionString);
        await schema.useTransport(async (fixture) => {
          const [Tick, recorder] = [fixture.createMessageClass("Tick"), fixture.createRecorder()];
          const endpoint = await fixture.startEndpoint("receiver", (config) =>
            config.subscribe(Tick, recorder.handler),
          );
          if (deletedObject === "its queue") await schema.query(`DELETE FROM ${schema.qualifyName("queues")}`);
          else
            await fixture.waitUntil("the schema is dropped", () =>
              schema.drop().then(
                () => true,
                () => false,
              ),
            );
          await fixture.waitUntil("a warning is logged", () => fixture.logger.warningCount > 0);
          await fixture.waitUntil("the binding is recreated", () => schema.countRows("bindings").catch(() => 0));
          await endpoint.publish(new Tick("after"));
          await recorder.waitForExactLabels(["after"]);
        });
      },
    );

    test("a failed message stays in its queue while inserts into the error queue fail", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await schema.useTransport(async (fixture) => {
        const Job = fixture.createMessageClass("Job");
        const endpoint = await fixture.startEndpoint("receiver", (config) => {
          config.route(Job, fixture.getEndpointName("receiver")).recoverability({ immediate: 0, delayed: 0 });
          config.handle(Job, () => Promise.reject(new Error("Handler failure.")));
        });
        const [errorQueue] = await schema.query(
          `SELECT id FROM ${schema.qualifyName("queues")} WHERE name LIKE '%.error'`,
        );
        const messagesTable = schema.qualifyName("messages");
        await schema.query(
          `ALTER TABLE ${messagesTable} ADD CONSTRAINT ${fixture.prefix} CHECK (queue_id <> ${errorQueue?.id})`,
        );
        await endpoint.send(new Job("failing"));
        await fixture.waitUntil("the move to the error queue has failed", () =>
          fixture.logger.formatRecentWarnings().includes("constraint"),
        );
        expect(await schema.countRows("messages")).toBe(1);
        await schema.query(`ALTER TABLE ${messagesTable} DROP CONSTRAINT ${fixture.prefix}`);
        await fixture.waitForFailedMessages(endpoint, 1);
      });
    });
  });
}
