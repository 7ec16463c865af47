import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "amqplib";
import { expect, test } from "vitest";
import { type RabbitMqTlsOptions, RabbitMqTransport } from "waybill/rabbitmq";
import { withTimeout } from "#internal";
import { TransportFixture } from "#testing";
import type { RabbitMqNode } from "../brokers/rabbitmq-node.ts";
import { BrokerProxy } from "../support/broker-proxy.ts";
import { findOnPath } from "../support/conda-package.ts";
import { findFreePort } from "../support/free-ports.ts";

export interface TlsListener {
  readonly url: string;
  readonly tls: RabbitMqTlsOptions;
  /** Lines for rabbitmq.conf. */
  readonly settings: readonly string[];
}

/** Configures a listener for mutual TLS. The client and the server use the same certificate. */
export async function createTlsListener(directory: string): Promise<TlsListener | undefined> {
  if (!findOnPath("openssl")) return undefined;
  const cert = join(directory, "cert.pem");
  const key = join(directory, "key.pem");
  const port = await findFreePort();
  const caCert = join(directory, "ca.pem");
  const caKey = join(directory, "ca-key.pem");
  const createCertificate = (...args: string[]) =>
    execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", ...args], {
      stdio: "pipe",
    });
  createCertificate("-subj", "/CN=Test CA", "-keyout", caKey, "-out", caCert);
  const leafExtensions = ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"];
  createCertificate(
    "-subj",
    "/CN=Test",
    "-CA",
    caCert,
    "-CAkey",
    caKey,
    ...leafExtensions,
    "-keyout",
    key,
    "-out",
    cert,
  );
  const sslOptions = {
    cacertfile: caCert,
    certfile: cert,
    keyfile: key,
    verify: "verify_peer",
    fail_if_no_peer_cert: true,
  };
  const sslSettings = Object.entries(sslOptions).map(([name, value]) => `ssl_options.${name} = ${value}`);
  return {
    url: `amqps://guest:guest@127.0.0.1:${port}`,
    tls: { ca: readFileSync(caCert), cert: readFileSync(cert), key: readFileSync(key) },
    settings: [`listeners.ssl.1 = 127.0.0.1:${port}`, ...sslSettings],
  };
}

