import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { PostgresTransport } from "waybill/postgres";
import { getEndpointQueue } from "#internal";
import { createEnvelope, createNumberedLabels, sendEnvelopes, TransportFixture, toOutgoing } from "#testing";
import { createVacuumStatements } from "../../packages/sql/src/postgres/transport/vacuum-scheduler.ts";
import { postgres } from "./dialects.ts";
import { addConnectionParameters, createInsertTrigger } from "./postgres-helpers.ts";
import { createQueueWithMessages, openLink, SchemaFixture } from "./schema-fixture.ts";

const { Pool } = createRequire(import.meta.url)("pg");

/** Creates a login role with the name of `schema` and no privileges. The role is dropped on disposal. */
async function createRole(schema: SchemaFixture) {
  const { name } = schema;
  const url = Object.assign(new URL(schema.options.connectionString), { username: name, password: "limited" });
  await schema.query(`CREATE ROLE ${name} LOGIN PASSWORD 'limited'`);
  return {
    connectionString: url.href,
    createTablesAndGrantAccess: () =>
      schema.query(`${schema.createTransport().plan([]).join("\n")}
        GRANT USAGE ON SCHEMA ${name} TO ${name};
        GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ${name} TO ${name}`),
    async [Symbol.asyncDispose]() {
      await schema.query(`DROP OWNED BY ${name}; DROP ROLE ${name}`);
    },
  };
}

/** Calls `callback` while an endpoint's handler for the message "before" is waiting for `latch`. */
async function runWithBlockedHandler(connectionString: string, callback): Promise<void> {
  await using schema = new SchemaFixture(postgres, connectionString);
  const fromEndpointSessions = `FROM pg_stat_activity WHERE application_name = '${schema.name}'`;
  await schema.useTransport(
    async (fixture) => {
      const [Job, recorder, latch] = [
        fixture.createMessageClass("Job"),
        fixture.createRecorder(),
        fixture.createLatch(),
      ];
      const endpoint = await fixture.startEndpoint("receiver", (config) =>
        config.route(Job, fixture.getEndpointName("receiver")).handle(Job, (job, context) => {
          recorder.handler(job, context);
          return latch.promise;
        }),
      );
      const sendJob = (label: string) => endpoint.send(new Job(label));
      await sendJob("before");
      await recorder.waitForLabels(["before"]);
      await callback({ schema, fixture, fromEndpointSessions, latch, recorder, sendJob });
    },
    { connectionString: addConnectionParameters(connectionString, { application_name: schema.name }) },
  );
}

