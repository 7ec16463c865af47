import { quoteString } from "#internal";
import { getMqErrorOrRethrow, MqError } from "../errors/mq-error.ts";
import type { Attributes } from "../objects/definition.ts";
import type { StoredMessage } from "../queues/message.ts";
import { UnitOfWork } from "../queues/unit-of-work.ts";
import type { DeadLetterQueue } from "../routing/dead-letter-queue.ts";
import { assertPutEnabled, enqueueMessage } from "../routing/enqueue.ts";
import { isQueueRoute, type QueueRoute, type Route } from "../routing/route.ts";
import type { Router } from "../routing/router.ts";
import type { Subscription } from "./subscription.ts";
import type { SubscriptionMatcher } from "./subscription-matcher.ts";
import type { TopicTree } from "./topic-tree.ts";

export interface PublishOptions {
  readonly unitOfWork?: UnitOfWork | undefined;
  /** Every durable subscriber's destination queue must accept its copy, regardless of the topic's attributes. */
  readonly strict?: boolean;
  /** False for a publication that was received from another cluster member. */
  readonly forwardToCluster: boolean;
}

export interface PublisherDependencies {
  readonly topics: TopicTree;
  readonly matcher: SubscriptionMatcher;
  readonly router: Router;
  readonly deadLetterQueue: DeadLetterQueue;
}

export function selectSubscriptionRoute(
  router: Router,
  subscription: Subscription,
  purpose: "put" | "inquire",
): QueueRoute {
  const route = router.selectRoute(subscription.destination, subscription.destinationQueueManager, purpose);
  if (isQueueRoute(route)) return route;
  const problem = `DEST ${subscription.destination} is now a topic alias, which could cause a publication loop.`;
  throw new MqError("MQRC_INVALID_DESTINATION", `${problem} Redefine it to resolve to a queue.`);
}

/** Copies publications to subscribers. Each method is atomic: if it throws, no message was enqueued. */
export class Publisher {
  readonly #dependencies: PublisherDependencies;

  constructor(dependencies: PublisherDependencies) {
    this.#dependencies = dependencies;
  }

  /** Enqueues `message` on the route's queue, or publishes it if the route ends at a topic alias. */
  deliver(route: Route, message: StoredMessage, unitOfWork?: UnitOfWork, strict = false): void {
    if (isQueueRoute(route)) {
      enqueueMessage(route, message, unitOfWork);
      return;
    }
    assertPutEnabled(route);
    this.publish(
      { ...message, topic: route.target as string, transmission: undefined },
      { unitOfWork, strict, forwardToCluster: true },
    );
  }

  publish(message: StoredMessage, { unitOfWork, strict, forwardToCluster }: PublishOptions): void {
    const { topics, matcher, router } = this.#dependencies;
    const topic = message.topic ?? "";
    const { attributes } = topics.getSettings(topic);
    if (attributes.PUB === "DISABLED") {
      throw new MqError(
        "MQRC_PUT_INHIBITED",
        `Topic ${quoteString(topic)} has or inherits PUB(DISABLED). Alter it to PUB(ENABLED).`,
      );
    }
    const subscriptions = matcher.findSubscriptions(topic, message, !forwardToCluster);
    const deliveredSubscriptions: Subscription[] = [];
    const copiesUnitOfWork = new UnitOfWork();
    // Grouped subscriptions are sorted last, so that each can detect whether its queue already has a copy.
    const deliveredTargets = subscriptions.length > 1 ? new Set<unknown>() : undefined;
    if (deliveredTargets) subscriptions.sort((left, right) => Number(left.grouped) - Number(right.grouped));
    try {
      for (const subscription of subscriptions) {
        try {
          const route = selectSubscriptionRoute(router, subscription, "put");
          const target = route.transmission
            ? `${subscription.destination}@${subscription.destinationQueueManager}`
            : route.target;
          if (!(subscription.grouped && deliveredTargets?.has(target)))
            enqueueMessage(route, applySubscriptionPriority(subscription, route, message), copiesUnitOfWork);
          deliveredTargets?.add(target);
          deliveredSubscriptions.push(subscription);
        } catch (error) {
          const cause = getMqErrorOrRethrow(error);
          const isRequired = strict && subscription.durable;
          if (!isRequired && this.#handleUndeliverable(attributes, subscription, message, cause, copiesUnitOfWork))
            continue;
          const quotedName = quoteString(subscription.definition.name);
          const problem = `Delivery to subscription ${quotedName} failed, so no subscriber received the publication.`;
          throw new MqError("MQRC_PUBLICATION_FAILURE", `${problem} ${cause.detail}`, cause);
        }
      }
      for (const member of forwardToCluster ? matcher.findSubscribedMembers(topic, message) : []) {
        enqueueMessage(router.getPublicationRoute(member.name), message, copiesUnitOfWork);
      }
    } catch (error) {
      copiesUnitOfWork.backout();
      throw error;
    }
    for (const { state } of deliveredSubscriptions) state.messageCount++;
    if (unitOfWork) unitOfWork.mergePuts(copiesUnitOfWork);
    else copiesUnitOfWork.commit();
  }

  /**
   * Dead-letters a subscriber's copy of `message` if possible. Returns true if the copy was dead-lettered, or if the
   * topic's `PMSGDLV` or `NPMSGDLV` allows the publication to succeed without the copy.
   */
  #handleUndeliverable(
    topicAttributes: Attributes,
    { destination: queue, destinationQueueManager: queueManager, durable }: Subscription,
    message: StoredMessage,
    cause: MqError,
    copiesUnitOfWork: UnitOfWork,
  ): boolean {
    const { USEDLQ, PMSGDLV, NPMSGDLV } = topicAttributes;
    const { deadLetterQueue } = this.#dependencies;
    if (USEDLQ === "YES" && deadLetterQueue.tryPut(message, { queue, queueManager }, cause, copiesUnitOfWork))
      return true;
    const deliveryRule = message.persistent ? PMSGDLV : NPMSGDLV;
    return deliveryRule === "ALLAVAIL" || (deliveryRule === "ALLDUR" && !durable);
  }
}

function applySubscriptionPriority({ definition }: Subscription, route: Route, message: StoredMessage): StoredMessage {
  const { PUBPRTY } = definition.attributes;
  if (PUBPRTY === "ASPUB") return message;
  return { ...message, priority: PUBPRTY === "ASQDEF" ? route.defaults.priority : Number(PUBPRTY) };
}
