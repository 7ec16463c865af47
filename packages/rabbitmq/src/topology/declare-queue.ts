import { randomUUID } from "node:crypto";
import type { Channel } from "amqplib";
import { isWaybillError } from "waybill";
import { Backoff, quoteString, retry } from "#internal";
import type { ChannelPool } from "../connection/channel-pool.ts";
import { getErrorCode, replyCodes } from "../errors.ts";
import { applyDeclarations, type Declaration } from "./declaration.ts";
import { sharedPrefix } from "./names.ts";
import { adaptToBrokerVersion } from "./queue-topology.ts";

const flushTimeoutMs = 5000;
const maxDeclareAttempts = 30;

/** Resolves once the queue exists and, if it is a new quorum queue, would survive a broker crash. */
export async function declareQueue(
  channelPool: ChannelPool,
  declaration: Declaration,
  timeoutMs?: number,
): Promise<void> {
  const isQuorumQueue = "arguments" in declaration && declaration.arguments["x-queue-type"] === "quorum";
  const sendDeclaration = () =>
    channelPool.withChannel(
      `declare queue ${quoteString(declaration.name)}`,
      (channel, { brokerVersion }) => applyDeclarations(channel, [adaptToBrokerVersion(declaration, brokerVersion)]),
      timeoutMs,
    );
  if (!isQuorumQueue) return sendDeclaration();
  await retryWhileQueueStarts(async () => {
    const isNew = !(await channelPool.hasQueue(declaration.name, timeoutMs));
    await sendDeclaration();
    if (isNew) await flushQueueDirectory(channelPool);
  });
}

/** While another client is creating a quorum queue, the broker reports that the queue's node is down. */
export function retryWhileQueueStarts(operation: () => Promise<void>): Promise<void> {
  return retry(operation, {
    shouldRetry: (error, attempt) => isQueueStarting(error) && attempt < maxDeclareAttempts,
    backoff: new Backoff(200),
  });
}

function isQueueStarting(error: unknown): boolean {
  return isWaybillError(error, "unavailable") && getErrorCode(error.cause) === replyCodes.notFound;
}

/**
 * RabbitMQ buffers the directory entry of the newest quorum queue in memory for up to 500 ms. If the broker crashes in
 * that interval, the queue never restarts and its confirmed messages are inaccessible. Declaring another quorum queue
 * flushes the entry to disk.
 */
async function flushQueueDirectory(channelPool: ChannelPool): Promise<void> {
  // The name is unique because the broker closes the connection of a client that declares a queue during its deletion.
  const name = `${sharedPrefix}flush.${randomUUID()}`;
  const queueArguments = { "x-queue-type": "quorum", "x-expires": 60_000 };
  const createAndDeleteQueue = async (channel: Channel): Promise<void> => {
    await applyDeclarations(channel, [{ kind: "queue", name, arguments: queueArguments }]);
    await channel.deleteQueue(name);
  };
  // Errors, such as the vhost's queue limit, are ignored: the broker writes the entry within 500 ms regardless.
  await channelPool.withChannel("flush its queue directory", createAndDeleteQueue, flushTimeoutMs).catch(() => {});
}
