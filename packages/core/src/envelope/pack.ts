import { getErrorMessage } from "../common/errors.ts";
import { isRecord } from "../common/validation.ts";
import { bodyToString, createInvalidEnvelope, type Envelope } from "./envelope.ts";
import { envelopeVersion, readEnvelope } from "./envelope-validation.ts";

/**
 * Far above the message count of any pack that Waybill sends. Without a limit, one delivery could contain millions of
 * messages.
 */
const maxMessagesPerPack = 10_000;

/** Encodes packable envelopes as JSON Lines: one line with all envelope headers, then one line per body. */
export function encodePack(envelopes: readonly Envelope[]): Buffer {
  const headers: unknown[] = [];
  let bodies = "";
  for (const { id, type, durability, sentAt, replyTo, details, body } of envelopes) {
    headers.push([id, type, durability, sentAt, replyTo, details]);
    bodies += `\n${bodyToString(body)}`;
  }
  return Buffer.from(JSON.stringify({ v: envelopeVersion, heads: headers }) + bodies);
}

/**
 * The inverse of `encodePack`. Never throws: an invalid pack becomes the body of one envelope with `details.defect`.
 */
export function decodePack(packBytes: Uint8Array): Envelope[] {
  const lines = bodyToString(packBytes).split("\n", maxMessagesPerPack + 2);
  if (lines.length > maxMessagesPerPack + 1) {
    return [createInvalidEnvelope(packBytes, `The pack exceeds the limit of ${maxMessagesPerPack} messages.`)];
  }
  let firstLine: unknown;
  try {
    firstLine = JSON.parse(lines[0] as string);
  } catch (error) {
    return [
      createInvalidEnvelope(packBytes, `The first line of the pack is not valid JSON: ${getErrorMessage(error)}`),
    ];
  }
  const headers = isRecord(firstLine) && firstLine.v === envelopeVersion ? firstLine.heads : undefined;
  if (
    !Array.isArray(headers) ||
    headers.length === 0 ||
    headers.length !== lines.length - 1 ||
    !headers.every(Array.isArray)
  ) {
    return [
      createInvalidEnvelope(
        packBytes,
        `The data is not a pack of version ${envelopeVersion} with one body per envelope header.`,
      ),
    ];
  }
  return headers.map(([id, type, durability, sentAt, replyTo, details], index) =>
    readEnvelope({ id, type, durability, sentAt, replyTo, details }, lines[index + 1] as string),
  );
}
