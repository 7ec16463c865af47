import { SNSClient, type SNSClientConfig } from "@aws-sdk/client-sns";
import { SQSClient, type SQSClientConfig } from "@aws-sdk/client-sqs";
import { type Failures, noFailures } from "waybill";
import { HttpRequestExecutor, socketIdleTimeoutMs } from "#http";
import { type FailedEntry, toEntryError, toWaybillError } from "./errors.ts";
import type { SqsSettings } from "./options.ts";

/** The SDK has no timeout by default. Longer than the maximum long poll. */
const requestTimeoutMs = 30_000;

/**
 * `maxSockets` exceeds the number of requests that core keeps in flight. With the SDK's default of 50, a send could be
 * queued behind long polls.
 */
const agentOptions = { maxSockets: 256, timeout: socketIdleTimeoutMs };

type SqsSender = Pick<SQSClient, "send" | "destroy">;
type HandlerOptions = Parameters<SQSClient["config"]["requestHandler"]["handle"]>[1];
type SdkRequest<T> = (options: { abortSignal: AbortSignal }) => Promise<T>;

/** One link's SDK clients. Every request is executed here, which applies the timeout and converts errors. */
export class AwsClients {
  readonly sqs: SqsSender;
  readonly sns: SNSClient;
  readonly #ownsClients: boolean;
  readonly #executor = new HttpRequestExecutor({ name: "Amazon SQS or SNS", requestTimeoutMs, toWaybillError });

  constructor({ clients, clientConfig }: SqsSettings) {
    const config = {
      // Core retries sends within their timeout.
      maxAttempts: 1,
      requestHandler: { httpAgent: agentOptions, httpsAgent: agentOptions },
      useQueueUrlAsEndpoint: false,
      ...clientConfig,
    };
    this.#ownsClients = clients === undefined;
    this.sqs =
      clients?.sqs ?? enableMiddlewareCache(new SQSClient({ cacheMiddleware: true, ...(config as SQSClientConfig) }));
    this.sns = clients?.sns ?? new SNSClient(config as SNSClientConfig);
  }

  /** For an idempotent request. `operation` is a verb phrase that follows "Could not" in the error message. */
  executeWithRetry<T>(operation: string, request: SdkRequest<T>): Promise<T> {
    return this.#executor.executeWithRetry(operation, (abortSignal) => request({ abortSignal }));
  }

  /** Makes a single attempt. For a send or a receive, which may have taken effect although it failed. */
  execute<T>(operation: string, request: SdkRequest<T>, signal?: AbortSignal): Promise<T> {
    return this.#executor.execute(operation, (abortSignal) => request({ abortSignal }), signal);
  }

  /**
   * Returns the failed entries, which a batch request reports with status 200. The `Id` of each entry must be its
   * index. A request with a `signal` is a send, and is not retried.
   */
  async executeBatch(
    operation: string,
    request: SdkRequest<{ Failed?: FailedEntry[] }>,
    signal?: AbortSignal,
  ): Promise<Failures> {
    const { Failed } = await (signal
      ? this.execute(operation, request, signal)
      : this.executeWithRetry(operation, request));
    if (!Failed?.length) return noFailures;
    return new Map(Failed.map((entry) => [Number(entry.Id), toEntryError(entry, operation)]));
  }

  close(): void {
    this.#executor.close();
    if (!this.#ownsClients) return;
    this.sqs.destroy();
    this.sns.destroy();
  }
}

/**
 * The SDK resolves its middleware stack for every request. `cacheMiddleware` avoids that only for calls without
 * options, and every call here has an abort signal. The options are therefore passed through a `WeakMap` to a final
 * middleware, which calls the HTTP handler. Modifies `client`, so it must not be a client that the user provided.
 */
function enableMiddlewareCache(client: SQSClient): SqsSender {
  const optionsByInput = new WeakMap<object, HandlerOptions>();
  client.middlewareStack.add(
    () => (args) => client.config.requestHandler.handle(args.request as never, optionsByInput.get(args.input)),
    { name: "waybillAbortSignal", step: "deserialize", priority: "low" },
  );
  const send = (command: Parameters<SQSClient["send"]>[0], options: HandlerOptions): Promise<unknown> => {
    optionsByInput.set(command.input, options);
    return client.send(command);
  };
  return { send: send as SQSClient["send"], destroy: () => client.destroy() };
}