export function describePostgres(connectionString: string): void {
  describe("PostgreSQL transport", { concurrent: true }, () => {
    test("a send from another link wakes a receiver, including after the LISTEN connection was terminated", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      const application_name = schema.name;
      const fromListenerSessions = `FROM pg_stat_activity WHERE application_name = '${application_name}' AND query LIKE 'LISTEN%'`;
      await schema.useTransport(async (fixture) => {
        const [senderLink, queue] = await createQueueWithMessages(fixture, []);
        const link = await openLink(
          schema.createTransport({ connectionString: addConnectionParameters(connectionString, { application_name }) }),
        );
        const wakeDelays: (number | undefined)[] = [];
        const receiver = await link.open(queue, { prefetch: 1, wake: (wakeDelayMs) => wakeDelays.push(wakeDelayMs) });
        for (const delayMs of [700_000, 600_000]) {
          await fixture.waitUntil("the LISTEN connection is ready", async () => {
            await receiver.receive(1, new AbortController().signal);
            return (await schema.query(`SELECT ${fromListenerSessions} AND state = 'idle'`)).length === 1;
          });
          await senderLink.send(
            queue,
            [{ ...toOutgoing(createEnvelope("id", "Raw", "{}")), delayMs }],
            new AbortController().signal,
          );
          await fixture.waitUntil("the receiver is woken", () => wakeDelays.includes(delayMs));
          await schema.query(`SELECT pg_terminate_backend(pid) ${fromListenerSessions}`);
          await fixture.waitUntil(
            "the LISTEN connection is closed",
            async () => (await schema.query(`SELECT ${fromListenerSessions}`)).length === 0,
          );
        }
        await link.close();
      });
    });

    test("with listen disabled, immediate and delayed messages are received by polling", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      await TransportFixture.use(new PostgresTransport({ ...schema.options, listen: false }), async (fixture) => {
        const [Job, recorder] = [fixture.createMessageClass("Job"), fixture.createRecorder()];
        await fixture.startEndpoint("receiver", (config) => config.handle(Job, recorder.handler));
        const sender = await fixture.startSender(Job);
        await Promise.all([sender.send(new Job("now")), sender.send(new Job("later"), { delayMs: 300 })]);
        await recorder.waitForExactLabels(["now", "later"]);
      });
    });

    test("an endpoint has no open transaction while a handler is running", () =>
      runWithBlockedHandler(connectionString, async ({ schema, fixture, fromEndpointSessions, latch }) => {
        await fixture.waitUntil("no transaction is open", async () => {
          return (await schema.query(`SELECT ${fromEndpointSessions} AND xact_start IS NOT NULL`)).length === 0;
        });
        latch.resolve();
      }));

    test("an endpoint continues processing after all of its connections are terminated", () =>
      runWithBlockedHandler(connectionString, async (scenario) => {
        const { schema, fixture, fromEndpointSessions, latch, recorder, sendJob } = scenario;
        const terminatedSessions = await schema.query(`SELECT pg_terminate_backend(pid) ${fromEndpointSessions}`);
        expect(terminatedSessions.length).toBeGreaterThan(1);
        await fixture.waitUntil("a warning is logged", () => fixture.logger.warningCount > 0);
        latch.resolve();
        await sendJob("after");
        await recorder.waitForLabels(["before", "after"]);
        await fixture.waitUntil(
          "all messages are acknowledged",
          async () => (await schema.countRows("messages")) === 0,
        );
      }));

    test("a user-provided pool of size 1 serves two endpoints, and stays open after they stop", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      const { hostname: host, port, username: user, password, pathname } = new URL(connectionString);
      const pool = new Pool({ host, port, user, password, database: pathname.slice(1), max: 1 });
      await TransportFixture.use(new PostgresTransport({ pool, schema: schema.name }), async (fixture) => {
        const [Job, recorder] = [fixture.createMessageClass("Job"), fixture.createRecorder()];
        await fixture.startEndpoint("receiver", (config) => config.handle(Job, recorder.handler));
        const sender = await fixture.startSender(Job);
        await Promise.all(createNumberedLabels(50).map((label) => sender.send(new Job(label))));
        await recorder.waitForExactLabels(createNumberedLabels(50));
        expect(fixture.logger.formatRecentWarnings()).toBe("");
      });
      expect((await pool.query("SELECT 1 AS value")).rows).toEqual([{ value: 1 }]);
      expect(pool.listenerCount("error")).toBe(0);
      await pool.end();
    });

    test("a role without DDL privileges cannot create the tables", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      await using role = await createRole(schema);
      const transport = schema.createTransport({ connectionString: role.connectionString });
      await expect(openLink(transport)).rejects.toMatchObject({ code: "access-denied" });
    });

    test("a role with only the documented privileges can run an endpoint", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      await using role = await createRole(schema);
      await role.createTablesAndGrantAccess();
      await schema.useTransport(
        async (fixture) => {
          const [Tick, recorder] = [fixture.createMessageClass("Tick"), fixture.createRecorder()];
          const endpoint = await fixture.startEndpoint("receiver", (config) =>
            config.subscribe(Tick, recorder.handler).subscribe(Tick, recorder.handler, { durable: false }),
          );
          await endpoint.publish(new Tick("granted"));
          await recorder.waitForExactLabels(["granted", "granted"]);
        },
        { connectionString: role.connectionString },
      );
    });

    test("the vacuum privilege check passes for the table owner, but not for a role with the documented privileges", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      await using role = await createRole(schema);
      await role.createTablesAndGrantAccess();
      const { privilegeCheck } = createVacuumStatements(schema.name);
      const canVacuum = async (roleConnectionString: string) => {
        const database = postgres.createDatabase(roleConnectionString);
        return (await database.query(privilegeCheck).finally(() => database.close())).length > 0;
      };
      expect([await canVacuum(connectionString), await canVacuum(role.connectionString)]).toEqual([true, false]);
    });

    test.for(["deadlock_detected", "read_only_sql_transaction"])(
      "a send that fails with %s is retried",
      async (conditionName) => {
        await using schema = new SchemaFixture(postgres, connectionString);
        await schema.useTransport(async (fixture) => {
          const [Job, recorder] = [fixture.createMessageClass("Job"), fixture.createRecorder()];
          await fixture.startEndpoint("receiver", (config) => config.handle(Job, recorder.handler));
          await schema.query(`CREATE SEQUENCE ${schema.qualifyName("attempts")}`);
          await createInsertTrigger(
            schema,
            `IF nextval('${schema.qualifyName("attempts")}') < 3 THEN RAISE ${conditionName}; END IF`,
          );
          await (await fixture.startSender(Job)).send(new Job("third attempt"));
          await recorder.waitForExactLabels(["third attempt"]);
        });
      },
    );

    test("when the disk is full, sends are rejected with the server's error message and receiving continues", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      await schema.useTransport(async (fixture) => {
        const [Job, recorder] = [fixture.createMessageClass("Job"), fixture.createRecorder()];
        const startReceiver = () => fixture.startEndpoint("receiver", (config) => config.handle(Job, recorder.handler));
        await (await startReceiver()).stop();
        const sender = await fixture.startEndpoint("sender", (config) =>
          config.sendOnly().route(Job, fixture.getEndpointName("receiver")).timeouts({ sendMs: 4000 }),
        );
        await sender.send(new Job("stored"));
        await createInsertTrigger(schema, "RAISE disk_full USING MESSAGE = 'No space left on device'");
        const expectedError = { code: "throttled", message: expect.stringContaining("No space left") };
        await Promise.all([
          expect(sender.send(new Job("rejected"))).rejects.toMatchObject(expectedError),
          startReceiver(),
        ]);
        await recorder.waitForExactLabels(["stored"]);
      });
    });

    test("aborting a send after a deadlock does not close the connection that it has released to the pool", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      const pool = new Pool({ connectionString, max: 1 });
      await TransportFixture.use(new PostgresTransport({ pool, schema: schema.name }), async (fixture) => {
        const [link, queue] = await createQueueWithMessages(fixture, []);
        await createInsertTrigger(schema, "RAISE deadlock_detected");
        const controller = new AbortController();
        const sendPromise = link.send(queue, [toOutgoing(createEnvelope("id", "Raw", "{}"))], controller.signal);
        const otherClient = await pool.connect();
        controller.abort();
        expect((await sendPromise).get(0)).toMatchObject({ code: "timeout" });
        const { rows } = await otherClient.query("SELECT 1 AS value").finally(() => otherClient.release());
        expect(rows).toEqual([{ value: 1 }]);
      }).finally(() => pool.end());
    });

    test("a send succeeds after the session has lost its prepared statements, as happens behind a pooler", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      const pool = new Pool({ connectionString, max: 1, idleTimeoutMillis: 0 });
      const countPreparedStatements = async () => (await pool.query("SELECT FROM pg_prepared_statements")).rowCount;
      await TransportFixture.use(new PostgresTransport({ pool, schema: schema.name }), async (fixture) => {
        const [link, queue] = await createQueueWithMessages(fixture, ["before"]);
        expect(await countPreparedStatements()).toBe(1);
        await pool.query("DEALLOCATE ALL");
        await sendEnvelopes(link, queue, [createEnvelope("id", "Raw", "after")]);
        expect([await schema.countRows("messages"), await countPreparedStatements()]).toEqual([2, 0]);
      }).finally(() => pool.end());
    });

    test("a batch with a large fan-out is split into several statements, with all copies of an event in the same statement", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      await schema.useTransport(async (fixture) => {
        const link = await fixture.getLink();
        for (const label of createNumberedLabels(9)) {
          const queue = getEndpointQueue(fixture.getEndpointName(`subscriber${label}`), "input");
          await link.provision(queue);
          await link.bind(queue, [{ type: "Raw", pattern: "#" }]);
        }
        const batch = createNumberedLabels(1000).map((id) => toOutgoing(createEnvelope(id, "Raw", "{}")));
        expect((await link.publish(batch, new AbortController().signal)).size).toBe(0);
        const countsByTransaction =
          await schema.query(`SELECT count(*)::int AS rows, count(DISTINCT head)::int AS events
          FROM ${schema.qualifyName("messages")} GROUP BY xmin::text`);
        expect(countsByTransaction).toEqual(Array(4).fill({ rows: 2250, events: 250 }));
      });
    });

    test("removing a queue during a send to it leaves no orphaned row", async () => {
      await using schema = new SchemaFixture(postgres, connectionString);
      await schema.useTransport(async (fixture) => {
        const link = await fixture.getLink();
        const queue = { ...getEndpointQueue(fixture.getEndpointName("expired"), "input"), role: "instance" as const };
        await link.provision(queue);
        await createInsertTrigger(schema, "PERFORM pg_sleep(0.5)");
        let isSent = false;
        const sendPromise = sendEnvelopes(link, queue, [createEnvelope("id", "Raw", "{}")]).finally(() => {
          isSent = true;
        });
        const sleepingSessionQuery = `SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND query LIKE '%${schema.name}%'`;
        await fixture.waitUntil(
          "the insert is in progress or has completed",
          async () => isSent || (await schema.query(sleepingSessionQuery)).length > 0,
        );
        await Promise.all([link.remove(queue), sendPromise]);
        expect(await schema.countRows("messages")).toBe(0);
      });
    });
  });
}
