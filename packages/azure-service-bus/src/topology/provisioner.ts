import type { QueueProperties, RuleProperties } from "@azure/service-bus";
import { type Binding, isWaybillError, type Queue, WaybillError } from "waybill";
import { canCreateQueue, getEndpointQueue, ignoreNotFound, quoteString } from "#internal";
import type { ServiceBusSettings } from "../options.ts";
import type { AdministrationClient, AdministrationRequest } from "./administration-client.ts";
import {
  type EntitySettings,
  getQueueSettings,
  getSubscriptionSettings,
  getTopicSettings,
  parseDurationMs,
  validateEntity,
} from "./entity-settings.ts";
import { getQueuePath, getSubscriptionName, getSubscriptionPath, isTopicPath } from "./names.ts";
import { type Rule, toBinding, toRule } from "./subscription-rules.ts";

type ExistingEntity = Partial<QueueProperties>;

/** An entity that should exist, and the request that reads it. */
interface ExpectedEntity {
  readonly description: string;
  readonly settings: EntitySettings;
  readonly readRequest: AdministrationRequest<ExistingEntity>;
}

type CreateRequestFactory = (settings: EntitySettings) => AdministrationRequest<ExistingEntity>;

/** The limit of Microsoft's emulator. */
const emulatorMaxDeliveryCount = 10;

/** Manages one Service Bus queue per Waybill queue, one subscription per bound queue, and one rule per binding. */
export class Provisioner {
  readonly #admin: AdministrationClient;
  readonly #settings: ServiceBusSettings;
  readonly #topic: string;
  readonly #isProvisioningEnabled: boolean;

  constructor(admin: AdministrationClient, settings: ServiceBusSettings, isProvisioningEnabled: boolean) {
    this.#admin = admin;
    this.#settings = settings;
    this.#topic = settings.topic;
    this.#isProvisioningEnabled = isProvisioningEnabled;
  }

  async provision(queue: Queue): Promise<void> {
    const path = getQueuePath(queue);
    if (isTopicPath(path, this.#topic)) {
      const message = `The Service Bus topic and the queue ${quoteString(path)} have the same name. Change the option topic, or rename the endpoint.`;
      throw new WaybillError("topology-mismatch", message);
    }
    await this.#ensureEntity(
      this.#getExpectedQueue(queue),
      (settings) => (admin, options) => admin.createQueue(path, { ...settings, ...options }),
    );
  }

