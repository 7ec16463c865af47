import { quoteString } from "#internal";
import {
  type ClusterHost,
  type ClusterInstance,
  findClusterChannel,
  findClusterInstances,
} from "../channels/cluster.ts";
import type { NetworkView } from "../channels/network.ts";
import { MqError } from "../errors/mq-error.ts";
import { type Definition, formatLabel, getAttribute } from "../objects/definition.ts";
import { createUnknownQueueError, type ObjectRepository } from "../objects/object-repository.ts";
import { clusterTransmitQueueName } from "../objects/system-objects.ts";
import type { TransmissionHeader } from "../queues/message.ts";
import type { QueueRegistry } from "../queues/queue-registry.ts";
import { createRoute, type PathStep, type QueueRoute, type Route, type StepRole } from "./route.ts";

const maxStepCount = 32;

export interface NameResolutionDependencies {
  readonly repository: ObjectRepository;
  readonly queues: QueueRegistry;
  readonly network: NetworkView<ClusterHost>;
}

/** Resolves one name through the definitions of one queue manager. An instance must not be reused. */
export class NameResolution {
  readonly #repository: ObjectRepository;
  readonly #queues: QueueRegistry;
  readonly #network: NetworkView<ClusterHost>;
  readonly #localName: string;
  readonly #steps: PathStep[] = [];

  constructor({ repository, queues, network }: NameResolutionDependencies) {
    this.#repository = repository;
    this.#queues = queues;
    this.#network = network;
    this.#localName = repository.queueManagerName;
  }

