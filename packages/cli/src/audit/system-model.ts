import {
  type DurabilityReport,
  durabilityReport,
  type EndpointConfiguration,
  type MessageClass,
  type Settings,
  type Transport,
} from "waybill";
import { createMessageType, type DurabilityDecision, type MessageType, resolveDurability } from "#internal";

export interface EndpointSource {
  readonly configuration: EndpointConfiguration;
  readonly file?: string | undefined;
}

export interface ClassSource {
  readonly type: MessageClass;
  readonly file?: string | undefined;
}

export interface AuditedEndpoint {
  readonly configuration: EndpointConfiguration;
  readonly settings: Settings;
  readonly transport: Transport;
  readonly report: DurabilityReport;
  readonly file: string | undefined;
}

export interface SenderInfo {
  readonly endpoint: AuditedEndpoint;
  readonly durabilityDecision: DurabilityDecision;
  /** The address that the class is routed to. Undefined for a publication. */
  readonly destination: string | undefined;
}

/** A handler or subscription of an endpoint. */
export interface ReceiverInfo {
  readonly endpoint: AuditedEndpoint;
  /** The type that the handler is registered for, which may be a base type of the received message. */
  readonly type: MessageType;
  readonly subscription: { readonly durable: boolean; readonly pattern: string } | undefined;
}

/** A message type with one sender and one receiver. An unknown sender or receiver is undefined. */
export interface MessageRoute {
  readonly type: MessageType;
  readonly sender: SenderInfo | undefined;
  readonly receiver: ReceiverInfo | undefined;
  readonly file: string | undefined;
}

/** The audited endpoints and the routes between them. As on a broker, classes are matched by wire name. */
export class SystemModel {
  readonly endpoints: readonly AuditedEndpoint[];
  readonly types: readonly MessageType[];
  readonly routes: readonly MessageRoute[];
  readonly #filesByClass = new Map<MessageClass, string | undefined>();
  readonly #receiversByWireName = new Map<string, ReceiverInfo[]>();

