import { TableClient } from "@azure/data-tables";
import { expect } from "vitest";
import { AzureStorageQueuesTransport } from "waybill/azure-storage-queues";
import { getEndpointQueue, parseAddress } from "#internal";
import { createEnvelope, createNumberedLabels, peekEnvelopes, toOutgoing } from "#testing";
import type { RunningBroker } from "../brokers/launcher.ts";
import { parseShellArguments } from "../cloud/parse-shell-arguments.ts";
import { expectLeaseToStayExpired, expectResubscriptionAfterPartialCleanup } from "../cloud/partial-cleanup.ts";
import { createErrorResponse, createTestFunction, isSendRequest } from "./fixture.ts";

const { signal } = new AbortController();

export function defineTopologyTests(broker: RunningBroker): void {
  const it = createTestFunction(broker);

  it("publishing a batch queries the table once, and sends one copy of each event to a queue", async ({
    fixture,
    proxy,
  }) => {
    const link = await fixture.getLink();
    const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
    const type = fixture.getWireName("Tick");
    await link.provision(queue);
    await link.bind(
      queue,
      ["#", "a/+", "' or true"].map((pattern) => ({ type, pattern })),
    );
    const events = createNumberedLabels(10).map((id) =>
      toOutgoing({ ...createEnvelope(id, type, "{}"), details: { topic: "a/b" } }),
    );
    proxy.requests.length = 0;
    expect(await link.publish(events, signal)).toEqual(new Map());
    expect([proxy.requests.length, proxy.requests.filter(isSendRequest).length]).toEqual([11, 10]);
  });

  it("a deleted or failing subscriber queue does not prevent delivery to the others", async ({
    fixture,
    proxy,
    queueService,
  }) => {
    const link = await fixture.getLink();
    const type = fixture.getWireName("Tick");
    const subscribers = ["deleted", "failing", ...createNumberedLabels(5)].map((role) =>
      getEndpointQueue(fixture.getEndpointName(role), "input"),
    );
    for (const queue of subscribers) await link.provision(queue).then(() => link.bind(queue, [{ type, pattern: "#" }]));
    await queueService.deleteQueue(fixture.getEndpointName("deleted"));
    const publishEvent = async () =>
      (await link.publish([toOutgoing(createEnvelope("id", type, "{}"))], signal)).get(0);
    expect(await publishEvent()).toBeUndefined();
    expect(fixture.logger.entries).toMatchObject([
      { level: "warn", fields: { queue: fixture.getEndpointName("deleted") } },
    ]);
    proxy.intercept = (request) =>
      isSendRequest(request) && request.url.includes("failing") ? createErrorResponse(503, "ServerBusy") : undefined;
    expect(await publishEvent()).toMatchObject({ code: "throttled", outcomeUnknown: true });
    for (const queue of subscribers.slice(2)) expect(await peekEnvelopes(link, queue)).toHaveLength(2);
  });

  it("a retried publish is sent only to the subscribers that have not received it", async ({ fixture, proxy }) => {
    const link = await fixture.getLink();
    const Tick = fixture.createMessageClass("Tick");
    const subscribers = ["busy", "healthy"].map((role) => getEndpointQueue(fixture.getEndpointName(role), "input"));
    const bindings = [{ type: fixture.getWireName("Tick"), pattern: "#" }];
    for (const queue of subscribers) await link.provision(queue).then(() => link.bind(queue, bindings));
    let remainingRejections = 3;
    proxy.intercept = (request) =>
      isSendRequest(request) && request.url.includes("-busy") && remainingRejections-- > 0
        ? createErrorResponse(503, "ServerBusy")
        : undefined;
    await (await fixture.startSender()).publish(new Tick("once"));
    for (const queue of subscribers) expect(await peekEnvelopes(link, queue)).toHaveLength(1);
  });

  it(
    "an expired lease cannot be renewed after its owner fails to delete the queue",
    ({ fixture, proxy }) =>
      expectLeaseToStayExpired(fixture, proxy, ({ method, url }) => method === "DELETE" && url.includes("-instance-")),
    { prefix: "expired-" },
  );

  it(
    "removing an expired instance queue deletes the queue, its bindings and its lease",
    async ({ fixture, queueService }) => {
      const queue = parseAddress("owner.instance.0123456789abcdef");
      const ownerLink = await fixture.connect();
      const cleanupLink = await fixture.getLink();
      const hasQueue = async () => !(await queueService.listQueues({ prefix: "cleanup-" }).next()).done;
      await ownerLink.provision(queue);
      await ownerLink.bind(queue, [{ type: "Tick", pattern: "#" }]);
      await ownerLink.leases?.renew(queue, 1);
      await fixture.waitUntil("the lease expires", async () => (await cleanupLink.leases?.lapsed())?.length === 1);
      expect(await hasQueue()).toBe(true);
      await cleanupLink.remove(queue);
      expect([await hasQueue(), await cleanupLink.bindings?.(queue), await cleanupLink.leases?.lapsed()]).toEqual([
        false,
        [],
        [],
      ]);
      await ownerLink.close();
    },
    { prefix: "cleanup-" },
  );

  it(
    "an instance resubscribes after a partial cleanup has deleted its subscription",
    ({ fixture, proxy }) => expectResubscriptionAfterPartialCleanup(fixture, proxy, ({ method }) => method !== "GET"),
    { prefix: "partial-" },
  );

  it("a 404 from a wrong URL fails the publish instead of counting as a missing subscriber", async ({
    fixture,
    proxy,
  }) => {
    const link = await fixture.getLink();
    const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
    const type = fixture.getWireName("Tick");
    await link.provision(queue);
    await link.bind(queue, [{ type, pattern: "#" }]);
    for (const shouldReturnNotFound of [isSendRequest, ({ method }: { method: string }) => method === "GET"]) {
      proxy.intercept = (request) => (shouldReturnNotFound(request) ? { status: 404, body: "" } : undefined);
      const failures = await link.publish([toOutgoing(createEnvelope("id", type, "{}"))], signal);
      expect(failures.get(0)).toMatchObject({ code: "refused" });
    }
    proxy.intercept = () => undefined;
  });

  it("a publish succeeds if the subscription table does not exist", async ({ fixture, queueService }) => {
    const table = TableClient.fromConnectionString(broker.connectionString, fixture.prefix, {
      allowInsecureConnection: true,
    });
    const transport = new AzureStorageQueuesTransport({ clients: { queues: queueService, table } });
    const publisher = await fixture.startEndpoint("publisher", (config) => config.sendOnly(), transport);
    await expect(publisher.publish(new (fixture.createMessageClass("Tick"))("no subscriber"))).resolves.toBeUndefined();
  });

  it("systems with different prefixes share neither queues nor subscriptions", async ({ fixture }) => {
    const Tick = fixture.createMessageClass("Tick");
    const recorders = [fixture.createRecorder(), fixture.createRecorder()];
    const endpoints = await Promise.all(
      recorders.map((recorder, index) => {
        const transport = new AzureStorageQueuesTransport({
          connectionString: broker.connectionString,
          prefix: `p${index}-`,
        });
        return fixture.startEndpoint("receiver", (config) => config.subscribe(Tick, recorder.handler), transport);
      }),
    );
    for (const [index, endpoint] of endpoints.entries()) await endpoint.publish(new Tick(`${index}`));
    for (const [index, recorder] of recorders.entries()) await recorder.waitForExactLabels([`${index}`]);
  });

  it("an endpoint starts although each request first gets a connection reset", async ({ fixture, proxy }) => {
    const seenRequests = new Set<string>();
    proxy.intercept = ({ method, url }) => {
      if (url.includes("/messages") || seenRequests.has(method + url)) return undefined;
      seenRequests.add(method + url);
      return Promise.reject(new Error("Simulated connection reset"));
    };
    const Tick = fixture.createMessageClass("Tick");
    const recorder = fixture.createRecorder();
    const endpoint = await fixture.startEndpoint("receiver", (config) => config.subscribe(Tick, recorder.handler));
    await endpoint.publish(new Tick("event"));
    await recorder.waitForExactLabels(["event"]);
  });

  it('creating a queue that is being deleted rejects with code "unavailable"', async ({ fixture, proxy }) => {
    const link = await fixture.getLink();
    proxy.intercept = ({ method }) => (method === "PUT" ? createErrorResponse(409, "QueueBeingDeleted") : undefined);
    await expect(link.provision(getEndpointQueue(fixture.getEndpointName("raw"), "input"))).rejects.toMatchObject({
      code: "unavailable",
    });
  });

  it("an instance queue that is being deleted counts as missing for publish, send and remove", async ({
    fixture,
    proxy,
  }) => {
    const link = await fixture.getLink();
    const type = fixture.getWireName("Tick");
    const queue = parseAddress(`${fixture.getEndpointName("deleted")}.instance.0123456789abcdef`);
    const batch = [toOutgoing(createEnvelope("id", type, "{}"))];
    await link.provision(queue);
    await link.bind(queue, [{ type, pattern: "#" }]);
    proxy.intercept = ({ url }) =>
      url.includes("-instance-") ? createErrorResponse(409, "QueueBeingDeleted") : undefined;
    expect(await link.publish(batch, signal)).toEqual(new Map());
    expect((await link.send(queue, batch, signal)).get(0)).toMatchObject({ code: "no-such-destination" });
    await link.remove(queue);
    expect(await link.bindings?.(queue)).toEqual([]);
  });

  it("an endpoint with user-provided clients and provisioning disabled runs on the resources of the plan", async ({
    fixture,
    queueService,
  }) => {
    const Tick = fixture.createMessageClass("it's $HOME");
    const recorder = fixture.createRecorder();
    const name = fixture.getEndpointName("Sales.EU");
    const table = TableClient.fromConnectionString(broker.connectionString, fixture.prefix, {
      allowInsecureConnection: true,
    });
    const transport = new AzureStorageQueuesTransport({ clients: { queues: queueService, table } });
    const bindings = [{ type: fixture.getWireName("it's $HOME"), pattern: "#" }];
    const roles = ["input", "error", "suspect"] as const;
    const plan = transport.plan(
      roles.map((role) => ({ queue: getEndpointQueue(name, role), bindings: role === "input" ? bindings : [] })),
    );
    for (const [, kind, , , resourceName = "", ...entityArguments] of parseShellArguments("az", plan)) {
      const entity = Object.fromEntries(entityArguments.map((argument) => argument.split("=")));
      if (kind === "table") await table.createTable();
      else if (kind === "queue") await queueService.createQueue(resourceName);
      else await table.createEntity({ partitionKey: entity.PartitionKey, rowKey: entity.RowKey, json: entity.json });
    }
    const endpoint = await fixture.startEndpoint(
      "Sales.EU",
      (config) => config.disableProvisioning().subscribe(Tick, recorder.handler),
      transport,
    );
    await endpoint.publish(new Tick("event"));
    await recorder.waitForExactLabels(["event"]);
  });
}
