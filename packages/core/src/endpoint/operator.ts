import { getEndpointQueue } from "../envelope/address.ts";
import { type StoredMessage, toStoredMessage } from "../envelope/failed-message.ts";
import type { FailedMessages } from "../management/failed-messages.ts";
import { browseQueue } from "../management/queue-browser.ts";
import { getInputQueues } from "../transport/topology.ts";
import { type ConnectionComponents, createConnectionComponents } from "./create-components.ts";
import { createDurabilityReport, type DurabilityReport } from "./durability-report.ts";
import type { EndpointConfiguration } from "./endpoint-configuration.ts";
import { createEndpointDefinition, type EndpointDefinition, getEndpointTopology } from "./endpoint-definition.ts";
import { validateForStart } from "./validate-settings.ts";

/** Throws the configuration error that `Endpoint.start` would throw. Needs no broker. */
export function checkConfiguration(configuration: EndpointConfiguration): void {
  validateForStart(createEndpointDefinition(configuration));
}

/** Returns the report of an endpoint that is not running, including risks that prevent its start. Needs no broker. */
export function durabilityReport(configuration: EndpointConfiguration): DurabilityReport {
  return createDurabilityReport(createEndpointDefinition(configuration));
}

/** Returns what provisioning would create, as descriptions or statements for an administrator. Needs no broker. */
export function provisioningPlan(configuration: EndpointConfiguration): readonly string[] {
  const definition = createEndpointDefinition(configuration);
  return [
    ...definition.settings.transport.plan(getEndpointTopology(definition)),
    ...definition.features.flatMap((feature) => feature.getProvisioningPlan?.() ?? []),
  ];
}

/** An administration client for an endpoint's queues. Runs no handlers, and creates resources only in `provision`. */
export class Operator implements AsyncDisposable {
  readonly failedMessages: FailedMessages;
  readonly #definition: EndpointDefinition;
  readonly #components: ConnectionComponents;

  /** `provisioning: true` allows `provision`, even if the configuration calls `disableProvisioning()`. */
  static async connect(
    configuration: EndpointConfiguration,
    { provisioning = false }: { provisioning?: boolean } = {},
  ): Promise<Operator> {
    const definition = createEndpointDefinition(configuration);
    const { settings, typeRegistry } = definition;
    return new Operator(definition, await createConnectionComponents({ ...settings, provisioning }, typeRegistry));
  }

  private constructor(definition: EndpointDefinition, components: ConnectionComponents) {
    this.failedMessages = components.failedMessages;
    this.#definition = definition;
    this.#components = components;
  }

  /** Creates the endpoint's missing queues, durable subscriptions and tables. */
  async provision(): Promise<void> {
    const { topology } = this.#components;
    for (const { queue, bindings } of getEndpointTopology(this.#definition)) await topology.provision(queue, bindings);
    for (const feature of this.#definition.features) await feature.provision?.();
  }

  /** Yields the messages that are waiting in the endpoint's queues, without consuming them. */
  async *browse(): AsyncGenerator<StoredMessage> {
    const { endpointName, traits } = this.#components;
    for (const queue of [...getInputQueues(endpointName, traits), getEndpointQueue(endpointName, "suspect")]) {
      for await (const { deliveries } of browseQueue(this.#components, queue, "look")) {
        for (const { envelopes } of deliveries) yield* envelopes.map(toStoredMessage);
      }
    }
  }

  /** Deletes the endpoint's queues and their messages. */
  async removeQueues(): Promise<void> {
    const { topology } = this.#components;
    for (const { queue } of getEndpointTopology(this.#definition).reverse()) await topology.deleteQueue(queue);
  }

  close(): Promise<void> {
    return this.#components.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
