import type { ChannelHost, ChannelManager } from "../channels/channel-manager.ts";
import { getMaxMessageBytes, isFastChannel } from "../channels/channel-pair.ts";
import { getMqErrorOrRethrow, MqError } from "../errors/mq-error.ts";
import { formatLabel, getAttribute } from "../objects/definition.ts";
import { selectSubscriptionRoute } from "../pubsub/publisher.ts";
import type { SubscriptionMatcher } from "../pubsub/subscription-matcher.ts";
import type { TopicTree } from "../pubsub/topic-tree.ts";
import type { LocalQueue } from "../queues/local-queue.ts";
import type { TransmissionHeader } from "../queues/message.ts";
import { createChannelLoopError, getDestinationKey } from "./channel-loop.ts";
import { isStorageStep, type Path } from "./path.ts";
import type { PathStep, PutDefaults, Route } from "./route.ts";
import type { Router } from "./router.ts";

/** The components that a trace reads on each queue manager that it visits. */
export interface TraceHost extends ChannelHost {
  readonly channels: ChannelManager<TraceHost>;
  readonly router: Router;
  readonly topics: TopicTree;
  readonly matcher: SubscriptionMatcher;
}

interface PartialPath {
  readonly steps: readonly PathStep[];
  readonly visitedDestinations: readonly string[];
  readonly hasFastChannel: boolean;
  readonly maxBytes: number;
  readonly deadLetteredBy: readonly PathStep[];
  /** The topic string of a publication that is being forwarded to a cluster member. */
  readonly topic: string;
}

type PathResult = Partial<Pick<Path, "problem" | "unfinished" | "loops">>;

/** Computes paths without putting a message. An instance must not be reused. */
export class Tracer {
  readonly #paths: Path[] = [];
  readonly #persistent: boolean;
  readonly #decidedBy: PathStep | undefined;
  readonly #followsAllBranches: boolean;

  /**
   * If `followsAllBranches` is true, follows every subscription and cluster instance. Otherwise follows only the next
   * put, and stops at a topic.
   */
  constructor(defaults: PutDefaults, persistent: boolean | undefined, followsAllBranches: boolean) {
    this.#persistent = persistent ?? defaults.persistent;
    this.#decidedBy = persistent === undefined ? defaults.decidedBy : undefined;
    this.#followsAllBranches = followsAllBranches;
  }

  traceRoute(host: TraceHost, route: Route): Path[] {
    this.#followRoute(host, route, createPartialPath(host, []));
    return this.#paths;
  }

  traceTopic(host: TraceHost, topic: string): Path[] {
    this.#followPublication(host, topic, createPartialPath(host, [host.topics.getSettings(topic).decidedBy]), true);
    return this.#paths;
  }

