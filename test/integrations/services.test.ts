import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { waitUntil } from "#testing";
import { repositoryRoot } from "../package/install.ts";
import { UserProject } from "../package/user-project.ts";
import { ManagedProcess } from "../support/child-process.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";
import { findFreePort } from "../support/free-ports.ts";

const exampleDirectory = join(repositoryRoot, "examples/services");
const libraryNames = [
  "inversify",
  "zod",
  "pino",
  ...["api", "context-async-hooks", "core", "sdk-trace"].map((name) => `@opentelemetry/${name}`),
];

/** Compiles the example in a user project whose only broker drivers are `drivers`. */
async function buildExample(drivers: string[], transformSource: (source: string) => string): Promise<UserProject> {
  const project = await UserProject.create({ packages: [...libraryNames, ...drivers] });
  const files = (await readdir(exampleDirectory)).filter((file) => file.endsWith(".ts"));
  for (const file of files) {
    await project.write({ [file]: transformSource(await readFile(join(exampleDirectory, file), "utf8")) });
  }
  const compilerOptions = { experimentalDecorators: true, rewriteRelativeImportExtensions: true };
  expect(await project.compile(files, compilerOptions)).toEqual({ exitStatus: 0, output: "" });
  return project;
}

async function startServices(project: UserProject, connectionString: string) {
  const port = await findFreePort();
  const logEntries: Record<string, unknown>[] = [];
  const startService = (serviceName: string) => {
    const child = new ManagedProcess(process.execPath, [`${serviceName}.js`], {
      cwd: project.path,
      env: { BROKER_URL: connectionString, PORT: String(port) },
      onLine: (line) => line.startsWith("{") && logEntries.push(JSON.parse(line)),
    });
    onTestFinished(() => child.kill());
    return child.waitUntilReady(/"msg":"ready"/);
  };
  const fetchJson = async (path: string, body?: object) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    return { status: response.status, body: await response.json() };
  };
  const processes = { orders: await startService("orders"), "http-gateway": await startService("http-gateway") };
  return {
    port,
    logEntries,
    fetchJson,
    processes,
    startService,
    placeOrder: (orderId: string, quantity = 2) => fetchJson("/orders", { orderId, sku: "BOLT-M8", quantity }),
    getConfirmedIds: () => logEntries.filter(({ msg }) => msg === "confirmed").map(({ orderId }) => orderId),
  };
}

async function stopGracefully(child: ManagedProcess): Promise<void> {
  await child.stop("SIGTERM");
  expect(await child.exited, child.output).toBe(0);
}

const transportVariants = [
  { brokerName: "rabbitmq", drivers: ["amqplib"], transformSource: (source) => source },
  {
    brokerName: "postgres",
    drivers: ["pg", "@types/pg"],
    transformSource: (source) => source.replace(/^\/\/ (export const transport = .*)\n.*$/m, "$1"),
  },
];

for (const { brokerName, drivers, transformSource } of transportVariants) {
  await describeWithBroker(brokerName, (broker) => {
    let project: UserProject;
    beforeAll(async () => {
      project = await buildExample(drivers, transformSource);
    });

    test("the gateway serves health, price and order requests, and one trace spans both services", async () => {
      const { logEntries, fetchJson, placeOrder, getConfirmedIds, processes } = await startServices(
        project,
        broker.connectionString,
      );
      expect(await fetchJson("/ready")).toMatchObject({ status: 200, body: { status: "healthy" } });
      expect(await fetchJson("/price?sku=NUT-M8")).toEqual({ status: 200, body: { cents: 12 } });
      expect(await placeOrder("invalid", 0)).toEqual({
        status: 400,
        body: { error: expect.stringContaining("quantity") },
      });
      expect((await placeOrder("A-1")).status).toBe(202);
      await waitUntil("the order is confirmed", () => getConfirmedIds().length > 0);
      await Promise.all(Object.values(processes).map(stopGracefully));

      const orderEntries = logEntries.filter(({ orderId }) => orderId === "A-1");
      const { traceId } = orderEntries[0];
      expect(orderEntries.find(({ msg }) => msg === "priced")).toMatchObject({ traceId, correlationId: "A-1" });
      expect(orderEntries.find(({ msg }) => msg === "confirmed")).toMatchObject({ traceId, totalCents: 70 });
      const spans = logEntries.filter((entry) => entry.msg === "span" && entry.traceId === traceId);
      const listDescendantSpans = (parentId): string[] =>
        spans.flatMap((entry) =>
          entry.parentId === parentId ? [`${entry.name}: ${entry.span}`, ...listDescendantSpans(entry.spanId)] : [],
        );
      expect(listDescendantSpans(undefined)).toEqual([
        "http-gateway: POST /orders",
        "http-gateway: send orders",
        "orders: process orders",
        "orders: publish orders.OrderPriced",
        "http-gateway: process http-gateway",
      ]);
    });

    test("a request that is in flight at SIGTERM receives its response", async () => {
      const { port, fetchJson, getConfirmedIds, processes, startService } = await startServices(
        project,
        broker.connectionString,
      );
      const body = JSON.stringify({ orderId: "S-1", sku: "BOLT-M8", quantity: 1 });
      const headers = { expect: "100-continue", "content-length": body.length };
      const inFlightRequest = request(`http://127.0.0.1:${port}/orders`, { method: "POST", headers });
      await once(inFlightRequest, "continue");
      const stopPromise = stopGracefully(processes["http-gateway"]);
      await waitUntil("the gateway rejects new connections", () =>
        fetchJson("/live").then(
          () => false,
          () => true,
        ),
      );
      const [response] = await once(inFlightRequest.end(body), "response");
      expect(response.resume().statusCode).toBe(202);
      await stopPromise;
      processes["http-gateway"] = await startService("http-gateway");
      await waitUntil("the order is confirmed", () => getConfirmedIds().length > 0);
      await Promise.all(Object.values(processes).map(stopGracefully));
    });

    test("under load, each service exits cleanly on SIGTERM, and each accepted order is confirmed exactly once", async () => {
      const { logEntries, placeOrder, getConfirmedIds, processes, startService } = await startServices(
        project,
        broker.connectionString,
      );
      const acceptedIds: string[] = [];
      let nextOrderNumber = 0;
      let isLoadRunning = true;
      const generateOrders = async () => {
        while (isLoadRunning) {
          const orderId = `L-${nextOrderNumber++}`;
          const { status } = await placeOrder(orderId).catch(() => ({ status: 0 }));
          if (status === 202) acceptedIds.push(orderId);
          else await sleep(50);
        }
      };
      const loadPromise = Promise.all(Array.from({ length: 20 }, generateOrders));
      onTestFinished(() => {
        isLoadRunning = false;
      });
      for (const service of ["orders", "http-gateway"] as const) {
        const targetCount = getConfirmedIds().length + 150;
        await waitUntil(
          "150 more orders are confirmed and others are in flight",
          () => getConfirmedIds().length >= targetCount && acceptedIds.length > getConfirmedIds().length,
        );
        await stopGracefully(processes[service]);
        if (service === "http-gateway") isLoadRunning = false;
        processes[service] = await startService(service);
      }
      await loadPromise;
      await waitUntil("all accepted orders are confirmed", () => {
        const confirmedIds = new Set(getConfirmedIds());
        return acceptedIds.every((orderId) => confirmedIds.has(orderId));
      });
      await Promise.all(Object.values(processes).map(stopGracefully));
      expect(getConfirmedIds().sort()).toEqual(acceptedIds.sort());
      expect(logEntries.filter(({ level }) => Number(level) >= 40)).toEqual([]);
    });
  });
}
