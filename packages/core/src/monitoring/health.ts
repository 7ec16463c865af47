import type { MessageCounters } from "./counters.ts";

export type ProblemKind =
  /** A queue has no receiver, because the connection failed or the queue was deleted. */
  | "consumer-lost"
  /** A receive call timed out. */
  | "poll-stalled"
  /** The broker applies backpressure to all sends, for example during a memory alarm. */
  | "broker-blocked"
  /** Durable sends to one destination are waiting for the broker. */
  | "sends-delayed"
  /** Express messages cannot be sent or received. Durable messages are unaffected. */
  | "express-unavailable"
  /** A message cannot be moved to the error queue or re-enqueued, and remains unacknowledged. */
  | "move-failed"
  /** The outbox cannot reach its database, or cannot dispatch committed messages to a destination. */
  | "outbox-delayed";

export interface HealthProblem {
  readonly kind: ProblemKind;
  readonly queue?: string;
  readonly message: string;
}

export interface InFlightCounts {
  /** Concurrency slots in use. */
  readonly running: number;
  /** Unacknowledged deliveries, including those whose handlers are running. */
  readonly held: number;
  /** Sends that the broker has not yet confirmed. */
  readonly sending: number;
}

export interface Health {
  /** A `degraded` endpoint has problems, but still receives durable messages. */
  readonly status: "healthy" | "degraded" | "unhealthy" | "stopping" | "stopped";
  /** True if the endpoint is running and has no problems. */
  readonly healthy: boolean;
  /** For a liveness probe: true until stopped. The endpoint reconnects by itself, so an outage needs no restart. */
  readonly live: boolean;
  /** For a readiness probe: true if `status` is `healthy` or `degraded`. */
  readonly ready: boolean;
  readonly problems: readonly HealthProblem[];
  readonly activity: InFlightCounts;
  readonly counts: Readonly<MessageCounters>;
}

export type EndpointState = "running" | "stopping" | "stopped";

const degradedKinds: readonly ProblemKind[] = ["express-unavailable", "sends-delayed", "move-failed", "outbox-delayed"];

export function createHealth(
  state: EndpointState,
  problems: readonly HealthProblem[],
  activity: InFlightCounts,
  counters: MessageCounters,
): Health {
  const status = state === "running" ? getRunningStatus(problems) : state;
  return {
    status,
    healthy: status === "healthy",
    live: state !== "stopped",
    ready: status === "healthy" || status === "degraded",
    problems: state === "stopped" ? [] : problems,
    activity,
    counts: { ...counters },
  };
}

function getRunningStatus(problems: readonly HealthProblem[]): Health["status"] {
  if (problems.length === 0) return "healthy";
  return problems.every(({ kind }) => degradedKinds.includes(kind)) ? "degraded" : "unhealthy";
}
