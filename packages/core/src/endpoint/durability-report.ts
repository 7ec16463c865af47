import { type Binding, getEndpointQueue } from "../envelope/address.ts";
import type { Durability } from "../envelope/envelope.ts";
import { getBindingKey, getDurableBindings } from "../features/subscriptions/bindings.ts";
import type { SubscriptionState } from "../features/subscriptions/subscriptions-feature.ts";
import { type ComplianceRisk, findAcceptanceReason } from "../messages/compliance.ts";
import type { DurabilityRule } from "../messages/durability.ts";
import type { MessageClass } from "../messages/message-metadata.ts";
import type { RegisteredMessageType } from "../messages/type-registry.ts";
import { type HandlerRegistration, isNonDurableSubscription } from "../pipeline/handler-registration.ts";
import type { StorageGuarantees } from "../transport/transport.ts";
import type { EndpointDefinition } from "./endpoint-definition.ts";
import type { Settings } from "./settings.ts";
import { findEndpointRisks, getSentTypes } from "./validate-settings.ts";

/** Which messages an endpoint could lose, and on which failure. Serializable as JSON. */
export interface DurabilityReport {
  readonly endpoint: string;
  readonly transport: string;
  /** False with `disableTransactions()`: a message is lost if the process crashes while handling it. */
  readonly transactions: boolean;
  /** Without an outbox, a crash can repeat a handler's effects, or commit its writes without its messages. */
  readonly outbox: OutboxReport | undefined;
  /** How the transport stores messages of each durability in this endpoint's queues. */
  readonly storage: Readonly<Record<Durability, StorageGuarantees>>;
  readonly messages: readonly MessageReport[];
  readonly subscriptions: readonly SubscriptionReport[];
  /** The broker's subscriptions, as of the start, that have no handler here. `undefined` if they cannot be listed. */
  readonly unhandledSubscriptions: readonly Binding[] | undefined;
  /** The ways in which `@Compliance` classes can be lost. The endpoint starts only if all of them are accepted. */
  readonly risks: readonly ComplianceRisk[];
}

export interface OutboxReport {
  /** The store's display name, such as "PostgreSQL". */
  readonly store: string;
  /** False for an in-memory store. */
  readonly survivesCrash: boolean;
  /** If false, express messages bypass the inbox and the outbox. */
  readonly includeExpress: boolean;
  /** How long the inbox recognizes a duplicate. */
  readonly inboxRetentionMs: number;
  /** The names of this endpoint's sagas. */
  readonly sagas: readonly string[];
}

export type MessageReport = SentReport | ReceivedReport;

export interface MessageClassReport {
  readonly type: string;
  readonly ancestors: readonly string[];
  readonly compliance: readonly string[];
  readonly acceptedRisk: string | undefined;
  readonly ttlMs: number | undefined;
}

/** A class that the endpoint routes or publishes. */
export interface SentReport extends MessageClassReport, StorageGuarantees {
  readonly role: "sends" | "publishes";
  readonly to: string | undefined;
  readonly durability: Durability;
  readonly rule: DurabilityRule;
}

/** A class that the endpoint only receives. */
export interface ReceivedReport extends MessageClassReport {
  readonly role: "receives";
  readonly durability: "sender-decides";
}

export interface SubscriptionReport {
  readonly type: string;
  readonly topic: string;
  /** If true, events are queued while the endpoint is stopped, and its replicas compete for them. */
  readonly durable: boolean;
  /** Whether a queued event survives each failure, by the event's durability. */
  readonly events: Readonly<Record<Durability, RestartGuarantees>>;
}

export interface RestartGuarantees {
  readonly consumerRestart: boolean;
  readonly brokerRestart: boolean;
  readonly brokerCrash: boolean;
}

