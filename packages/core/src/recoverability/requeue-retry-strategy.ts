import { getEndpointQueue } from "../envelope/address.ts";
import { type Envelope, withDetails } from "../envelope/envelope.ts";
import type { RetryResult, SettlementResult } from "../pipeline/processing-result.ts";
import type { IncomingMessage } from "../receiving/incoming-message.ts";
import type { RetryStrategy } from "../receiving/queue-policy.ts";
import type { Dispatcher } from "../sending/dispatcher.ts";
import type { MessageForwarder } from "./message-forwarder.ts";

export interface RequeueDependencies {
  readonly endpointName: string;
  readonly dispatcher: Pick<Dispatcher, "sendEnvelope">;
  readonly forwarder: MessageForwarder;
}

/** Retries a message by sending a copy, with updated retry counters, to the end of the input or quarantine queue. */
export class RequeueRetryStrategy implements RetryStrategy {
  readonly #dependencies: RequeueDependencies;

  constructor(dependencies: RequeueDependencies) {
    this.#dependencies = dependencies;
  }

  retry(message: IncomingMessage, result: RetryResult): Promise<SettlementResult> {
    const { endpointName, dispatcher, forwarder } = this.#dependencies;
    const destination = getEndpointQueue(endpointName, shouldQuarantineCopy(message, result) ? "suspect" : "input");
    const copy = createCopy(message, result);
    const delayMs = "delayMs" in result ? result.delayMs : 0;
    return forwarder.move(message, {
      destination,
      sendCopy: () => dispatcher.sendEnvelope(copy, destination, delayMs),
      permanentErrorCodes: ["too-large", "refused"],
    });
  }
}

function shouldQuarantineCopy({ source }: IncomingMessage, result: RetryResult): boolean {
  if (result.reason === "redelivered") return result.shouldQuarantine;
  return result.reason === "rebalance" && source.queue.role === "suspect";
}

/** An attempt that ends without a crash resets the redelivery count, `suspicions`. */
function createCopy({ envelope, attemptCount }: IncomingMessage, result: RetryResult): Envelope {
  switch (result.reason) {
    case "failure": {
      const delayedRetryCount = (envelope.details?.rounds ?? 0) + 1;
      return withDetails(envelope, { attempts: attemptCount, rounds: delayedRetryCount, suspicions: undefined });
    }
    case "conflict":
      // An attempt that ended in a transaction conflict does not count toward the retry limit.
      return withDetails(envelope, { attempts: attemptCount - 1, suspicions: undefined });
    case "redelivered":
      return withDetails(envelope, { suspicions: result.redeliveryCount });
    case "early":
    case "rebalance":
      return envelope;
  }
}
