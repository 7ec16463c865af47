import { MqError, QueueManager, type QueueManagerOptions } from "waybill/mq";
import type { VirtualClock } from "waybill/testing";

export function createQueueManager(script: string, name = "QM1", options?: QueueManagerOptions) {
  const queueManager = new QueueManager(name, options);
  queueManager.mqsc(script);
  return queueManager;
}

/** Returns the reason code of the `MqError` that `operation` throws, or 0 if it succeeds. */
export function getReasonCode(operation: () => unknown) {
  try {
    operation();
    return 0;
  } catch (error) {
    if (error instanceof MqError) return error.reasonCode;
    throw error;
  }
}

export function browseQueue(queueManager: QueueManager, queue: string) {
  const connection = queueManager.connect();
  const messages = connection.browse(queue);
  connection.disconnect();
  return messages;
}

export function browseBodies(queueManager: QueueManager, queue: string) {
  return browseQueue(queueManager, queue).map((message) => message.body);
}

export function getDisplayRows(queueManager: QueueManager, command: string) {
  const [result] = queueManager.runScript(command).commands;
  if (!result || result.error) throw result?.error;
  return result.rows;
}

/** Returns MQSC that defines and starts the sender channel `<from>.<to>`, and defines its transmission queue. */
export function createSenderScript(from: string, to: string, channelAttributes = "", queueAttributes = "") {
  return `
    DEFINE QLOCAL(${to}) USAGE(XMITQ) ${queueAttributes}
    DEFINE CHANNEL(${from}.${to}) CHLTYPE(SDR) CONNAME('${to.toLowerCase()}(1414)') XMITQ(${to}) ${channelAttributes}
    START CHANNEL(${from}.${to})`;
}

export function createReceiverScript(from: string, to: string, channelAttributes = "") {
  return `\nDEFINE CHANNEL(${from}.${to}) CHLTYPE(RCVR) ${channelAttributes}`;
}

/** Creates QM1 and QM2. The remote queue definition R on QM1 resolves to TARGET on QM2. */
export function createConnectedPair({
  senderAttributes = "",
  receiverAttributes = "",
  transmissionQueueAttributes = "",
  targetQueueAttributes = "",
} = {}) {
  const local = createQueueManager(
    `DEFINE QREMOTE(R) RNAME(TARGET) RQMNAME(QM2) ${createSenderScript("QM1", "QM2", senderAttributes, transmissionQueueAttributes)}`,
  );
  const remote = createQueueManager(
    `DEFINE QLOCAL(TARGET) ${targetQueueAttributes} ${createReceiverScript("QM1", "QM2", receiverAttributes)}`,
    "QM2",
  );
  local.join(remote);
  return { local, remote, connection: local.connect() };
}

export function createClusterMember(name: string, script = "", channelAttributes = "") {
  const receiverDefinition = `DEFINE CHANNEL(TO.${name}) CHLTYPE(CLUSRCVR) CLUSTER(SHOP) CONNAME('${name}') ${channelAttributes}`;
  return createQueueManager(`${receiverDefinition}\n${script}`, name);
}

/** Advances `clock` by `durationMs`, firing every timer that becomes due. */
export function advanceClock(clock: VirtualClock, durationMs: number) {
  const targetTime = clock.now() + durationMs;
  while (clock.step(targetTime));
}
