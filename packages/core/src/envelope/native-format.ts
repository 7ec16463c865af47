import { getErrorMessage } from "../common/errors.ts";
import { isRecord } from "../common/validation.ts";
import { bodyToBuffer, createInvalidEnvelope, type Envelope, type MessageBody } from "./envelope.ts";
import { envelopeVersion, readEnvelope } from "./envelope-validation.ts";

const lineFeed = 10;

/** Upper bound on the field names, punctuation and timestamp of an envelope header. */
const headerOverheadBytes = 110;

/** Encodes the envelope header (every field but `body`) as one line of JSON, to store in a broker header or column. */
export function encodeHead(envelope: Envelope): string {
  const { id, type, durability, sentAt, replyTo, details } = envelope;
  return JSON.stringify({ v: envelopeVersion, id, type, durability, sentAt, replyTo, details });
}

/** The inverse of `encodeHead`. Never throws: for a missing or invalid header, the result has `details.defect`. */
export function decodeHead(header: unknown, body: MessageBody): Envelope {
  if (typeof header !== "string") {
    return createInvalidEnvelope(body, "The Waybill envelope header is missing, so the message has no id and no type.");
  }
  let fields: unknown;
  try {
    fields = JSON.parse(header);
  } catch (error) {
    return createInvalidEnvelope(body, `The envelope header is not valid JSON: ${getErrorMessage(error)}`);
  }
  if (!isRecord(fields) || fields.v !== envelopeVersion) {
    return createInvalidEnvelope(
      body,
      `The envelope header is not an object of version ${envelopeVersion}, the only version that this release supports.`,
    );
  }
  return readEnvelope(fields, body);
}

/** Encodes the envelope header, a line feed and the body, for a broker whose messages consist only of bytes. */
export function encodeEnvelope(envelope: Envelope): Buffer {
  const header = `${encodeHead(envelope)}\n`;
  const { body } = envelope;
  return typeof body === "string" ? Buffer.from(header + body) : Buffer.concat([Buffer.from(header), body]);
}

/**
 * The inverse of `encodeEnvelope`. Never throws: invalid input becomes the body of an envelope with `details.defect`.
 */
export function decodeEnvelope(stored: Uint8Array): Envelope {
  const bytes = bodyToBuffer(stored);
  const headerEnd = bytes.indexOf(lineFeed);
  const envelope = decodeHead(
    headerEnd < 0 ? undefined : bytes.toString("utf8", 0, headerEnd),
    bytes.subarray(headerEnd + 1),
  );
  const isUndecodable = envelope.id === "" && envelope.details?.defect !== undefined && !envelope.details.failure;
  return isUndecodable ? { ...envelope, body: bytes } : envelope;
}

/** Returns an upper bound on the length of `encodeEnvelope(envelope)`, without encoding the body. */
export function estimateEnvelopeSize(envelope: Envelope): number {
  const { id, type, replyTo, details, body } = envelope;
  const bodyBytes = typeof body === "string" ? Buffer.byteLength(body) : body.byteLength;
  // JSON encodes a character in at most six bytes. For a small message, computing that bound is faster than encoding
  // the header.
  const detailBytes = details === undefined ? 0 : estimateJsonSize(details);
  if (detailBytes < 1024 && bodyBytes < 8192) {
    return bodyBytes + headerOverheadBytes + detailBytes + 6 * (id.length + type.length + (replyTo?.length ?? 0));
  }
  return bodyBytes + Buffer.byteLength(encodeHead(envelope)) + 1;
}

/**
 * Returns an upper bound on the JSON size of `value` as a property, including punctuation but not the key's characters.
 */
function estimateJsonSize(value: unknown): number {
  if (typeof value === "string") return 6 * value.length + 6;
  if (typeof value !== "object" || value === null) return 30;
  let bytes = 16;
  for (const key in value) bytes += 6 * key.length + estimateJsonSize((value as Record<string, unknown>)[key]);
  return bytes;
}
