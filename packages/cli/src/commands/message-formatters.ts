import { isUtf8 } from "node:buffer";
import type { FailedMessage, StoredMessage } from "waybill";
import { escapeControlCharacters } from "#internal";
import { createTableFormatter, type ListingFormatter } from "../terminal/listing.ts";
import { redactHeaders, redactSecrets } from "../terminal/redact.ts";

const maxPreviewLength = 80;

/** Bounds the cost of redacting a large body, of which only a preview is printed. */
const maxRedactedPrefixLength = 2048;

const fieldLabelWidth = 12;

export function createQueuedMessageFormatter(): ListingFormatter<StoredMessage> {
  return createTableFormatter(
    ["Id", "Type", "Durability", "Sent", "Attempts", "Body"],
    ({ id, type, durability, sentAt, attempts, body }) => [
      id,
      type,
      durability,
      formatTimestamp(sentAt),
      `${attempts}`,
      truncatePreview(redactSecrets(body.slice(0, maxRedactedPrefixLength))),
    ],
    toStoredMessageJson,
  );
}

export function createFailedMessageFormatter(): ListingFormatter<FailedMessage> {
  return createTableFormatter(
    ["Id", "Type", "Durability", "Failed", "Attempts", "Error"],
    ({ id, type, durability, failedAt, attempts, error }) => [
      id,
      type,
      durability,
      formatTimestamp(failedAt),
      `${attempts}`,
      truncatePreview(formatError(error)),
    ],
    toFailedMessageJson,
  );
}

export function createFailedMessageDetailFormatter(): ListingFormatter<FailedMessage> {
  return {
    formatPage: (page) => page.flatMap(formatFailedMessageDetails).map(escapeControlCharacters),
    toJson: toFailedMessageJson,
  };
}

function formatFailedMessageDetails(message: FailedMessage): string[] {
  const { id, type, durability, topic, sentAt, failedAt, attempts, headers, claim, unsent, error, body } = message;
  const fields = [
    ["Id", id],
    ["Type", type],
    ["Durability", durability],
    ["Topic", topic],
    ["Sent", formatTimestamp(sentAt)],
    ["Failed", formatTimestamp(failedAt)],
    ["Attempts", attempts],
    ["Unsent to", unsent && (unsent.to ?? "subscribers")],
    ...Object.entries(redactHeaders(headers)).map(([name, value]) => ["Header", `${name}: ${value}`]),
    ["Error", formatError(error)],
    ...(error.stack?.split("\n") ?? []).map((frame) => ["", `  ${redactSecrets(frame.trim())}`]),
    claim === undefined ? ["Body", redactSecrets(body)] : ["Claim check", claim],
  ];
  const lines = fields.flatMap(([label, value]) =>
    value === undefined ? [] : `${label}`.padEnd(fieldLabelWidth) + value,
  );
  return [...lines, ""];
}

/** Adds `bodyBase64` if the body is not valid UTF-8, because `body` is then a lossy decoding. */
function toStoredMessageJson({ bytes, ...message }: StoredMessage): object {
  const json = { ...message, headers: redactHeaders(message.headers), body: redactSecrets(message.body) };
  return isUtf8(bytes) ? json : { ...json, bodyBase64: Buffer.from(bytes).toString("base64") };
}

function toFailedMessageJson(message: FailedMessage): object {
  const { error } = message;
  return {
    ...toStoredMessageJson(message),
    error: { ...error, message: redactSecrets(error.message), stack: error.stack && redactSecrets(error.stack) },
  };
}

function formatError({ name, message }: FailedMessage["error"]): string {
  return `${name}: ${redactSecrets(message)}`;
}

/** Returns `?` for an invalid date: a message from an external producer can have an out-of-range timestamp. */
function formatTimestamp(date: Date): string {
  return date.toJSON()?.replace(/\.\d+/, "") ?? "?";
}

function truncatePreview(text: string): string {
  return text.length > maxPreviewLength ? `${text.slice(0, maxPreviewLength - 1)}…` : text;
}
