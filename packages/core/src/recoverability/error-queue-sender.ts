import { randomUUID } from "node:crypto";
import type { ClaimCheck } from "../claim-check/claim-check.ts";
import type { Clock } from "../common/clock.ts";
import { limits } from "../common/limits.ts";
import type { Logger } from "../common/logger.ts";
import { getEndpointQueue, type Queue } from "../envelope/address.ts";
import { type Envelope, withDetails } from "../envelope/envelope.ts";
import { createFailureDetails, toFailedMessage } from "../envelope/failed-message.ts";
import { estimateEnvelopeSize } from "../envelope/native-format.ts";
import type { MessageCounters } from "../monitoring/counters.ts";
import type { Middleware } from "../pipeline/middleware.ts";
import type { Dispatcher } from "../sending/dispatcher.ts";
import type { Traits } from "../transport/transport.ts";

export interface ErrorQueueSenderDependencies {
  readonly endpointName: string;
  readonly settings: { readonly middleware: readonly Middleware[] };
  readonly traits: Traits;
  readonly dispatcher: Pick<Dispatcher, "sendEnvelope">;
  readonly claimCheck: ClaimCheck;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly counters: MessageCounters;
}

/** The part of `limits.failureBytes` that is reserved for a message's retry counters and timestamps. */
const retryMetadataBytes = 512;

/** Sends the copy of a failed message to the endpoint's error queue. */
export class ErrorQueueSender {
  readonly queue: Queue;
  readonly #dependencies: ErrorQueueSenderDependencies;

  constructor(dependencies: ErrorQueueSenderDependencies) {
    this.#dependencies = dependencies;
    this.queue = getEndpointQueue(dependencies.endpointName, "error");
  }

  /** Resolves once the broker has accepted the copy. Does not wait for the middleware's `parked` hooks. */
  async send(envelope: Envelope, error: unknown, attemptCount: number): Promise<void> {
    const { dispatcher, counters, logger } = this.#dependencies;
    const copy = await this.#createCopy(envelope, error, attemptCount);
    await dispatcher.sendEnvelope(copy, this.queue);
    counters.parked++;
    logger.error(
      { err: error, messageId: copy.id, type: copy.type },
      `A message was moved to the error queue ${this.queue.name}`,
    );
    void this.#runHooks(copy);
  }

  /** The copy has an id and never expires. Its failure details are truncated to the transport's remaining bytes. */
  async #createCopy(original: Envelope, error: unknown, attemptCount: number): Promise<Envelope> {
    const { traits, claimCheck, clock } = this.#dependencies;
    let copy = withDetails(
      { ...original, id: original.id || randomUUID() },
      {
        expiresAt: undefined,
        dueAt: undefined,
        suspicions: undefined,
        rounds: undefined,
        attempts: attemptCount || undefined,
      },
    );
    const getRemainingBytes = (): number =>
      traits.maxMessageBytes.queue - estimateEnvelopeSize(copy) - ',"failure":'.length;
    // Only another system's message can be this large, because a send reserves `limits.failureBytes`.
    if (getRemainingBytes() < retryMetadataBytes && claimCheck.isConfigured) copy = await claimCheck.storeBody(copy);
    const maxFailureBytes = Math.min(getRemainingBytes(), limits.failureBytes - retryMetadataBytes);
    return withDetails(copy, { failure: createFailureDetails(error, clock.now(), maxFailureBytes) });
  }

  async #runHooks(copy: Envelope): Promise<void> {
    const { settings, logger } = this.#dependencies;
    for (const middleware of settings.middleware) {
      try {
        await middleware.parked?.(toFailedMessage(copy));
      } catch (error) {
        logger.error({ err: error, messageId: copy.id, type: copy.type }, "A middleware's parked() hook failed");
      }
    }
  }
}
