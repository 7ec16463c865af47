/** A connected sender and consumer. Messages are identified by sequence numbers that start at 0. */
export interface Session {
  /** Resolves when the broker has accepted the message. */
  send(sequence: number): Promise<unknown>;
  /** Sends consecutive messages in one call. Defined only if the subject has a batch API. */
  sendBatch?(firstSequence: number, messageCount: number): Promise<unknown>;
  close(): Promise<void>;
}

export type OnReceived = (sequence: number) => void;

/** Opens a session whose handler calls `onReceived` for each message. */
export type OpenSession = (onReceived: OnReceived) => Promise<Session>;

/** The message body that every subject sends. */
export interface OrderFields {
  /** Sequence number. */
  readonly n: number;
  readonly customer: string;
  readonly sku: string;
  readonly quantity: number;
  readonly price: number;
  readonly note: string;
}

/** Returns a factory of bodies whose JSON is padded to about `bodyBytes`. */
export function createOrderFactory(bodyBytes = 256): (sequence: number) => OrderFields {
  const createFields = (sequence: number, note: string): OrderFields => ({
    n: sequence,
    customer: "C-20417",
    sku: "BOLT-M8",
    quantity: 3,
    price: 12.5,
    note,
  });
  const paddingBytes = Math.max(0, bodyBytes - JSON.stringify(createFields(10_000, "")).length);
  const padding = Buffer.alloc(paddingBytes, "leave at the gate ").toString();
  return (sequence) => createFields(sequence, padding);
}
