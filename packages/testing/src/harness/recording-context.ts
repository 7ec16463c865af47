import { randomUUID } from "node:crypto";
import type { HandlerContext, OutgoingOptions, PublishOptions, SendOptions } from "waybill";

export interface RecordedMessage<Options> {
  readonly message: object;
  readonly options: Options;
}

export interface RecordingContext extends HandlerContext {
  readonly sent: readonly RecordedMessage<SendOptions>[];
  readonly published: readonly RecordedMessage<PublishOptions>[];
  readonly replied: readonly RecordedMessage<OutgoingOptions>[];
}

/** Creates a context for a handler's unit test. It records each `send`, `publish` and `reply` instead of sending. */
export function recordingContext(
  overrides: Partial<Omit<HandlerContext, "send" | "publish" | "reply">> = {},
): RecordingContext {
  const messageId = overrides.messageId ?? randomUUID();
  const sent: RecordedMessage<SendOptions>[] = [];
  const published: RecordedMessage<PublishOptions>[] = [];
  const replied: RecordedMessage<OutgoingOptions>[] = [];
  const createRecordingMethod =
    (records: RecordedMessage<object>[]) =>
    async (message: object, options: object = {}): Promise<void> => {
      records.push({ message, options });
    };
  return {
    messageId,
    type: "Message",
    headers: {},
    durability: "durable",
    topic: undefined,
    attempt: 1,
    signal: new AbortController().signal,
    correlationId: messageId,
    conversationId: messageId,
    replyTo: "sender",
    endpointName: "test",
    baggage: {},
    transaction: undefined,
    ...overrides,
    sent,
    published,
    replied,
    send: createRecordingMethod(sent),
    publish: createRecordingMethod(published),
    reply: createRecordingMethod(replied),
  };
}
