/** A get returns a string body as a string, and a binary body as a new `Buffer`. */
export type MqBody = string | Uint8Array;

export type PropertyValue = string | number | boolean;

export type MessageProperties = Readonly<Record<string, PropertyValue>>;

export interface QueueAddress {
  readonly queue: string;
  /** Empty or omitted for the local queue manager, or for any cluster member that hosts the queue. */
  readonly queueManager?: string | undefined;
}

/** The original destination of a dead-lettered message, and the reason that it was not delivered. */
export interface DeadLetterHeader extends QueueAddress {
  readonly reasonCode: number;
  readonly reason: string;
}

/** The destination of a message on a transmission queue. */
export interface TransmissionHeader {
  /** Empty for a publication that is forwarded to another cluster member. */
  readonly queue: string;
  readonly queueManager: string;
  /** The cluster member that is the next hop. */
  readonly member?: string | undefined;
}

interface MessageDescriptor {
  readonly body: MqBody;
  /** Resolved at the put, and immutable afterward. */
  readonly persistent: boolean;
  readonly priority: number;
  readonly correlationId: string | undefined;
  readonly replyTo: QueueAddress | undefined;
  readonly properties: MessageProperties;
  /** Milliseconds since the Unix epoch, according to the queue manager's clock. */
  readonly putAt: number;
  /** The topic string of a publication. */
  readonly topic: string | undefined;
  readonly transmission: TransmissionHeader | undefined;
  readonly deadLetter: DeadLetterHeader | undefined;
}

/** A message and its descriptor, as returned by a get or a browse. */
export interface MqMessage extends MessageDescriptor {
  readonly messageId: string;
  /** The number of times that a get of this message was backed out. */
  readonly backoutCount: number;
  /** The remaining lifetime in tenths of a second, or -1 if the message never expires. */
  readonly expiryTenths: number;
}

/** Immutable, so that all copies of a publication can share one instance. */
export interface StoredMessage extends MessageDescriptor {
  /** The id is stored as two parts, because concatenating them would retain two more objects per queued message. */
  readonly idPrefix: string;
  readonly idSerial: number | undefined;
  readonly expiresAt: number | undefined;
  readonly dueAt: number | undefined;
  readonly discardIfUndeliverable: boolean;
  /** The destinations that channels have delivered this message to. A repeated destination indicates a loop. */
  readonly visitedDestinations: readonly string[] | undefined;
}

export function getMessageId({ idPrefix, idSerial }: StoredMessage): string {
  return idSerial === undefined ? idPrefix : idPrefix + idSerial;
}

/** V8 pretenures object literals, but not copies. A pretenured message retains its body until a full collection. */
const messageTemplate: MqMessage = {
  body: "",
  persistent: false,
  priority: 0,
  messageId: "",
  correlationId: undefined,
  replyTo: undefined,
  properties: {},
  putAt: 0,
  topic: undefined,
  transmission: undefined,
  deadLetter: undefined,
  backoutCount: 0,
  expiryTenths: -1,
};

export function toMqMessage(message: StoredMessage, backoutCount: number, now: number): MqMessage {
  const { body, expiresAt } = message;
  return {
    ...messageTemplate,
    body: typeof body === "string" ? body : Buffer.from(body),
    persistent: message.persistent,
    priority: message.priority,
    messageId: getMessageId(message),
    correlationId: message.correlationId,
    replyTo: message.replyTo,
    properties: message.properties,
    putAt: message.putAt,
    topic: message.topic,
    transmission: message.transmission,
    deadLetter: message.deadLetter,
    backoutCount,
    expiryTenths: expiresAt === undefined ? -1 : Math.ceil((expiresAt - now) / 100),
  };
}

/** Skips measuring a short string, because UTF-8 uses at most three bytes per UTF-16 code unit. */
export function isLongerThan(body: MqBody, limitBytes: number): boolean {
  if (typeof body !== "string") return body.byteLength > limitBytes;
  return body.length * 3 > limitBytes && Buffer.byteLength(body) > limitBytes;
}
