export type { MsmqQueueSettings } from "./emulator/local-queue.ts";
export type { DeadLetter, DeadLetterReason, MsmqMessage, MsmqProperties, MsmqSendOptions } from "./emulator/message.ts";
export { MsmqMachine, type MsmqMachineOptions, MsmqNetwork, type MsmqSender } from "./emulator/msmq-machine.ts";
export type { OutgoingQueue } from "./emulator/outgoing-queues.ts";
export type { MsmqReader } from "./emulator/queue-reader.ts";
export type { MsmqTransportOptions } from "./transport/options.ts";
export { MsmqTransport } from "./transport/transport.ts";
