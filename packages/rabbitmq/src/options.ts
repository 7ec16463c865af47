import { configurationError } from "waybill";
import { quoteString, validateBoolean, validateIntegerRange, validateOptionNames } from "#internal";

export type QueueType = "quorum" | "classic";

export interface RabbitMqOptions {
  /** An `amqp://` or `amqps://` URL, or one URL per cluster node. Nodes are tried sequentially. */
  readonly url?: string | readonly string[];
  /** For `amqps://` URLs. The server's certificate is verified unless `rejectUnauthorized` is false. */
  readonly tls?: RabbitMqTlsOptions;
  /** Alternative to `url`. Each call must open a new amqplib connection, which Waybill closes. */
  readonly connect?: () => Promise<AmqpConnection>;
  /** Combines the messages of one event loop iteration and destination into one AMQP message. Defaults to false. */
  readonly packing?: boolean;
  /** `quorum`, the default, adds a classic queue for express messages. `classic` uses one queue for all messages. */
  readonly queueType?: QueueType;
  /**
   * The heartbeat interval. An unresponsive connection is closed after two to three intervals. Defaults to 10. The
   * query parameter `heartbeat` of a URL overrides this option.
   */
  readonly heartbeatSeconds?: number;
  /** The broker's `max_message_size`. Defaults to 16 MiB. */
  readonly maxMessageBytes?: number;
}

type Pem = string | Uint8Array;

/** Passed to Node's `tls.connect`, whose other options are also accepted. */
export interface RabbitMqTlsOptions {
  readonly ca?: Pem | readonly Pem[];
  readonly cert?: Pem | readonly Pem[];
  readonly key?: Pem | readonly Pem[];
  readonly pfx?: Pem;
  readonly passphrase?: string;
  readonly servername?: string;
  readonly rejectUnauthorized?: boolean;
  readonly [option: string]: unknown;
}

/** The result of amqplib's `connect`. */
export interface AmqpConnection {
  createChannel(): Promise<unknown>;
  createConfirmChannel(): Promise<unknown>;
  close(): Promise<void>;
}

export interface RabbitMqSettings {
  /** Each URL has a `heartbeat` query parameter. Empty if `connect` is set. */
  readonly urls: readonly string[];
  readonly tls: RabbitMqTlsOptions | undefined;
  readonly connect: (() => Promise<AmqpConnection>) | undefined;
  readonly packing: boolean;
  readonly queueType: QueueType;
  readonly maxMessageBytes: number;
}

const className = "RabbitMqTransport";
const optionNames = ["url", "tls", "connect", "packing", "queueType", "heartbeatSeconds", "maxMessageBytes"];
const mebibyte = 1024 * 1024;
/** Valid ranges of a URL's query parameters. 0 is also valid. The broker resets the socket on any other value. */
const queryParameterRanges = [
  ["heartbeat", 1, 65_535],
  ["channelMax", 1, 65_535],
  ["frameMax", 8192, 2 ** 32 - 1],
] as const;
const exampleUrl = '"amqp://user:password@localhost:5672/vhost"';

export function readOptions(options: RabbitMqOptions): RabbitMqSettings {
  validateOptionNames(className, options, optionNames);
  const { url, tls, connect, packing = false, queueType = "quorum" } = options;
  const { heartbeatSeconds = 10, maxMessageBytes = 16 * mebibyte } = options;
  validateBoolean(packing, `The option packing of ${className}`);
  if (queueType !== "quorum" && queueType !== "classic") {
    throw createOptionError("queueType", `must be "quorum" or "classic", but is ${quoteString(String(queueType))}.`);
  }
  validateIntegerRange(className, "heartbeatSeconds", heartbeatSeconds, 1, 3600);
  validateIntegerRange(className, "maxMessageBytes", maxMessageBytes, 64 * 1024, 512 * mebibyte);

  if (connect === undefined) {
    const urls = parseUrls(url, heartbeatSeconds);
    if (tls !== undefined && urls.some((nodeUrl) => !nodeUrl.startsWith("amqps:"))) {
      throw createOptionError("tls", "has no effect on an amqp:// URL, which is not encrypted. Use amqps://.");
    }
    return { urls, tls, connect, packing, queueType, maxMessageBytes };
  }
  if (typeof connect !== "function") {
    throw createOptionError("connect", "must be a function, such as () => amqplib.connect(url).");
  }
  if (url !== undefined || tls !== undefined || options.heartbeatSeconds !== undefined) {
    const suggestion = "Remove those options, and apply them in the connect function";
    throw createOptionError("connect", `cannot be combined with url, tls or heartbeatSeconds. ${suggestion}.`);
  }
  return { urls: [], tls, connect, packing, queueType, maxMessageBytes };
}

function parseUrls(urlOption: RabbitMqOptions["url"], heartbeatSeconds: number): string[] {
  const values: readonly unknown[] = Array.isArray(urlOption) ? urlOption : [urlOption];
  if (urlOption === undefined || values.length === 0) {
    throw createOptionError("url", `is required. Example: ${exampleUrl}.`);
  }
  return values.map((value, index) => {
    const url = parseUrl(value, values.length > 1 ? `url[${index}]` : "url");
    if (!url.searchParams.has("heartbeat")) url.searchParams.set("heartbeat", String(heartbeatSeconds));
    return url.href;
  });
}

/** Errors omit `value`, because any part of a malformed URL may be the password. */
function parseUrl(value: unknown, optionName: string): URL {
  const url = typeof value === "string" ? URL.parse(value) : null;
  if (url === null || !isValidAmqpUrl(url)) {
    const suggestion = "percent-encode the user, password and vhost, and pass multiple nodes as an array";
    throw createOptionError(optionName, `is not a valid AMQP URL. Use the format ${exampleUrl}, ${suggestion}.`);
  }
  for (const [name, min, max] of queryParameterRanges) {
    const rawValue = url.searchParams.get(name) ?? "0";
    const numericValue = Number(rawValue);
    if (/^\d+$/.test(rawValue) && (numericValue === 0 || (numericValue >= min && numericValue <= max))) continue;
    const validValues = `0 or an integer from ${min} to ${max}`;
    throw createOptionError(optionName, `has an invalid query parameter ${name}. Use ${validValues}.`);
  }
  return url;
}

function isValidAmqpUrl({ protocol, hostname, pathname, search, hash }: URL): boolean {
  // An "@" after the host means that an unescaped "/", "?" or "#" in the password ended the authority early.
  const hasTruncatedPassword = `${pathname}${search}${hash}`.includes("@");
  return /^amqps?:$/.test(protocol) && hostname !== "" && !hostname.includes(",") && !hasTruncatedPassword;
}

function createOptionError(optionName: string, problem: string): Error {
  return configurationError(`The option ${optionName} of ${className} ${problem}`);
}