  /** Returns one route, or one per instance of a cluster queue. `queueManager` is resolved before `queue`. */
  resolve(queue: string, queueManager: string): Route[] {
    if (queueManager === "" || queueManager === this.#localName) return this.#resolveQueue(queue, queueManager === "");
    if (queue === "") throw createUnknownQueueError(this.#repository, queue);
    return this.#resolveQueueManager(queue, queueManager);
  }

  /** Returns the route that forwards a publication to another cluster member. */
  resolvePublication(member: string): QueueRoute {
    return this.#createTransmissionRoute([], clusterTransmitQueueName, { queue: "", queueManager: member, member });
  }

  #resolveQueue(name: string, allowRemoteInstances: boolean): Route[] {
    const definition = this.#repository.find("QUEUE", name);
    const previous = this.#steps.at(-1)?.definition;
    const alias = previous?.type === "QALIAS" ? previous : undefined;
    if (!definition) {
      const remoteRoutes = allowRemoteInstances ? this.#resolveClusterQueue(name) : [];
      if (remoteRoutes.length > 0) return remoteRoutes;
      throw createUnknownQueueError(this.#repository, name, alias);
    }
    if (alias && (definition.type === "QALIAS" || definition.type === "QMODEL")) {
      const problem = `${formatLabel(alias)} targets ${formatLabel(definition)}, which is not a valid alias target.`;
      const suggestion = "Set TARGET to a local queue, a remote queue or a topic.";
      throw new MqError("MQRC_ALIAS_BASE_Q_TYPE_ERROR", `${problem} ${suggestion}`);
    }
    if (definition.type === "QALIAS") return this.#resolveAlias(definition);
    if (definition.type === "QREMOTE" && getAttribute(definition, "RNAME") !== "") {
      this.#addStep("remote queue definition", definition);
      return this.#resolveRemote(definition, getAttribute(definition, "RNAME"));
    }
    if (definition.type !== "QLOCAL") {
      const description =
        definition.type === "QMODEL"
          ? "a model queue, which must be opened to create a dynamic queue"
          : "a queue-manager alias";
      throw new MqError(
        "MQRC_Q_TYPE_ERROR",
        `${formatLabel(definition)} is ${description}. Specify a queue that stores messages.`,
      );
    }
    const remoteRoutes =
      allowRemoteInstances && this.#isWorkloadBalanced(definition) ? this.#resolveClusterQueue(name) : [];
    this.#addStep("local queue", definition);
    return [createRoute(this.#steps, this.#queues.get(name)), ...remoteRoutes];
  }

  #isWorkloadBalanced(queue: Definition): boolean {
    const source = getAttribute(queue, "CLWLUSEQ") === "QMGR" ? this.#repository.queueManagerDefinition : queue;
    return getAttribute(source, "CLWLUSEQ") === "ANY";
  }

  #resolveAlias(alias: Definition): Route[] {
    this.#addStep("alias queue", alias);
    const target = getAttribute(alias, "TARGET");
    if (getAttribute(alias, "TARGTYPE") === "QUEUE") return this.#resolveQueue(target, true);
    const topic = this.#repository.find("TOPIC", target);
    if (!topic) {
      const problem = `${formatLabel(alias)} targets the topic object ${quoteString(target)}, which is not defined.`;
      throw new MqError("MQRC_UNKNOWN_ALIAS_BASE_Q", `${problem} Define the topic, or correct TARGET.`);
    }
    this.#addStep("topic", topic);
    return [createRoute(this.#steps, getAttribute(topic, "TOPICSTR"))];
  }

  #resolveRemote(remote: Definition, queue: string): Route[] {
    const queueManager = getAttribute(remote, "RQMNAME");
    const transmissionQueue = getAttribute(remote, "XMITQ");
    if (transmissionQueue === "" || queueManager === this.#localName) return this.resolve(queue, queueManager);
    return [this.#createTransmissionRoute(this.#steps, transmissionQueue, { queue, queueManager })];
  }

  #resolveQueueManager(queue: string, queueManager: string): Route[] {
    const repository = this.#repository;
    const definition = repository.find("QUEUE", queueManager);
    // An alias whose RQMNAME is its own name only advertises a route or sets defaults. The route is resolved below.
    const isSelfReference = this.#steps.at(-1)?.definition === definition;
    if (definition?.type === "QREMOTE" && getAttribute(definition, "RNAME") === "" && !isSelfReference) {
      this.#addStep("queue-manager alias", definition);
      return this.#resolveRemote(definition, queue);
    }
    if (definition && !isSelfReference)
      return [this.#createTransmissionRoute(this.#steps, queueManager, { queue, queueManager })];
    const member = this.#network.findMember(queueManager);
    if (member && findClusterChannel(repository, member)) {
      const instance = this.#findRemoteInstances(queue).find(({ host }) => host === member);
      if (instance) return [this.#createClusterRoute(instance, "cluster queue", queue, queueManager)];
      const header = { queue, queueManager, member: queueManager };
      return [this.#createTransmissionRoute(this.#steps, clusterTransmitQueueName, header)];
    }
    const aliases = this.#findRemoteInstances(queueManager).filter(
      (instance) => instance.definition.attributes.RNAME === "",
    );
    if (aliases.length > 0) {
      return aliases.map((alias) => this.#createClusterRoute(alias, "queue-manager alias", queue, queueManager));
    }
    const defaultTransmissionQueue = getAttribute(repository.queueManagerDefinition, "DEFXMITQ");
    if (defaultTransmissionQueue === "") {
      const problem = `${this.#localName} has no route to queue manager ${quoteString(queueManager)}.`;
      const suggestion = "Define a transmission queue or a queue-manager alias of that name, or set DEFXMITQ.";
      throw new MqError("MQRC_UNKNOWN_REMOTE_Q_MGR", `${problem} ${suggestion}`);
    }
    if (!repository.find("QUEUE", defaultTransmissionQueue)) {
      throw new MqError(
        "MQRC_UNKNOWN_DEF_XMIT_Q",
        `DEFXMITQ(${defaultTransmissionQueue}) does not exist on ${this.#localName}. Define the queue.`,
      );
    }
    return [this.#createTransmissionRoute(this.#steps, defaultTransmissionQueue, { queue, queueManager })];
  }

  #findRemoteInstances(name: string): ClusterInstance[] {
    return findClusterInstances(this.#repository, name, this.#network.getPeers());
  }

  #resolveClusterQueue(name: string): Route[] {
    return this.#findRemoteInstances(name).map((instance) =>
      this.#createClusterRoute(instance, "cluster queue", name, instance.host.name),
    );
  }

  #createClusterRoute(
    { host, definition }: ClusterInstance,
    role: StepRole,
    queue: string,
    queueManager: string,
  ): Route {
    const steps = [...this.#steps, { queueManager: host.name, role, definition }];
    return this.#createTransmissionRoute(steps, clusterTransmitQueueName, { queue, queueManager, member: host.name });
  }

  #createTransmissionRoute(previousSteps: readonly PathStep[], name: string, header: TransmissionHeader): QueueRoute {
    const definition = this.#repository.find("QUEUE", name);
    const suggestion = "Define it as a QLOCAL with USAGE(XMITQ).";
    const subject = `The transmission queue ${name} on ${this.#localName}`;
    if (!definition) throw new MqError("MQRC_UNKNOWN_XMIT_Q", `${subject} is not defined. ${suggestion}`);
    if (definition.type !== "QLOCAL") {
      throw new MqError("MQRC_XMIT_Q_TYPE_ERROR", `${subject} is a ${definition.type}. ${suggestion}`);
    }
    if (getAttribute(definition, "USAGE") !== "XMITQ") {
      throw new MqError("MQRC_XMIT_Q_USAGE_ERROR", `${subject} has USAGE(NORMAL). ${suggestion}`);
    }
    const step: PathStep = { queueManager: this.#localName, role: "transmission queue", definition };
    return createRoute([...previousSteps, step], this.#queues.get(name), header);
  }

  /** Throws if the step repeats a definition, or exceeds `maxStepCount`. */
  #addStep(role: StepRole, definition: Definition): void {
    const isLoop = this.#steps.some((step) => step.definition === definition);
    this.#steps.push({ queueManager: this.#localName, role, definition });
    if (!isLoop && this.#steps.length <= maxStepCount) return;
    const path = this.#steps.map((step) => formatLabel(step.definition)).join(" -> ");
    const problem = isLoop ? "form a loop" : `form a chain of more than ${maxStepCount} steps`;
    const suggestion = "Change one of these definitions to resolve to a queue.";
    throw new MqError(
      "MQRC_UNKNOWN_REMOTE_Q_MGR",
      `Definitions on ${this.#localName} ${problem}: ${path}. ${suggestion}`,
    );
  }
}