  #followRoute(host: TraceHost, route: Route, previousPath: PartialPath): void {
    const { target, transmission } = route;
    const steps = [...previousPath.steps, ...route.steps];
    if (typeof target === "string") {
      this.#followPublication(host, target, { ...previousPath, steps }, true);
      return;
    }
    const maxBytes = Math.min(previousPath.maxBytes, Number(getAttribute(target.definition, "MAXMSGL")));
    const path = { ...previousPath, steps, maxBytes };
    if (transmission) this.#followChannel(host, target, transmission, path);
    else if (this.#persistent && target.lifetime === "temporary") {
      const problem = `${formatLabel(target.definition)} is a temporary queue, which rejects persistent messages.`;
      this.#addPath(path, { problem: new MqError("MQRC_PERSISTENT_NOT_ALLOWED", `${problem} Use a permanent queue.`) });
    } else this.#addPath(path);
  }

  #followChannel(host: TraceHost, queue: LocalQueue, header: TransmissionHeader, previousPath: PartialPath): void {
    const pair = host.channels.findPair(queue, header.member);
    if (!pair) {
      this.#addPath(previousPath, { unfinished: `No channel on ${host.name} reads ${formatLabel(queue.definition)}.` });
      return;
    }
    const { sender, partner } = pair;
    const steps = [...previousPath.steps];
    // A cluster sender is auto-defined from the receiver's definition, which is the next step.
    if (!header.member) steps.push({ queueManager: host.name, role: "sending channel", definition: sender });
    const hasFastChannel = previousPath.hasFastChannel || isFastChannel(pair);
    const path = {
      ...previousPath,
      steps,
      hasFastChannel,
      maxBytes: Math.min(previousPath.maxBytes, getMaxMessageBytes(pair)),
    };
    if (typeof partner === "string") {
      this.#addPath(path, { unfinished: partner });
      return;
    }
    const { host: remoteHost, receiver } = partner;
    const receiverStep: PathStep = { queueManager: remoteHost.name, role: "receiving channel", definition: receiver };
    steps.push(receiverStep);
    const usesDeadLetterQueue =
      getAttribute(receiver, "USEDLQ") === "YES" &&
      getAttribute(remoteHost.repository.queueManagerDefinition, "DEADQ") !== "";
    const deadLetteredBy = usesDeadLetterQueue ? [...path.deadLetteredBy, receiverStep] : path.deadLetteredBy;
    const destinationKey = getDestinationKey(remoteHost.name, header);
    const remotePath = { ...path, deadLetteredBy, visitedDestinations: [...path.visitedDestinations, destinationKey] };
    if (path.visitedDestinations.includes(destinationKey)) {
      this.#addPath(path, { problem: createChannelLoopError(remotePath.visitedDestinations), loops: true });
    } else if (header.queue === "") this.#followPublication(remoteHost, path.topic, remotePath, false);
    else this.#followRoutes(remoteHost, remotePath, () => this.#getRoutes(remoteHost.router, header));
  }

  #getRoutes(router: Router, { queue, queueManager }: TransmissionHeader): readonly Route[] {
    return this.#followsAllBranches
      ? router.getRoutes(queue, queueManager)
      : [router.selectRoute(queue, queueManager, "inquire")];
  }

  #followRoutes(host: TraceHost, path: PartialPath, resolveRoutes: () => readonly Route[]): void {
    try {
      for (const route of resolveRoutes()) this.#followRoute(host, route, path);
    } catch (error) {
      this.#addPath(path, { problem: getMqErrorOrRethrow(error) });
    }
  }

  #followPublication(host: TraceHost, topic: string, path: PartialPath, forwardToCluster: boolean): void {
    if (!this.#followsAllBranches) {
      this.#addPath(path);
      return;
    }
    for (const subscription of host.matcher.findSubscriptions(topic, undefined, !forwardToCluster)) {
      const step: PathStep = { queueManager: host.name, role: "subscription", definition: subscription.definition };
      const subscriptionPath = { ...path, steps: [...path.steps, step] };
      this.#followRoutes(host, subscriptionPath, () => [selectSubscriptionRoute(host.router, subscription, "inquire")]);
    }
    for (const member of forwardToCluster ? host.matcher.findSubscribedMembers(topic, undefined) : []) {
      this.#followRoutes(host, { ...path, topic }, () => [host.router.getPublicationRoute(member.name)]);
    }
  }

  #addPath(
    { steps, hasFastChannel, maxBytes, deadLetteredBy }: PartialPath,
    { problem, unfinished, loops = false }: PathResult = {},
  ): void {
    const persistent = this.#persistent;
    const queues = steps.filter(isStorageStep).map((step) => step.definition);
    const isPermanent = queues.every((queue) => getAttribute(queue, "DEFTYPE") !== "TEMPDYN");
    const isNpmClassHigh = queues.length > 0 && queues.every((queue) => getAttribute(queue, "NPMCLASS") === "HIGH");
    this.#paths.push({
      steps,
      persistent,
      decidedBy: this.#decidedBy,
      survivesRestart: isPermanent && (persistent || isNpmClassHigh),
      survivesCrash: isPermanent && persistent,
      lossInTransit: hasFastChannel && !persistent,
      deadLetteredBy,
      maxMessageBytes: maxBytes,
      problem,
      unfinished,
      loops,
    });
  }
}

function createPartialPath(host: TraceHost, steps: readonly PathStep[]): PartialPath {
  const maxBytes = host.repository.maxMessageBytes;
  return { steps, visitedDestinations: [], hasFastChannel: false, maxBytes, deadLetteredBy: [], topic: "" };
}
