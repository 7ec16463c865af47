import { configurationError } from "../common/errors.ts";
import { validateAddress } from "../envelope/address.ts";
import { ExternalQueuesFeature } from "../features/external-queues/external-queues-feature.ts";
import type { Feature } from "../features/feature.ts";
import { OutboxFeature } from "../features/outbox/outbox-feature.ts";
import { RequestFeature } from "../features/requests/request-feature.ts";
import { SagaFeature } from "../features/sagas/saga-feature.ts";
import { SubscriptionsFeature } from "../features/subscriptions/subscriptions-feature.ts";
import { MessageTypeRegistry } from "../messages/type-registry.ts";
import { getEndpointQueues } from "../transport/topology.ts";
import type { QueueTopology } from "../transport/transport.ts";
import type { Settings, SettingsProvider, ValidatedSettings } from "./settings.ts";

/** Everything about an endpoint that is known without a connection. */
export interface EndpointDefinition {
  readonly settings: ValidatedSettings;
  readonly typeRegistry: MessageTypeRegistry;
  /** All configured features, in start order. */
  readonly features: readonly Feature[];
  // The elements of `features` whose own methods the endpoint calls.
  readonly subscriptions: SubscriptionsFeature;
  readonly requests: RequestFeature;
  readonly outbox: OutboxFeature | undefined;
}

/** Validates only what every use of a configuration needs: the endpoint names and the transport. */
export function createEndpointDefinition(configuration: SettingsProvider): EndpointDefinition {
  const settings = getValidatedSettings(configuration);
  const typeRegistry = new MessageTypeRegistry(settings);
  const subscriptions = new SubscriptionsFeature(settings, typeRegistry);
  const requests = new RequestFeature();
  const sagas = settings.sagas.length > 0 ? new SagaFeature(settings) : undefined;
  const outbox = settings.outbox && new OutboxFeature(settings.outbox, settings);
  // The outbox is last, because only its start can fail.
  const features = [subscriptions, requests, new ExternalQueuesFeature(settings), sagas, outbox].filter(
    (feature) => feature !== undefined,
  );
  return { settings, typeRegistry, features, subscriptions, requests, outbox };
}

/** Returns the permanent queues of the endpoint and its features, with their bindings, in creation order. */
export function getEndpointTopology({ settings, features }: EndpointDefinition): QueueTopology[] {
  const { name, transport, sendOnly } = settings;
  const queues = sendOnly ? [] : getEndpointQueues(name, transport.traits);
  const entries = [
    ...queues.map((queue): QueueTopology => ({ queue, bindings: [] })),
    ...features.flatMap((feature) => feature.getTopology?.() ?? []),
  ];
  return Array.from(Map.groupBy(entries, ({ queue }) => queue.name).values(), (group) => ({
    queue: (group[0] as QueueTopology).queue,
    bindings: group.flatMap(({ bindings }) => bindings),
  }));
}

function getValidatedSettings(configuration: SettingsProvider): ValidatedSettings {
  const settings: Settings | undefined = configuration?.settings;
  if (settings === undefined) throw configurationError('Expected a new EndpointConfiguration("name").');
  const { name, routes, transport } = settings;
  validateAddress(name, "The endpoint's name", "invalid-configuration");
  for (const [type, destination] of routes) {
    validateAddress(destination, `The route of ${type.name}`, "invalid-configuration");
  }
  if (transport === undefined) {
    const suggestion = "Call useTransport, as in useTransport(new RabbitMqTransport({ url })).";
    throw configurationError(`${name} has no transport. ${suggestion}`);
  }
  return { ...settings, transport };
}