  /**
   * Validates a queue that was not provisioned, before it is read. An input queue's error queue, subscription and topic
   * are validated too. Skips entities whose settings this identity cannot read.
   */
  async verify(queue: Queue): Promise<void> {
    if (queue.role === "external" || canCreateQueue(queue, this.#isProvisioningEnabled)) return;
    await this.#validateIfReadable(this.#getExpectedQueue(queue));
    if (queue.role !== "input") return;
    await this.#validateIfReadable(this.#getExpectedQueue(getEndpointQueue(queue.name, "error")));
    if (!(await this.#validateIfReadable(this.#getExpectedSubscription(queue)))) return;
    await this.#listAndValidateRules(queue);
    await this.#validateIfReadable(this.#getExpectedTopic());
  }

  /** Deletes the subscription first, so that events are not dead-lettered while the queue is missing. */
  async remove(queue: Queue): Promise<void> {
    const path = getQueuePath(queue);
    await this.#admin.executeIfExists(`delete ${this.#describeSubscription(queue)}`, (admin, options) =>
      admin.deleteSubscription(this.#topic, getSubscriptionName(queue), options),
    );
    // The delete request does not specify the entity kind, so it would delete the topic.
    if (isTopicPath(path, this.#topic)) return;
    await this.#admin.executeIfExists(`delete queue ${quoteString(path)}`, (admin, options) =>
      admin.deleteQueue(path, options),
    );
  }

  /** Returns the queue's actual lock duration, or `undefined` if the queue is missing or access is denied. */
  async findLockMs(queue: Queue): Promise<number | undefined> {
    const path = getQueuePath(queue);
    const pendingEntity = this.#admin.executeIfExists(`read queue ${quoteString(path)}`, async (admin, options) => {
      const [, topic, name] = /^(.+)\/Subscriptions\/(.+)$/i.exec(path) ?? [];
      return topic && name ? admin.getSubscription(topic, name, options) : admin.getQueue(path, options);
    });
    const existing = await pendingEntity.catch(ignoreAccessDenied);
    return existing && parseDurationMs(existing.lockDuration);
  }

  async isSubscribed(queue: Queue): Promise<boolean> {
    return (await this.#findEntity(this.#getExpectedSubscription(queue))) !== undefined;
  }

  async bind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    const rules = bindings.map(toRule);
    if (!rules[0]) return;
    if (this.#isProvisioningEnabled) await this.#ensureTopic();
    await this.#ensureSubscription(queue, rules[0]);
    const existingNames = new Set((await this.#listAndValidateRules(queue)).map(({ name }) => name));
    // Sequential, because concurrent changes to one subscription conflict.
    for (const { name, filter } of rules.filter((rule) => !existingNames.has(rule.name))) {
      await this.#admin.create(`a rule of ${this.#describeSubscription(queue)}`, (admin, options) =>
        admin.createRule(this.#topic, getSubscriptionName(queue), name, filter, options),
      );
    }
  }

  async unbind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    for (const { name } of bindings.map(toRule)) {
      await this.#admin.executeIfExists(`delete a rule of ${this.#describeSubscription(queue)}`, (admin, options) =>
        admin.deleteRule(this.#topic, getSubscriptionName(queue), name, options),
      );
    }
  }

  async getBindings(queue: Queue): Promise<Binding[]> {
    const rules = (await this.#listRules(queue).catch(ignoreNotFound)) ?? [];
    return rules.flatMap((rule) => toBinding(rule) ?? []);
  }

  /** Without `defaultRuleOptions`, the service would add a rule that matches every event. */
  #ensureSubscription(queue: Queue, defaultRuleOptions: Rule): Promise<void> {
    return this.#ensureEntity(
      this.#getExpectedSubscription(queue),
      (settings) => (admin, options) =>
        admin.createSubscription(this.#topic, getSubscriptionName(queue), {
          ...settings,
          defaultRuleOptions,
          ...options,
        }),
    );
  }

  #ensureTopic(): Promise<void> {
    return this.#ensureEntity(
      this.#getExpectedTopic(),
      (settings) => (admin, options) => admin.createTopic(this.#topic, { ...settings, ...options }),
    );
  }

  async #ensureEntity(expected: ExpectedEntity, createRequest: CreateRequestFactory): Promise<void> {
    const { description, settings, readRequest } = expected;
    const existing =
      (await this.#findEntity(expected)) ??
      (await this.#createEntity(expected, createRequest)) ??
      (await this.#admin.execute(`read ${description}`, readRequest));
    validateEntity(description, existing, settings, this.#settings.emulator);
  }

  /** Returns false if the entity is missing or access is denied. */
  async #validateIfReadable(expected: ExpectedEntity): Promise<boolean> {
    const existing = await this.#findEntity(expected).catch(ignoreAccessDenied);
    if (existing) validateEntity(expected.description, existing, expected.settings, this.#settings.emulator);
    return existing !== undefined;
  }

  #findEntity({ description, readRequest }: ExpectedEntity): Promise<ExistingEntity | undefined> {
    return this.#admin.executeIfExists(`read ${description}`, readRequest);
  }

  /** Returns `undefined` if another process created the entity first. */
  async #createEntity(
    { description, settings }: ExpectedEntity,
    createRequest: CreateRequestFactory,
  ): Promise<ExistingEntity | undefined> {
    try {
      return await this.#admin.create(description, createRequest(settings));
    } catch (error) {
      if (!this.#settings.emulator || !settings.maxDeliveryCount || !isWaybillError(error, "refused")) throw error;
      return this.#admin.create(
        description,
        createRequest({ ...settings, maxDeliveryCount: emulatorMaxDeliveryCount }),
      );
    }
  }

  #getExpectedQueue(queue: Queue): ExpectedEntity {
    const path = getQueuePath(queue);
    return {
      description: `queue ${quoteString(path)}`,
      settings: getQueueSettings(queue, this.#settings),
      readRequest: (admin, options) => admin.getQueue(path, options),
    };
  }

  #getExpectedSubscription(queue: Queue): ExpectedEntity {
    return {
      description: this.#describeSubscription(queue),
      settings: getSubscriptionSettings(queue, this.#settings),
      readRequest: (admin, options) => admin.getSubscription(this.#topic, getSubscriptionName(queue), options),
    };
  }

  #getExpectedTopic(): ExpectedEntity {
    return {
      description: `topic ${quoteString(this.#topic)}`,
      settings: getTopicSettings(this.#settings),
      readRequest: (admin, options) => admin.getTopic(this.#topic, options),
    };
  }

  async #listAndValidateRules(queue: Queue): Promise<RuleProperties[]> {
    const rules = await this.#listRules(queue);
    if (rules.some(({ filter }) => "sqlExpression" in filter && filter.sqlExpression === "1=1")) {
      const message = `The Service Bus ${this.#describeSubscription(queue)} has a rule that matches every event (1=1). Delete that rule.`;
      throw new WaybillError("topology-mismatch", message);
    }
    return rules;
  }

  #listRules(queue: Queue): Promise<RuleProperties[]> {
    return this.#admin.execute(`list the rules of ${this.#describeSubscription(queue)}`, async (admin, options) => {
      const rules: RuleProperties[] = [];
      for await (const rule of admin.listRules(this.#topic, getSubscriptionName(queue), options)) rules.push(rule);
      return rules;
    });
  }

  #describeSubscription(queue: Queue): string {
    return `subscription ${quoteString(getSubscriptionPath(this.#topic, queue))}`;
  }
}

function ignoreAccessDenied(error: unknown): undefined {
  if (!isWaybillError(error, "access-denied")) throw error;
}
