import type { UnitOfWork } from "../queues/unit-of-work.ts";

export interface ChannelFailure {
  /** The number of messages to transfer before the failure. Defaults to 0. */
  readonly afterMessages?: number;
  /**
   * `in-transit` (default): the next batch leaves the sender and never arrives.
   * `before-confirmation`: the batch arrives, and is in doubt at the sender until the channel restarts.
   */
  readonly moment?: "in-transit" | "before-confirmation";
}

export interface ChannelStatus {
  readonly name: string;
  readonly status: "INACTIVE" | "RUNNING" | "RETRYING" | "STOPPED";
  /** The cause of the `RETRYING` status. */
  readonly reason: string | undefined;
  /** The name of the remote queue manager, if known. */
  readonly partner: string | undefined;
  /** True if non-persistent messages are transferred outside the channel's unit of work. */
  readonly fast: boolean;
  readonly inDoubt: boolean;
  /** The number of messages transferred. */
  readonly messages: number;
  /** The number of non-persistent messages lost or discarded because the channel is fast. */
  readonly lost: number;
}

/** The state of one channel end. Like IBM MQ's saved channel status, it survives a restart. */
export class ChannelState {
  /** A `failed` channel does not retry until it is started, so that a test can inspect the effects of the failure. */
  mode: "inactive" | "started" | "stopped" | "failed" = "inactive";
  failure: { remainingCount: number; readonly moment: ChannelFailure["moment"] } | undefined;
  /** The sender's gets for a batch that the receiver has committed but not confirmed. */
  inDoubt: UnitOfWork | undefined;
  /** The reason that the next message can be neither delivered nor dead-lettered. */
  blockedReason: string | undefined;
  messageCount = 0;
  lostCount = 0;

  /** Commits the in-doubt batch at the sender, so that it is not sent twice. */
  resynchronize(): void {
    this.inDoubt?.commit();
    this.inDoubt = undefined;
  }
}