  constructor(endpointSources: readonly EndpointSource[], classSources: readonly ClassSource[]) {
    this.endpoints = endpointSources.map(({ configuration, file }) => {
      const report = durabilityReport(configuration);
      const { settings } = configuration;
      return { configuration, settings, transport: settings.transport as Transport, report, file };
    });
    for (const endpoint of this.endpoints) this.#indexEndpoint(endpoint);
    for (const { type, file } of classSources) this.#filesByClass.set(type, file);
    this.types = [...this.#filesByClass.keys()].map((messageClass) => createMessageType(messageClass));
    const routesWithSender = this.types.flatMap((type) => this.#createRoutesWithSender(type));
    const sentWireNames = new Set(routesWithSender.map(({ type }) => type.name));
    const matchedReceivers = new Set(routesWithSender.map(({ receiver }) => receiver));
    this.routes = [
      ...routesWithSender,
      ...this.types.flatMap((type) => this.#createRoutesWithoutSender(type, sentWireNames, matchedReceivers)),
    ];
  }

  findDestinationEndpoint({ endpoint, destination }: SenderInfo): AuditedEndpoint | undefined {
    // An address can have a suffix such as `@machine`, which is not part of the endpoint's name.
    const candidateNames = [destination, destination?.replace(/@[^@]+$/, "")];
    return this.endpoints.find(
      (candidate) => candidateNames.includes(candidate.settings.name) && hasSameTransport(candidate, endpoint),
    );
  }

  /** Includes the receivers of the base types of `type`. */
  getReceivers(type: MessageType): ReceiverInfo[] {
    const wireNames = [type.name, ...type.ancestors];
    return [...new Set(wireNames.flatMap((wireName) => this.#receiversByWireName.get(wireName) ?? []))];
  }

  #indexEndpoint(endpoint: AuditedEndpoint): void {
    const { routes, published, handlers } = endpoint.settings;
    for (const messageClass of [...routes.keys(), ...published, ...handlers.map(({ type }) => type)]) {
      this.#filesByClass.getOrInsert(messageClass, endpoint.file);
    }
    for (const registration of handlers) {
      const type = createMessageType(registration.type);
      const receiver = { endpoint, type, subscription: registration.subscription };
      for (const wireName of new Set([type.name, ...type.aliases])) {
        const receivers = this.#receiversByWireName.getOrInsert(wireName, []);
        if (!receivers.some((existing) => isSameReceiver(existing, receiver))) receivers.push(receiver);
      }
    }
  }

  #createRoutesWithSender(type: MessageType): MessageRoute[] {
    const candidates = this.getReceivers(type);
    return this.endpoints
      .flatMap((endpoint) => getSenders(endpoint, type))
      .flatMap((sender) => {
        const receivers = this.#selectReceivers(sender, candidates);
        const { file } = sender.endpoint;
        return (receivers.length === 0 ? [undefined] : receivers).map((receiver) => ({ type, sender, receiver, file }));
      });
  }

  #selectReceivers(sender: SenderInfo, candidates: readonly ReceiverInfo[]): ReceiverInfo[] {
    if (sender.destination === undefined) {
      return candidates.filter(
        ({ endpoint, subscription }) => subscription !== undefined && hasSameTransport(endpoint, sender.endpoint),
      );
    }
    const destinationEndpoint = this.findDestinationEndpoint(sender);
    // All handlers of the destination endpoint share one copy of a sent message, so one receiver is sufficient.
    const receiver = candidates.find(
      ({ endpoint, subscription }) => endpoint === destinationEndpoint && subscription?.durable !== false,
    );
    return receiver === undefined ? [] : [receiver];
  }

  #createRoutesWithoutSender(
    type: MessageType,
    sentWireNames: ReadonlySet<string>,
    matchedReceivers: ReadonlySet<ReceiverInfo | undefined>,
  ): MessageRoute[] {
    const receivers = this.getReceivers(type);
    const hasSender = sentWireNames.has(type.name);
    if (receivers.length === 0 && !hasSender) {
      return [{ type, sender: undefined, receiver: undefined, file: this.#filesByClass.get(type.class) }];
    }
    return receivers
      .filter((receiver) =>
        receiver.type.class === type.class
          ? !matchedReceivers.has(receiver)
          : !hasSender && receiver.type.name !== type.name,
      )
      .map((receiver) => ({ type, sender: undefined, receiver, file: receiver.endpoint.file }));
  }
}

/** If the route has no known sender, only a decorator on the class can determine the durability. */
export function findDurabilityDecision({ type, sender }: MessageRoute): DurabilityDecision | undefined {
  return (
    sender?.durabilityDecision ??
    (type.declaredDurability && { durability: type.declaredDurability, rule: "decorator" })
  );
}

/** Searches the class hierarchy of `type`, because `route` and `publishes` also apply to subclasses. */
function getSenders(endpoint: AuditedEndpoint, type: MessageType): SenderInfo[] {
  const { settings } = endpoint;
  const routedClass = type.classHierarchy.find((baseClass) => settings.routes.has(baseClass));
  const isPublished = type.classHierarchy.some((baseClass) => settings.published.includes(baseClass));
  const destinations = [
    ...(routedClass ? [settings.routes.get(routedClass)] : []),
    ...(isPublished ? [undefined] : []),
  ];
  return destinations.map((destination) => ({
    endpoint,
    durabilityDecision: resolveDurability(type, settings),
    destination,
  }));
}

function hasSameTransport(left: AuditedEndpoint, right: AuditedEndpoint): boolean {
  return left.transport.name === right.transport.name;
}

function isSameReceiver(left: ReceiverInfo, right: ReceiverInfo): boolean {
  return (
    left.endpoint === right.endpoint &&
    left.subscription?.durable === right.subscription?.durable &&
    left.subscription?.pattern === right.subscription?.pattern
  );
}
