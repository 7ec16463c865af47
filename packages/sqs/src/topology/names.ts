import { brokerName, type Envelope, type Queue } from "waybill";
import { hashName } from "#internal";

const nameRules = { valid: /^[\w-]+$/, separator: "-" };

/** Maps queues and event types to SQS and SNS names. */
export class ResourceNames {
  /** Common prefix of the instance queues, used to list them when checking for expired leases. */
  readonly instancePrefix: string;
  /** Common prefix of the topics, so that one constant queue policy allows all of them. */
  readonly topicPrefix: string;
  /** The topic for all events that have a base class. */
  readonly derivedTypesTopic: string;
  readonly #prefix: string;

  constructor(prefix: string) {
    this.#prefix = prefix;
    this.instancePrefix = `${prefix}waybill-instance-`;
    this.topicPrefix = `${prefix}waybill-events-`;
    this.derivedTypesTopic = `${this.topicPrefix}derived`;
  }

  getQueueName({ name, role }: Queue): string {
    if (role === "external") return name;
    if (role === "instance") return this.instancePrefix + hashName(name);
    return this.#prefix + brokerName(name, { ...nameRules, maxLength: 80 - this.#prefix.length });
  }

  /** Returns the topic for the events of a type that has no base class. */
  getTypeTopic(type: string): string {
    const typeTopicPrefix = `${this.topicPrefix}of-`;
    return typeTopicPrefix + brokerName(type, { ...nameRules, maxLength: 256 - typeTopicPrefix.length });
  }

  /**
   * Each event is published to one topic, and a queue has at most one unfiltered subscription per topic. A queue
   * therefore receives one copy without a filter policy, whose changes would drop events for up to 15 minutes.
   */
  getEventTopic(envelope: Envelope): string {
    return envelope.details?.ancestors?.length ? this.derivedTypesTopic : this.getTypeTopic(envelope.type);
  }
}
