import type { MessageBody } from "waybill";

/** The maximum combined size of the body and the properties. */
export const maxMessageBytes: number = 4 * 1024 * 1024;

/** Application-defined properties, which MSMQ does not interpret. */
export type MsmqProperties = Readonly<Record<string, string | number | undefined>>;

export interface MsmqMessage {
  /** Unique on its network: the sending machine's name, a backslash and a sequence number. */
  readonly id: string;
  readonly body: MessageBody;
  readonly properties: MsmqProperties;
  /** A recoverable message is written to disk on each machine. An express message is stored only in memory. */
  readonly recoverable: boolean;
  readonly transactional: boolean;
  readonly sourceMachine: string;
  /** The message is not delivered before this time. */
  readonly dueAt: number | undefined;
  readonly expiresAt: number | undefined;
  /** True if a reader received the message earlier and did not commit it. */
  readonly redelivered: boolean;
}

export interface MsmqSendOptions {
  /** Defaults to false, as in MSMQ. A transactional message is always recoverable. */
  readonly recoverable?: boolean;
  /**
   * Defaults to false. If `transactional` differs from the queue's setting, the sending machine dead-letters the
   * message.
   */
  readonly transactional?: boolean;
  readonly properties?: MsmqProperties;
  readonly delayMs?: number;
  /** Measured from the send, including any time in an outgoing queue. */
  readonly ttlMs?: number;
}

/** MSMQ's negative acknowledgement classes, without the prefix `MQMSG_CLASS_`. */
export type DeadLetterReason = "NACK_BAD_DST_Q" | "NACK_NOT_TRANSACTIONAL_Q" | "NACK_NOT_TRANSACTIONAL_MSG";

export interface DeadLetter {
  readonly address: string;
  readonly reason: DeadLetterReason;
  readonly message: MsmqMessage;
}

export function isExpired(message: MsmqMessage, now: number): boolean {
  return message.expiresAt !== undefined && message.expiresAt <= now;
}
