import type { ServiceBusClient } from "@azure/service-bus";

/*
 * The SDK has no public API to observe a lost connection or to abort an unresponsive one: operations then wait for a
 * minute, and their timers keep the process alive. Only this file accesses private SDK fields. Every access is
 * optional, so with an SDK release that lacks a field, the SDK's own timeouts apply.
 */

interface PendingOperation {
  readonly timer?: NodeJS.Timeout;
  cleanupBeforeResolveOrReject?(): void;
  reject?(error: Error): void;
}

interface RequestLink {
  readonly _responsesMap?: Map<string, PendingOperation>;
}

interface MessageReceiver {
  readonly _deliveryDispositionMap?: Map<number, PendingOperation>;
}

type DisconnectListener = (event: { readonly error?: Error }) => void;

interface ConnectionContext {
  readonly connection?: {
    on?(event: "disconnected", listener: DisconnectListener): void;
    off?(event: "disconnected", listener: DisconnectListener): void;
    readonly _connection?: {
      readonly options?: { tcp_no_delay?: boolean };
      readonly socket?: object;
      abort_socket?(socket: object): void;
    };
  };
  readonly cbsSession?: { readonly _cbsSenderReceiverLink?: RequestLink };
  readonly managementClients?: Record<string, { readonly _link?: RequestLink }>;
  isConnectionClosing?(): boolean;
  readyToOpenLink?(): Promise<void>;
}

function getConnectionContext(client: ServiceBusClient): ConnectionContext {
  return (client as unknown as { _connectionContext?: ConnectionContext })._connectionContext ?? {};
}

/** Calls `onDisconnect` when the client's current connection ends. Returns a function that removes the listener. */
export function addDisconnectListener(
  client: ServiceBusClient,
  onDisconnect: (error: Error | undefined) => void,
): () => void {
  const { connection } = getConnectionContext(client);
  const listener: DisconnectListener = (event) => onDisconnect(event.error);
  connection?.on?.("disconnected", listener);
  return () => connection?.off?.("disconnected", listener);
}

/** Disables Nagle's algorithm, which delays a small frame until the previous frame is acknowledged. */
export function enableTcpNoDelay(client: ServiceBusClient): void {
  const options = getConnectionContext(client).connection?._connection?.options;
  if (options) options.tcp_no_delay = true;
}

/** Destroys the client's socket, rejects its pending requests, and prevents it from reconnecting. */
export function destroyConnection(client: ServiceBusClient, reason: Error): void {
  const context = getConnectionContext(client);
  context.isConnectionClosing = () => true;
  context.readyToOpenLink = () => Promise.reject(reason);
  rejectOperations(context.cbsSession?._cbsSenderReceiverLink?._responsesMap, reason);
  for (const { _link } of Object.values(context.managementClients ?? {})) {
    rejectOperations(_link?._responsesMap, reason);
  }
  const rheaConnection = context.connection?._connection;
  if (rheaConnection?.socket) rheaConnection.abort_socket?.(rheaConnection.socket);
}

/** Rejects a receiver's pending settlements, which `close` leaves pending. Does nothing for a sender. */
export function rejectPendingSettlements(link: object, reason: Error): void {
  const { _streamingReceiver, _batchingReceiver } = link as Partial<Record<string, MessageReceiver>>;
  for (const receiver of [_streamingReceiver, _batchingReceiver]) {
    rejectOperations(receiver?._deliveryDispositionMap, reason);
  }
}

function rejectOperations(operations: Map<unknown, PendingOperation> | undefined, reason: Error): void {
  for (const operation of operations?.values() ?? []) {
    clearTimeout(operation.timer);
    operation.cleanupBeforeResolveOrReject?.();
    operation.reject?.(reason);
  }
}
