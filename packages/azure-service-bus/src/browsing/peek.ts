import type { PeekMessagesOptions, ServiceBusReceivedMessage } from "@azure/service-bus";
import { quoteString } from "#internal";
import type { Connection } from "../connection.ts";
import { toWaybillError } from "../errors.ts";

/** Returns up to `maxCount` messages, including locked messages. Peeking changes no lock and no delivery count. */
export async function peekMessages(
  connection: Connection,
  path: string,
  startSequenceNumber: bigint,
  maxCount: number,
): Promise<ServiceBusReceivedMessage[]> {
  // Without `fromSequenceNumber`, the SDK continues from the last peek by any user of this client.
  const options = { fromSequenceNumber: toLong(startSequenceNumber) };
  try {
    return await connection.execute(async () => {
      const receiver = connection.createReceiver(path);
      return receiver.peekMessages(maxCount, options).finally(() => connection.closeLink(receiver));
    });
  } catch (error) {
    throw toWaybillError(error, `peek into ${quoteString(path)}`);
  }
}

export function getSequenceNumber(message: ServiceBusReceivedMessage): bigint {
  return BigInt(message.sequenceNumber?.toString() ?? 0);
}

/** The SDK requires a `Long` but does not export the class. Implements only the members that the SDK uses. */
function toLong(value: bigint): PeekMessagesOptions["fromSequenceNumber"] {
  const bytes = Buffer.alloc(8);
  bytes.writeBigInt64BE(value);
  return { __isLong__: true, toBytesBE: () => [...bytes] } as unknown as PeekMessagesOptions["fromSequenceNumber"];
}
