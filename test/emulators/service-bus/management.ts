import rhea, { type Message } from "rhea";
import { errors } from "./errors.ts";
import type { Namespace } from "./namespace.ts";
import { quotas } from "./quotas.ts";
import { encodeForDelivery } from "./stored-message.ts";

export interface ManagementResponse {
  readonly status: number;
  readonly body?: unknown;
}

/** Serves a request to `<address>/$management`. */
export function handleManagementRequest(
  namespace: Namespace,
  address: string,
  { application_properties, body }: Message,
): ManagementResponse {
  const { entity, store } = namespace.resolve(address);
  const tokens: string[] = (body["lock-tokens"] ?? []).map(rhea.uuid_to_string);
  const operation = application_properties?.operation;
  entity.recordActivity();
  switch (operation) {
    case "com.microsoft:renew-lock": {
      if (namespace.operationCounter.throttlesRenewals) namespace.operationCounter.throwIfThrottled();
      namespace.operationCounter.record("renew", tokens.length);
      return { status: 200, body: { expirations: tokens.map((token) => new Date(store.renewLock(token))) } };
    }
    case "com.microsoft:update-disposition": {
      namespace.operationCounter.record("settle", tokens.length);
      const status = body["disposition-status"];
      for (const token of tokens) {
        if (status === "completed") store.complete(token);
        else if (status === "abandoned") {
          store.abandon(token);
        } else {
          throw errors.createNotAllowedError(`The emulator does not support the disposition '${status}' on this link.`);
        }
      }
      return { status: 200 };
    }
    case "com.microsoft:peek-message": {
      namespace.operationCounter.throwIfThrottled();
      const peekedMessages = store.peek(
        body["from-sequence-number"],
        Math.min(body["message-count"], quotas.messagesInPeek),
      );
      namespace.operationCounter.record("peek", Math.max(peekedMessages.length, 1));
      // The service truncates a page at the maximum message size.
      let pageBytes = 0;
      const page = peekedMessages.filter(({ encoded }, index) => {
        pageBytes += encoded.length;
        return index === 0 || pageBytes <= quotas.messageBytes;
      });
      const messages = page.map((storedMessage) => ({ message: encodeForDelivery(storedMessage) }));
      return messages.length === 0 ? { status: 204 } : { status: 200, body: { messages } };
    }
    default:
      throw errors.createNotAllowedError(`The emulator does not support the operation '${operation}'.`);
  }
}
