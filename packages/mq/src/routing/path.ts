import type { MqError } from "../errors/mq-error.ts";
import type { PathStep } from "./route.ts";

/**
 * One sequence of definitions and channels that a message can be routed through, across the joined queue managers, with
 * its delivery guarantees.
 */
export interface Path {
  readonly steps: readonly PathStep[];
  readonly persistent: boolean;
  /** The definition whose `DEFPSIST` determined persistence, or `undefined` if the put specified it. */
  readonly decidedBy: PathStep | undefined;
  /** True if the message survives a normal restart on every queue of the path. */
  readonly survivesRestart: boolean;
  readonly survivesCrash: boolean;
  /** True if the message is non-persistent and crosses a channel that has `NPMSPEED(FAST)` at every known end. */
  readonly lossInTransit: boolean;
  /** The receiving channels that would put the message on their `DEADQ` if its destination queue rejected it. */
  readonly deadLetteredBy: readonly PathStep[];
  /** The lowest `MAXMSGL` on the path. */
  readonly maxMessageBytes: number;
  /** The error that would occur after the last step, such as an unknown queue or a loop. */
  readonly problem: MqError | undefined;
  /** The reason that the path cannot be traced beyond its last step, where the message would remain. */
  readonly unfinished: string | undefined;
  /** True if the path revisits a destination. */
  readonly loops: boolean;
}

/** True if the step is a queue that stores the message. */
export function isStorageStep(step: PathStep): boolean {
  return step.role === "local queue" || step.role === "transmission queue";
}
