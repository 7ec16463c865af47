import type { MessageClass } from "../../messages/message-metadata.ts";
import type { HealthProblem } from "../../monitoring/health.ts";
import type { RequestOptions } from "../../pipeline/send-options.ts";
import type { ProcessingExtensions } from "../../processing/extensions.ts";
import type { Feature, FeatureContext } from "../feature.ts";
import { RequestClient } from "./request-client.ts";

/** Implements `endpoint.request`. Creates the client, and its reply queue, on the first request. */
export class RequestFeature implements Feature {
  #context!: FeatureContext;
  #client: RequestClient | undefined;

  start(context: FeatureContext): ProcessingExtensions {
    this.#context = context;
    return {};
  }

  request(message: object, replyType: MessageClass, options: RequestOptions | undefined): Promise<object> {
    this.#client ??= new RequestClient(this.#context);
    return this.#client.request(message, replyType, options);
  }

  getProblems(): readonly HealthProblem[] {
    return this.#client?.replyQueue.pump.getProblems() ?? [];
  }

  getUnsettledCount(): number {
    return this.#client?.replyQueue.pump.unsettledCount ?? 0;
  }

  /** Rejects the pending requests, because their replies may never arrive. */
  async drain(reason: Error): Promise<void> {
    this.#client?.rejectAll(reason);
  }

  async stop(reason: Error): Promise<void> {
    await this.#client?.replyQueue.close(reason);
  }
}
