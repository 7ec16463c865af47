import type { SNSClient, SNSClientConfig } from "@aws-sdk/client-sns";
import type { SQSClient, SQSClientConfig } from "@aws-sdk/client-sqs";
import { configurationError } from "waybill";
import { quoteString, validateOptionNames, validateWholeSeconds } from "#internal";

export interface SqsClients {
  readonly sqs: SQSClient;
  readonly sns: SNSClient;
}

export interface SqsOptions {
  /** Configures the SQS and SNS clients that each endpoint creates. Omitted settings use the SDK's defaults. */
  readonly clientConfig?: SQSClientConfig | SNSClientConfig;
  /** Existing clients to use instead of `clientConfig`. Waybill never destroys them. */
  readonly clients?: SqsClients;
  /** Prefix of every queue and topic name, so that several systems can share an account. */
  readonly prefix?: string;
  /** Visibility timeout of a received message, rounded up to seconds and renewed as needed. Defaults to 30,000. */
  readonly lockMs?: number;
  /** Wait time of a poll on an empty queue, rounded up to seconds. Defaults to the maximum, 20,000. */
  readonly longPollMs?: number;
}

export interface SqsSettings extends SqsOptions {
  readonly prefix: string;
  readonly lockMs: number;
  readonly longPollMs: number;
}

/** SQS limits a message's total visibility timeout to 12 hours, and rejects a renewal that would exceed that. */
const maxLockMs = 6 * 3_600_000;

const maxLongPollMs = 20_000;

const apiName = "SqsTransport";

export function validateOptions(options: SqsOptions): SqsSettings {
  validateOptionNames(apiName, options, ["clientConfig", "clients", "prefix", "lockMs", "longPollMs"]);
  const { clientConfig, clients, prefix = "", lockMs = 30_000, longPollMs = maxLongPollMs } = options;
  if (clients && clientConfig) {
    throw configurationError(
      "The options clients and clientConfig of SqsTransport are mutually exclusive. Remove either option.",
    );
  }
  if (clients && !(clients.sqs && clients.sns)) {
    throw configurationError(
      "The option clients of SqsTransport must have both properties: { sqs: SQSClient, sns: SNSClient }.",
    );
  }
  if (typeof prefix !== "string" || !/^[\w-]{0,40}$/.test(prefix)) {
    const expected = 'a string of at most 40 letters, digits, "-" and "_"';
    throw configurationError(
      `The option prefix of ${apiName} must be ${expected}, but is ${quoteString(String(prefix))}.`,
    );
  }
  return {
    clientConfig,
    clients,
    prefix,
    lockMs: validateWholeSeconds(apiName, "lockMs", lockMs, maxLockMs),
    longPollMs: validateWholeSeconds(apiName, "longPollMs", longPollMs, maxLongPollMs),
  };
}
