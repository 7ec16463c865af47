import { configurationError, type EndpointRequirements, type WaybillError } from "waybill";
import { quoteString } from "#internal";
import type { MsmqSettings } from "./options.ts";

const expressRequirements =
  "set useTransactionalQueues=false in the connection string and call disableTransactions() on the configuration";

/** Express messages require non-transactional queues, which require an endpoint with transactions disabled. */
export function validateEndpoint(endpoint: EndpointRequirements, settings: MsmqSettings): void {
  if (settings.useTransactionalQueues && endpoint.expressTypes.length > 0) {
    const messageTypes = endpoint.expressTypes.includes("*")
      ? "every message, because of disableDurableMessages(),"
      : endpoint.expressTypes.map(quoteString).join(", ");
    throw createTransactionalSenderError(endpoint.name, messageTypes);
  }
  if (!settings.useTransactionalQueues && endpoint.transactions) {
    throw configurationError(
      `The endpoint ${quoteString(endpoint.name)} has useTransactionalQueues=false but uses transactions, which ` +
        "require transactional queues. Call disableTransactions(), or remove useTransactionalQueues=false.",
    );
  }
}

export function createTransactionalSenderError(endpointName: string, messageTypes: string): WaybillError {
  return configurationError(
    `The endpoint ${quoteString(endpointName)} sends ${messageTypes} as express, but its MSMQ queues are ` +
      `transactional, which makes every message recoverable. Send durable messages, or ${expressRequirements}.`,
  );
}

export function createTransactionalDestinationError(address: string, messageType: string): WaybillError {
  return configurationError(
    `The transactional MSMQ queue ${quoteString(address)} cannot accept the express message ` +
      `${quoteString(messageType)}. Make the message durable or, for that queue's endpoint, ${expressRequirements}.`,
  );
}
