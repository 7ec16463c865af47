import { LRUCache } from "lru-cache";
import { configurationError } from "../common/errors.ts";
import { quoteString } from "../common/text.ts";
import type { Envelope } from "../envelope/envelope.ts";
import { anyTopic, getTypeHierarchy, isTopicMatch } from "../envelope/topics.ts";
import { getWireNames } from "../messages/message-metadata.ts";
import type { MessageTypeRegistry, RegisteredMessageType } from "../messages/type-registry.ts";
import { type HandlerClass, type HandlerFunction, isHandlerClass } from "../pipeline/handler.ts";
import type { HandlerRegistration } from "../pipeline/handler-registration.ts";

/** The handlers that run for one message, in registration order. */
export interface HandlerSet {
  readonly registrations: readonly HandlerRegistration[];
  /** Each element is a handler function, or an index into `classes`. */
  readonly handlers: readonly (HandlerFunction<object> | number)[];
  readonly classes: readonly HandlerClass[];
  /** Set in the common case of exactly one handler function, which needs no loop and no scope. */
  readonly singleFunction: HandlerFunction<object> | undefined;
}

export function createHandlerSet(registrations: readonly HandlerRegistration[]): HandlerSet {
  const classes: HandlerClass[] = [];
  // A handler runs once even if several of its subscriptions match.
  const distinctHandlers = [...new Set(registrations.map(({ handler }) => handler))];
  const handlers = distinctHandlers.map((handler) => (isHandlerClass(handler) ? classes.push(handler) - 1 : handler));
  const [firstHandler] = handlers;
  const singleFunction = handlers.length === 1 && typeof firstHandler === "function" ? firstHandler : undefined;
  return { registrations, handlers, classes, singleFunction };
}

/** The lookup result for one wire name with one list of base types. */
interface TypeMatch {
  readonly ancestors: readonly string[] | undefined;
  readonly type: RegisteredMessageType | undefined;
  readonly handlerSet: HandlerSet;
  /** Present if any of the handlers has a topic pattern. */
  readonly topicFilter: TopicFilter | undefined;
}

/** Senders choose wire names and topics, so the caches must be bounded. */
const maxCachedTypes = 4096;
const maxCachedTopics = 1000;

/** Finds the class and the handlers of a message on the endpoint's permanent queues. */
export class HandlerRegistry {
  readonly #registrations: readonly HandlerRegistration[];
  readonly #typesByName = new Map<string, RegisteredMessageType>();
  readonly #matches = new LRUCache<string, TypeMatch>({ max: maxCachedTypes });

  constructor(registrations: readonly HandlerRegistration[], typeRegistry: MessageTypeRegistry) {
    this.#registrations = registrations;
    for (const type of new Set(registrations.map((registration) => typeRegistry.getByClass(registration.type)))) {
      for (const name of getWireNames(type)) {
        const conflictingType = this.#typesByName.get(name);
        if (conflictingType !== undefined) {
          const problem = `${conflictingType.name} and ${type.name} both have the wire name ${quoteString(name)}.`;
          throw configurationError(`${problem} Remove that alias.`);
        }
        this.#typesByName.set(name, type);
      }
    }
    for (const type of typeRegistry.types) {
      const hasHandler = registrations.some((registration) => type.classHierarchy.includes(registration.type));
      if (hasHandler && !this.#typesByName.has(type.name)) this.#typesByName.set(type.name, type);
    }
  }

  /** Returns the most derived class of the message that has a handler, including a handler of a base class. */
  findType(envelope: Envelope): RegisteredMessageType | undefined {
    return this.#getMatch(envelope).type;
  }

  getHandlers(envelope: Envelope): HandlerSet {
    const { handlerSet, topicFilter } = this.#getMatch(envelope);
    return topicFilter === undefined ? handlerSet : topicFilter.getHandlers(envelope.details?.topic);
  }

  #getMatch(envelope: Envelope): TypeMatch {
    const ancestors = envelope.details?.ancestors;
    const cachedMatch = this.#matches.get(envelope.type);
    if (cachedMatch !== undefined && areNamesEqual(cachedMatch.ancestors, ancestors)) return cachedMatch;
    const knownTypes = getTypeHierarchy(envelope).flatMap((name) => this.#typesByName.get(name) ?? []);
    const classes = new Set(knownTypes.flatMap((type) => type.classHierarchy));
    const registrations = this.#registrations.filter(({ type }) => classes.has(type));
    const hasTopicPattern = registrations.some((registration) => getPattern(registration) !== anyTopic);
    const match: TypeMatch = {
      ancestors,
      type: knownTypes[0],
      handlerSet: createHandlerSet(registrations),
      topicFilter: hasTopicPattern ? new TopicFilter(registrations) : undefined,
    };
    this.#matches.set(envelope.type, match);
    return match;
  }
}

/** Selects the registrations whose pattern matches a topic. */
class TopicFilter {
  readonly #registrations: readonly HandlerRegistration[];
  readonly #byTopic = new LRUCache<string, HandlerSet>({ max: maxCachedTopics });
  /** Topics that match the same registrations share one set, which a resolver uses as a cache key. */
  readonly #byMatchMask = new LRUCache<string, HandlerSet>({ max: maxCachedTopics });

  constructor(registrations: readonly HandlerRegistration[]) {
    this.#registrations = registrations;
  }

  getHandlers(topic: string | undefined): HandlerSet {
    let handlerSet = topic === undefined ? undefined : this.#byTopic.get(topic);
    if (handlerSet !== undefined) return handlerSet;
    let mask = "";
    for (const registration of this.#registrations) mask += isTopicMatch(getPattern(registration), topic) ? "1" : "0";
    handlerSet = this.#byMatchMask.get(mask);
    if (handlerSet === undefined) {
      handlerSet = createHandlerSet(this.#registrations.filter((_, index) => mask[index] === "1"));
      this.#byMatchMask.set(mask, handlerSet);
    }
    if (topic !== undefined) this.#byTopic.set(topic, handlerSet);
    return handlerSet;
  }
}

function getPattern({ subscription }: HandlerRegistration): string {
  return subscription?.pattern ?? anyTopic;
}

function areNamesEqual(left: readonly string[] | undefined, right: readonly string[] | undefined): boolean {
  if (left === undefined || right === undefined) return left === right;
  return left.length === right.length && left.every((name, index) => name === right[index]);
}
