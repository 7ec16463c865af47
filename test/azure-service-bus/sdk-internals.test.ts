import { Socket } from "node:net";
import { ServiceBusClient, type ServiceBusReceivedMessage } from "@azure/service-bus";
import { expect, test, vi } from "vitest";
import { waitUntil } from "#testing";
import {
  addDisconnectListener,
  destroyConnection,
  enableTcpNoDelay,
  rejectPendingSettlements,
} from "../../packages/azure-service-bus/src/sdk-internals.ts";
import { BrokerProxy } from "../support/broker-proxy.ts";
import { withServiceBus } from "./fixture.ts";

// The adapter silently skips a private SDK field that is missing. These tests fail if an SDK release removes one.

const reason = new Error("Simulated connection loss");
const receiverOptions = { maxAutoLockRenewalDurationInMs: 0 };

/** Runs a test with a client that connects through a proxy, and with one message in the queue "sales". */
function withProxiedClient(run: (client: ServiceBusClient, proxy: BrokerProxy) => Promise<void>): Promise<void> {
  return withServiceBus(async ({ admin, client: directClient, connectionString }) => {
    await admin.createQueue("sales");
    await directClient.createSender("sales").sendMessages({ body: "order" });
    const proxy = await BrokerProxy.start(connectionString);
    const client = new ServiceBusClient(proxy.connectionString, { retryOptions: { maxRetries: 0 } });
    try {
      await run(client, proxy);
    } finally {
      destroyConnection(client, reason);
      await proxy.close();
    }
  });
}

/** Throws if the path to the field has changed. */
function getPrivateField(object: object, path: string) {
  return path.split(".").reduce((value, name) => {
    expect(value, path).toHaveProperty([name]);
    return Reflect.get(value, name);
  }, object);
}

function getSocket(client: ServiceBusClient): Socket {
  return getPrivateField(client, "_connectionContext.connection._connection.socket") as Socket;
}

/** Waits for an entry in one of the SDK's maps of pending operations, and returns the entry. */
function waitForPendingOperation(object: object, path: string): Promise<object> {
  const operations = getPrivateField(object, path) as Map<unknown, object>;
  return waitUntil(`${path} has an entry`, () => operations.values().next().value);
}

test("addDisconnectListener reports a lost connection, unless the listener has been removed", () =>
  withProxiedClient(async (client, proxy) => {
    const onDisconnect = vi.fn();
    const removedListener = vi.fn();
    addDisconnectListener(client, onDisconnect);
    addDisconnectListener(client, removedListener)();
    await client.createSender("sales").createMessageBatch();
    proxy.disconnect();
    await waitUntil("the listener is called", () => onDisconnect.mock.calls.length > 0);
    expect(removedListener).not.toHaveBeenCalled();
  }));

test.each([true, false])("the client's socket gets TCP_NODELAY only if enableTcpNoDelay is called (%s)", (isEnabled) =>
  withProxiedClient(async (client) => {
    using setNoDelay = vi.spyOn(Socket.prototype, "setNoDelay");
    if (isEnabled) enableTcpNoDelay(client);
    await client.createSender("sales").createMessageBatch();
    expect(setNoDelay.mock.contexts.includes(getSocket(client))).toBe(isEnabled);
  }),
);

test("destroyConnection destroys the socket of an unresponsive connection", () =>
  withProxiedClient(async (client, proxy) => {
    await client.createSender("sales").createMessageBatch();
    const socket = getSocket(client);

    proxy.pause();
    destroyConnection(client, reason);
    expect(socket.destroyed).toBe(true);
  }));

test("destroyConnection prevents the client from opening another link", () =>
  withProxiedClient(async (client, proxy) => {
    destroyConnection(client, reason);
    await expect(client.createSender("sales").createMessageBatch()).rejects.toThrow(reason.message);
    expect(proxy.connectionCount).toBe(0);
  }));

test("destroyConnection aborts a link that has already passed the SDK's readyToOpenLink check", () =>
  withProxiedClient(async (client, proxy) => {
    destroyConnection(client, reason);
    Object.assign(getPrivateField(client, "_connectionContext"), { readyToOpenLink: async () => {} });
    await expect(client.createSender("sales").createMessageBatch()).rejects.toThrow("aborting link initialization");
    expect(proxy.connectionCount).toBe(0);
  }));

test("destroyConnection rejects a pending token request and clears its timer", () =>
  withProxiedClient(async (client, proxy) => {
    await client.createSender("sales").createMessageBatch();
    proxy.pause();
    const pendingOpen = client.createSender("other").createMessageBatch();
    const path = "_connectionContext.cbsSession._cbsSenderReceiverLink._responsesMap";
    const cleanUp = vi.spyOn((await waitForPendingOperation(client, path)) as never, "cleanupBeforeResolveOrReject");
    destroyConnection(client, reason);
    await expect(pendingOpen).rejects.toThrow(reason.message);
    expect(cleanUp).toHaveBeenCalled();
  }));

test("destroyConnection rejects a pending management request and clears its timer", () =>
  withProxiedClient(async (client, proxy) => {
    const receiver = client.createReceiver("sales", receiverOptions);
    await receiver.peekMessages(1);
    proxy.pause();
    const pendingPeek = receiver.peekMessages(1);
    const path = "_connectionContext.managementClients.sales._link._responsesMap";
    const cleanUp = vi.spyOn((await waitForPendingOperation(client, path)) as never, "cleanupBeforeResolveOrReject");
    destroyConnection(client, reason);
    await expect(pendingPeek).rejects.toThrow(reason.message);
    expect(cleanUp).toHaveBeenCalled();
  }));

test.each(["_batchingReceiver", "_streamingReceiver"])(
  "rejectPendingSettlements rejects a pending settlement of a %s and clears its timer",
  (receiverField) =>
    withProxiedClient(async (client, proxy) => {
      const receiver = client.createReceiver("sales", receiverOptions);
      const message = Promise.withResolvers<ServiceBusReceivedMessage>();
      if (receiverField === "_batchingReceiver") {
        message.resolve((await receiver.receiveMessages(1))[0] as ServiceBusReceivedMessage);
      } else {
        receiver.subscribe(
          { processMessage: async (received) => message.resolve(received), processError: async () => {} },
          { autoCompleteMessages: false },
        );
      }
      const receivedMessage = await message.promise;
      proxy.pause();
      const pendingSettlement = receiver.completeMessage(receivedMessage);
      const operation = await waitForPendingOperation(receiver, `${receiverField}._deliveryDispositionMap`);
      using clearTimeout = vi.spyOn(globalThis, "clearTimeout");
      rejectPendingSettlements(receiver, reason);
      await expect(pendingSettlement).rejects.toThrow(reason.message);
      expect(clearTimeout).toHaveBeenCalledWith(getPrivateField(operation, "timer"));
      destroyConnection(client, reason);
      await receiver.close().catch(() => {});
    }),
);