export function describeConnection(node: RabbitMqNode, listener: TlsListener | undefined): void {
  const directTransport = new RabbitMqTransport({ url: node.url });

  /** Starts an endpoint that sends to itself, and verifies one round trip of each durability. */
  async function startLoopbackEndpoint(fixture: TransportFixture, transport: RabbitMqTransport) {
    const Order = fixture.createMessageClass("Order");
    const recorder = fixture.createRecorder();
    const endpoint = await fixture.startEndpoint(
      "receiver",
      (config) => config.route(Order, fixture.getEndpointName("receiver")).handle(Order, recorder.handler),
      transport,
    );
    const expectRoundTrip = async (label: string) => {
      await endpoint.send(new Order(label));
      await endpoint.send(new Order(`${label}, express`), { durability: "express" });
      await recorder.waitForLabels([label, `${label}, express`]);
    };
    await expectRoundTrip("first");
    return { endpoint, expectRoundTrip };
  }

  test("messages are delivered over TLS, and an untrusted server certificate fails the start", async ({ skip }) => {
    const { url, tls } = listener ?? skip("openssl is not on PATH, so no certificate can be created.");
    await TransportFixture.use(directTransport, async (fixture) => {
      await startLoopbackEndpoint(fixture, new RabbitMqTransport({ url, tls }));
      const transportWithoutCa = new RabbitMqTransport({ url, tls: { ...tls, ca: undefined } });
      const expectedError = { code: "invalid-configuration", message: expect.stringMatching(/TLS .* certificate/) };
      await expect(fixture.startEndpoint("receiver", undefined, transportWithoutCa)).rejects.toMatchObject(
        expectedError,
      );
    });
  });

  test("with several URLs, stopped and unresponsive nodes are skipped, and a disconnect causes a failover", async ({
    onTestFinished,
  }) => {
    const startProxy = () => BrokerProxy.start(node.url);
    const proxies = await Promise.all([startProxy(), startProxy(), startProxy(), startProxy()]);
    const [stoppedNode, unresponsiveNode, primaryNode, failoverNode] = proxies;
    onTestFinished(async () => void (await Promise.all(proxies.map((proxy) => proxy.close()))));
    stoppedNode.disconnect();
    unresponsiveNode.pause();
    await TransportFixture.use(directTransport, async (fixture) => {
      const url = proxies.map((proxy) => proxy.connectionString);
      const { expectRoundTrip } = await startLoopbackEndpoint(fixture, new RabbitMqTransport({ url }));
      expect([primaryNode.connectionCount, failoverNode.connectionCount]).toEqual([3, 0]);
      primaryNode.disconnect();
      await expectRoundTrip("second");
      expect(failoverNode.connectionCount).toBe(3);
    });
  });

  test("stop() closes the connections from the connect option while the broker is unresponsive", async ({
    onTestFinished,
  }) => {
    const proxy = await BrokerProxy.start(node.url);
    onTestFinished(() => proxy.close());
    let openConnectionCount = 0;
    const transport = new RabbitMqTransport({
      async connect() {
        const connection = await connect(proxy.connectionString);
        openConnectionCount++;
        return connection.on("close", () => openConnectionCount--);
      },
    });
    await TransportFixture.use(directTransport, async (fixture) => {
      const { endpoint } = await startLoopbackEndpoint(fixture, transport);
      expect(openConnectionCount).toBe(3);
      proxy.pause();
      await withTimeout(endpoint.stop({ timeoutMs: 500 }), 20_000, "Stopping the endpoint");
      await fixture.waitUntil("every connection is closed", () => openConnectionCount === 0);
    });
  });

  test("a missing vhost fails the start with an error that names the vhost", () =>
    TransportFixture.use(directTransport, async (fixture) => {
      const startPromise = fixture.startEndpoint(
        "receiver",
        undefined,
        new RabbitMqTransport({ url: `${node.url}/missing-vhost` }),
      );
      await expect(startPromise).rejects.toMatchObject({
        code: "access-denied",
        message: expect.stringMatching(/missing-vhost/),
      });
    }));

  test("the documented minimal permissions are sufficient only with provisioning disabled", () =>
    TransportFixture.use(directTransport, async (fixture) => {
      const Order = fixture.createMessageClass("Order");
      const recorder = fixture.createRecorder();
      const endpointName = fixture.getEndpointName("receiver");
      const endpointPattern = `^${endpointName}(\\..*)?$`;
      const instancePattern = `^${endpointName}\\.instance\\.`;
      await node.runCtl("add_user", fixture.prefix, "password");
      const writePattern = `${instancePattern}|^amq\\.default$|^waybill\\.v1\\.`;
      await node.runCtl(
        "set_permissions",
        fixture.prefix,
        instancePattern,
        writePattern,
        `${endpointPattern}|^waybill\\.v1\\.events$`,
      );
      const restrictedTransport = new RabbitMqTransport({
        url: node.url.replace("guest:guest", `${fixture.prefix}:password`),
      });
      await expect(fixture.startEndpoint("receiver", undefined, restrictedTransport)).rejects.toMatchObject({
        code: "access-denied",
      });

      await (await fixture.startEndpoint("receiver", (config) => config.subscribe(Order, recorder.handler))).stop();
      const endpoint = await fixture.startEndpoint(
        "receiver",
        (config) =>
          config
            .disableProvisioning()
            .subscribe(Order, recorder.handler)
            .subscribe(Order, recorder.handler, { durable: false }),
        restrictedTransport,
      );
      await endpoint.publish(new Order("event"));
      await endpoint.send(new Order("delayed"), { to: endpointName, delayMs: 300 });
      await recorder.waitForLabels(["event", "event", "delayed"]);
      expect(await endpoint.failedMessages.list()).toEqual([]);
    }));
}
