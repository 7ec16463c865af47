import {
  parseServiceBusConnectionString,
  type ServiceBusAdministrationClient,
  type ServiceBusClient,
  type ServiceBusConnectionStringProperties,
  type TokenCredential,
} from "@azure/service-bus";
import { configurationError } from "waybill";
import { quoteString, validateIntegerRange, validateOptionNames } from "#internal";
import { defaultTopic, isValidEntityName } from "./topology/names.ts";

export type AzureServiceBusOptions = ConnectionOptions & {
  /**
   * Lock duration of the queues that this transport creates. Defaults to 60,000. Also the assumed lock duration of a
   * queue whose settings this identity cannot read, in which case it defaults to 10,000.
   */
  readonly lockMs?: number;
  /** The topic for all events. Publishers and subscribers must use the same topic. Defaults to `waybill.events`. */
  readonly topic?: string;
  /** The maximum message size of a Premium namespace. Defaults to 262,144, the limit of the Standard tier. */
  readonly maxMessageBytes?: number;
  /**
   * Applies and reports the limits of Microsoft's emulator. Defaults to `UseDevelopmentEmulator` in `connectionString`.
   */
  readonly emulator?: boolean;
};

export type ConnectionOptions = (
  | { readonly connectionString: string }
  | { readonly fullyQualifiedNamespace: string; readonly credential: TokenCredential }
  | {
      /**
       * Waybill never closes this client. Provisioning, requests and non-durable subscriptions also require
       * `administrationClient` or `administrationConnectionString`.
       */
      readonly client: ServiceBusClient;
    }
) & {
  /** For a namespace whose administration API has a different address or key, such as Microsoft's emulator. */
  readonly administrationConnectionString?: string;
  /** An existing client to use instead of `administrationConnectionString`. */
  readonly administrationClient?: ServiceBusAdministrationClient;
};

export interface ServiceBusSettings {
  readonly connectionOptions: ConnectionOptions;
  readonly lockMs: number;
  /** The lock duration to assume if a queue's settings cannot be read. */
  readonly assumedLockMs: number;
  readonly topic: string;
  readonly maxMessageBytes: number;
  readonly emulator: boolean;
}

export const standardTierMaxMessageBytes: number = 256 * 1024;
export const maxLockMs: number = 5 * 60_000;

/** Deliberately short: renewing too often only costs requests, whereas renewing too rarely loses the lock. */
const defaultAssumedLockMs = 10_000;

const hostAndPortPattern = /^[\w.-]+(:\d{1,5})?$/;

const apiName = "AzureServiceBusTransport";
const optionNames = [
  ...["connectionString", "administrationConnectionString", "fullyQualifiedNamespace", "credential"],
  ...["client", "administrationClient", "lockMs", "topic", "maxMessageBytes", "emulator"],
];

export function validateOptions(options: AzureServiceBusOptions): ServiceBusSettings {
  validateOptionNames(apiName, options, optionNames);
  const connectionOptions = validateConnectionOptions(options);
  const { lockMs = 60_000, topic = defaultTopic, maxMessageBytes = standardTierMaxMessageBytes } = options;
  validateIntegerRange(apiName, "lockMs", lockMs, 1000, maxLockMs);
  validateIntegerRange(apiName, "maxMessageBytes", maxMessageBytes, standardTierMaxMessageBytes, 100 * 1024 * 1024);
  if (typeof topic !== "string" || !isValidEntityName(topic)) {
    throw configurationError(
      `The topic ${quoteString(String(topic))} of ${apiName} is not a valid name. Use at most 260 letters and digits, optionally separated by ".", "-" or "_".`,
    );
  }
  const emulator =
    options.emulator ??
    ("connectionString" in connectionOptions && isEmulatorConnectionString(connectionOptions.connectionString));
  return {
    connectionOptions,
    lockMs,
    assumedLockMs: options.lockMs ?? defaultAssumedLockMs,
    topic,
    maxMessageBytes,
    emulator,
  };
}

/** Parses `UseDevelopmentEmulator`, which disables TLS, as the SDK does internally: the last occurrence applies. */
export function isEmulatorConnectionString(connectionString: string): boolean {
  const flags = [...connectionString.matchAll(/(?:^|;)\s*UseDevelopmentEmulator\s*=([^;]*)/g)];
  return flags.at(-1)?.[1]?.trim() === "true";
}

/** Returns a copy without the `undefined` properties, so that `in` identifies the connection method. */
function validateConnectionOptions(options: object): ConnectionOptions {
  const providedOptions: Partial<Record<string, unknown>> = { ...options };
  const methodNames = ["connectionString", "credential", "client"].filter(
    (name) => providedOptions[name] !== undefined,
  );
  if (methodNames.length !== 1) {
    throw configurationError(
      `${apiName} requires exactly one of the options connectionString, credential (with fullyQualifiedNamespace) and client, but received ${methodNames.join(" and ") || "none"}.`,
    );
  }
  const connectionOptions = Object.fromEntries(
    Object.entries(providedOptions).filter(([, value]) => value !== undefined),
  ) as ConnectionOptions;
  if ("connectionString" in connectionOptions) {
    validateConnectionString("connectionString", connectionOptions.connectionString);
  }
  if (connectionOptions.administrationConnectionString !== undefined) {
    if (connectionOptions.administrationClient) {
      throw configurationError(
        `The options administrationConnectionString and administrationClient of ${apiName} are mutually exclusive. Remove either option.`,
      );
    }
    validateConnectionString("administrationConnectionString", connectionOptions.administrationConnectionString);
  }
  if (providedOptions.fullyQualifiedNamespace !== undefined && providedOptions.credential === undefined) {
    throw configurationError(
      `${apiName} received fullyQualifiedNamespace but no credential. Set both options or neither.`,
    );
  }
  if ("credential" in connectionOptions && !hostAndPortPattern.test(connectionOptions.fullyQualifiedNamespace ?? "")) {
    throw configurationError(
      `The option credential of ${apiName} requires fullyQualifiedNamespace, a host name such as "shop.servicebus.windows.net".`,
    );
  }
  return connectionOptions;
}

function validateConnectionString(name: string, connectionString: string): void {
  const {
    endpoint = "",
    entityPath,
    sharedAccessKey,
    sharedAccessSignature,
  } = tryParseConnectionString(connectionString) ?? {};
  if (
    !(sharedAccessKey || sharedAccessSignature) ||
    !hostAndPortPattern.test(/^\w+:\/\/([^/]*)\/?$/.exec(endpoint)?.[1] ?? "")
  ) {
    throw configurationError(
      `The Service Bus ${name} is malformed. Expected "Endpoint=sb://<host>;SharedAccessKeyName=<policy>;SharedAccessKey=<key>".`,
    );
  }
  if (entityPath) {
    throw configurationError(
      `The Service Bus ${name} is limited to the entity ${quoteString(entityPath)}, but an endpoint uses several entities. Use a namespace-level connection string, without EntityPath.`,
    );
  }
}

/** Returns `undefined` instead of throwing the SDK's error, which can quote the connection string and its key. */
function tryParseConnectionString(connectionString: string): ServiceBusConnectionStringProperties | undefined {
  try {
    return parseServiceBusConnectionString(connectionString);
  } catch {
    return undefined;
  }
}
