import { type Clock, type MessageBody, WaybillError } from "waybill";
import { type MsmqMessage, type MsmqProperties, type MsmqSendOptions, maxMessageBytes } from "./message.ts";

interface SourceMachine {
  readonly name: string;
  readonly clock: Clock;
}

/** Validates `body` and `options`, and copies them, so that later changes by the caller do not affect the message. */
export function createMessage(
  source: SourceMachine,
  sequenceNumber: number,
  body: MessageBody,
  options: MsmqSendOptions,
): MsmqMessage {
  const { properties = {}, transactional = false, recoverable = false, delayMs, ttlMs } = options;
  validateContent(body, properties);
  return {
    id: `${source.name}\\${sequenceNumber}`,
    body: typeof body === "string" ? body : Buffer.from(body),
    properties: { ...properties },
    recoverable: recoverable || transactional,
    transactional,
    sourceMachine: source.name,
    dueAt: toTimestamp(source.clock, "delayMs", delayMs),
    expiresAt: toTimestamp(source.clock, "ttlMs", ttlMs),
    redelivered: false,
  };
}

function validateContent(body: MessageBody, properties: MsmqProperties): void {
  if (typeof body !== "string" && !(body instanceof Uint8Array)) {
    const problem = `An MSMQ message body must be a string or a Uint8Array, but is of type ${typeof body}`;
    throw new WaybillError("invalid-message", `${problem}. Serialize the body first.`);
  }
  let totalLength = body.length;
  for (const key in properties) {
    const value = properties[key];
    if (typeof value === "string") totalLength += value.length;
  }
  // A UTF-16 code unit is at most 3 bytes in UTF-8, so most messages need no exact byte count.
  if (totalLength * 3 <= maxMessageBytes) return;
  const stringValues = Object.values(properties).filter((value) => typeof value === "string");
  const bytes = Buffer.byteLength(body) + Buffer.byteLength(stringValues.join(""));
  if (bytes <= maxMessageBytes) return;
  const problem = `A message of ${bytes} bytes exceeds MSMQ's limit of ${maxMessageBytes} bytes`;
  throw new WaybillError("too-large", `${problem}. Reduce the size of its body or properties.`);
}

function toTimestamp(clock: Clock, optionName: string, durationMs: number | undefined): number | undefined {
  if (durationMs === undefined) return undefined;
  if (Number.isFinite(durationMs) && durationMs >= 0) return clock.now() + durationMs;
  const requirement = "a finite, non-negative number of milliseconds";
  throw new WaybillError("invalid-message", `The option ${optionName} must be ${requirement}, but is ${durationMs}.`);
}
