import type { EnvelopeMetadata } from "waybill";
import { isRecord, limits } from "#internal";
import { isShortString } from "../topology/names.ts";

export type HeaderTable = Record<string, string>;

/** Contains, as JSON, the envelope metadata that has no AMQP property or header. */
const metadataHeaderName = "waybill";
/** Separate from the metadata header, so that an event with only a topic needs no JSON. */
const topicHeaderName = "waybill-topic";
const formatVersion = 1;

/** Names that the broker, amqplib or Waybill interprets. A user header with such a name is sent as metadata. */
const reservedHeaderPattern = /^(x-.*|b?cc|waybill(-topic)?|!|__proto__|)$/is;

/** String headers that the broker adds when it dead-letters a message, as each delay level does. */
const deadLetterHeaderPattern = /^x-(first|last)-death-/;

export type UnvalidatedDetails = Record<string, unknown>;

interface MetadataHeader {
  readonly details?: UnvalidatedDetails;
  readonly isPersistentExpress?: boolean;
}

/** The metadata that the exchange and the AMQP properties of a message convey, and that the headers can omit. */
export interface NativeFields {
  readonly published: boolean;
  readonly correlationId: string | undefined;
  /** True if the message is express although its delivery mode is 2 (persistent). */
  readonly isPersistentExpress: boolean;
}

export function isValidPropertyValue(value: string): boolean {
  return isShortString(value) && value.isWellFormed();
}

export function encodeHeaders(
  details: EnvelopeMetadata | undefined,
  nativeFields: NativeFields,
): HeaderTable | undefined {
  let table: HeaderTable | undefined;
  let embeddedHeaders: [string, string][] | undefined;
  for (const [name, value] of details?.headers ? Object.entries(details.headers) : []) {
    if (reservedHeaderPattern.test(name) || !isValidPropertyValue(name) || !value.isWellFormed()) {
      embeddedHeaders ??= [];
      embeddedHeaders.push([name, value]);
    } else {
      table ??= {};
      table[name] = value;
    }
  }
  let metadata: UnvalidatedDetails | undefined = embeddedHeaders && { headers: Object.fromEntries(embeddedHeaders) };
  for (const key in details) {
    const value = details[key as keyof EnvelopeMetadata];
    if (value === undefined || key === "headers" || key === "__proto__") continue;
    if (key === "event" ? nativeFields.published && value : key === "correlationId" && nativeFields.correlationId)
      continue;
    if (key === "topic" && (value as string).isWellFormed()) {
      table ??= {};
      table[topicHeaderName] = value as string;
      continue;
    }
    metadata ??= {};
    metadata[key] = value;
  }
  if (metadata === undefined && !nativeFields.isPersistentExpress) return table;
  const durability = nativeFields.isPersistentExpress ? "express" : undefined;
  table ??= {};
  table[metadataHeaderName] = JSON.stringify({ v: formatVersion, durability, details: metadata });
  return table;
}

/**
 * Copies the contents of `table` into `details` without validation. String headers from any client become user
 * headers, and headers of other types are omitted. Returns true for an express message that was sent as persistent.
 */
export function decodeHeaders(table: Readonly<Record<string, unknown>>, details: UnvalidatedDetails): boolean {
  const json = table[metadataHeaderName];
  const metadata = json === undefined ? undefined : parseMetadataHeader(json);
  for (const key in metadata?.details) if (key !== "__proto__") details[key] = metadata.details[key];
  let userHeaders: [string, string][] | undefined;
  let totalLength = 0;
  for (const name in table) {
    const value = table[name];
    if (typeof value !== "string" || name === metadataHeaderName) continue;
    if (name === topicHeaderName) details.topic = value;
    else if (!deadLetterHeaderPattern.test(name)) {
      userHeaders ??= [];
      userHeaders.push([name, value]);
      totalLength += name.length + value.length;
    }
  }
  if (userHeaders) details.headers = { ...Object.fromEntries(userHeaders), ...(details.headers as object) };
  if (totalLength > limits.headerBytes) {
    details.defect = `The message headers exceed the limit of ${limits.headerBytes} bytes.`;
  }
  return metadata?.isPersistentExpress === true;
}

/** Returns the size of `table` when encoded as an AMQP field table. */
export function getEncodedTableBytes(table: HeaderTable): number {
  let bytes = 4;
  for (const name in table) bytes += 6 + Buffer.byteLength(name) + Buffer.byteLength(table[name] as string);
  return bytes;
}

function parseMetadataHeader(json: unknown): MetadataHeader {
  try {
    const { v: version, durability, details } = JSON.parse(json as string);
    if (version === formatVersion && (details === undefined || isRecord(details))) {
      return { details, isPersistentExpress: durability === "express" };
    }
  } catch {
    // Invalid JSON is reported below, in the same way as an unsupported version.
  }
  const defect = `The "${metadataHeaderName}" header is not valid JSON of format version ${formatVersion}.`;
  return { details: { defect } };
}
