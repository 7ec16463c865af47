import type { Attributes, Definition } from "../objects/definition.ts";
import type { LocalQueue } from "../queues/local-queue.ts";
import type { TransmissionHeader } from "../queues/message.ts";

export type StepRole =
  | "alias queue"
  | "local queue"
  | "remote queue definition"
  | "queue-manager alias"
  | "transmission queue"
  | "cluster queue"
  | "sending channel"
  | "receiving channel"
  | "topic"
  | "subscription";

/** One definition that a message is routed through. */
export interface PathStep {
  readonly queueManager: string;
  readonly role: StepRole;
  readonly definition: Definition;
}

/** The values that a put inherits from its queue or topic. */
export interface PutDefaults {
  readonly persistent: boolean;
  readonly priority: number;
  readonly decidedBy: PathStep;
  /** The lowest `CAPEXPRY` of the route's definitions, or the topic's `CAPEXPRY`. `Infinity` for `NOLIMIT`. */
  readonly maxExpiryTenths: number;
}

/** The result of name resolution on one queue manager. */
export interface Route<Target extends LocalQueue | string = LocalQueue | string> {
  readonly steps: readonly PathStep[];
  readonly defaults: PutDefaults;
  /** The first definition with `PUT(DISABLED)`. */
  readonly inhibitedBy: PathStep | undefined;
  /** A queue, or the topic string of a topic alias. */
  readonly target: Target;
  readonly transmission: TransmissionHeader | undefined;
}

export type QueueRoute = Route<LocalQueue>;

export function isQueueRoute(route: Route): route is QueueRoute {
  return typeof route.target !== "string";
}

export function createRoute<Target extends LocalQueue | string>(
  steps: readonly PathStep[],
  target: Target,
  transmission?: TransmissionHeader,
): Route<Target> {
  const decidedBy = steps[0] as PathStep;
  const { DEFPSIST, DEFPRTY } = decidedBy.definition.attributes;
  return {
    steps: Object.freeze(steps),
    defaults: {
      persistent: DEFPSIST === "YES",
      priority: Number(DEFPRTY),
      decidedBy,
      maxExpiryTenths: Math.min(...steps.map((step) => getExpiryCap(step.definition.attributes))),
    },
    inhibitedBy: steps.find((step) => step.definition.attributes.PUT === "DISABLED"),
    target,
    transmission: transmission && Object.freeze(transmission),
  };
}

export function getExpiryCap({ CAPEXPRY }: Attributes): number {
  return Number(CAPEXPRY) || Infinity;
}
