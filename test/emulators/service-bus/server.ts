import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { handleAdministrationRequest } from "./administration.ts";
import { AmqpConnection } from "./amqp-connection.ts";
import { createConnectionString, type Policy } from "./authorization.ts";
import { Namespace, type NamespaceOptions } from "./namespace.ts";

export interface Emulator {
  readonly namespace: Namespace;
  getConnectionString(policy?: Policy): string;
  close(): Promise<void>;
}

const timerIntervalMs = 20;

/**
 * Starts an Azure Service Bus emulator for the real SDK, which serves AMQP and the administration API on one loopback
 * port. It does not support sessions, transactions, deferral, partitions or duplicate detection.
 */
export async function startEmulator(options: NamespaceOptions & { readonly port?: number } = {}): Promise<Emulator> {
  const namespace = new Namespace(options);
  const sockets = new Map<Socket, AmqpConnection | undefined>();
  const getConnections = () => [...sockets.values()].filter((connection) => connection !== undefined);

  /** Delivers to competing consumers round-robin. */
  const deliverMessages = () => {
    let consumers = getConnections().flatMap((connection) => [...connection.consumers.values()]);
    while (consumers.length > 0) consumers = consumers.filter((consumer) => consumer.deliver());
  };
  let isDeliveryScheduled = false;
  const scheduleDelivery = () => {
    if (isDeliveryScheduled) return;
    isDeliveryScheduled = true;
    setImmediate(() => {
      isDeliveryScheduled = false;
      deliverMessages();
    });
  };
  namespace.on("deleted", (entity) => {
    for (const connection of getConnections()) connection.detach(entity);
  });
  const timer = setInterval(() => {
    namespace.processTimeouts();
    deliverMessages();
  }, timerIntervalMs);

  const httpServer = createHttpServer({ keepAliveTimeout: 120_000 }, (request, response) =>
    handleAdministrationRequest(namespace, request, response),
  );
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.set(socket, undefined);
    socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
    socket.once("data", (firstChunk) => {
      socket.pause().unshift(firstChunk);
      // No HTTP method starts with the first letter of "AMQP".
      if (firstChunk.toString("latin1", 0, 1) === "A") {
        sockets.set(socket, new AmqpConnection(socket, namespace, scheduleDelivery));
      } else {
        httpServer.emit("connection", socket);
      }
      socket.resume();
    });
  });
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    namespace,
    getConnectionString: (policy) => createConnectionString(port, policy),
    async close() {
      clearInterval(timer);
      for (const socket of sockets.keys()) socket.destroy();
      await new Promise((resolve) => server.close(resolve));
      namespace.journal.flush();
    },
  };
}