/** `state` is absent for an endpoint that is not running. */
export function createDurabilityReport(definition: EndpointDefinition, state?: SubscriptionState): DurabilityReport {
  const { settings, typeRegistry } = definition;
  const { name, transport, transactions, handlers } = settings;
  const inputQueue = getEndpointQueue(name, "input");
  const storage = {
    durable: transport.storage("durable", inputQueue),
    express: transport.storage("express", inputQueue),
  };
  const registrations = state === undefined ? handlers : getActiveRegistrations(handlers, state);
  const handledBindingKeys = new Set(getDurableBindings(handlers, typeRegistry).map(getBindingKey));
  return {
    endpoint: name,
    transport: transport.name,
    transactions,
    outbox: createOutboxReport(settings),
    storage,
    messages: createMessageReports(definition, registrations),
    subscriptions: registrations.flatMap(({ type, subscription }) => {
      if (subscription === undefined || (subscription.durable && state?.unsubscribedClasses.has(type))) return [];
      const { durable, pattern: topic } = subscription;
      const events = {
        durable: getRestartGuarantees(storage.durable, durable),
        express: getRestartGuarantees(storage.express, durable),
      };
      return [{ type: typeRegistry.getByClass(type).name, topic, durable, events }];
    }),
    unhandledSubscriptions: state?.storedBindings?.filter((binding) => !handledBindingKeys.has(getBindingKey(binding))),
    risks: findEndpointRisks({ ...settings, handlers: registrations }, typeRegistry),
  };
}

/** A message in a non-durable queue is lost with the consumer's connection, regardless of how it is stored. */
export function getRestartGuarantees(storage: StorageGuarantees, isQueueDurable: boolean): RestartGuarantees {
  return {
    consumerRestart: isQueueDurable,
    brokerRestart: isQueueDurable && storage.survivesRestart,
    brokerCrash: isQueueDurable && storage.survivesCrash,
  };
}

/** Omits the non-durable subscriptions that have been closed, and adds those created with `endpoint.subscribe`. */
function getActiveRegistrations(
  configuredRegistrations: readonly HandlerRegistration[],
  { nonDurableRegistrations }: SubscriptionState,
): HandlerRegistration[] {
  const openRegistrations = configuredRegistrations.filter(
    (registration) => !isNonDurableSubscription(registration) || nonDurableRegistrations.includes(registration),
  );
  return [...new Set([...openRegistrations, ...nonDurableRegistrations])];
}

function createOutboxReport({ outbox, sagas }: Settings): OutboxReport | undefined {
  if (outbox === undefined) return undefined;
  const { store, includeExpress, inboxRetentionMs } = outbox;
  return { store: store.name, survivesCrash: store.survivesCrash, includeExpress, inboxRetentionMs, sagas };
}

function createMessageReports(
  { settings, typeRegistry }: EndpointDefinition,
  registrations: readonly HandlerRegistration[],
): MessageReport[] {
  const createClassReport = (type: RegisteredMessageType): MessageClassReport => ({
    type: type.name,
    ancestors: type.ancestors,
    compliance: type.compliance,
    acceptedRisk: findAcceptanceReason(type, settings.acceptedRisks),
    ttlMs: type.ttlMs,
  });
  const createSentReport = (messageClass: MessageClass, role: SentReport["role"]): SentReport => {
    const type = typeRegistry.getByClass(messageClass);
    const queue = role === "sends" ? type.route : undefined;
    const storage = settings.transport.storage(type.durabilityDecision.durability, queue);
    return { ...createClassReport(type), role, to: queue?.name, ...type.durabilityDecision, ...storage };
  };
  const handledTypes = new Set(registrations.map(({ type }) => typeRegistry.getByClass(type)));
  const receivedTypes = handledTypes.difference(new Set(getSentTypes(settings, typeRegistry)));
  return [
    ...Array.from(settings.routes.keys(), (type) => createSentReport(type, "sends")),
    ...settings.published.map((type) => createSentReport(type, "publishes")),
    ...Array.from(
      receivedTypes,
      (type): ReceivedReport => ({ ...createClassReport(type), role: "receives", durability: "sender-decides" }),
    ),
  ];
}
