import { type Durability, type Queue, type StorageGuarantees, storedDurably } from "waybill";
import { quoteString } from "#internal";
import { getMqErrorOrRethrow } from "../errors/mq-error.ts";
import { formatLabel } from "../objects/definition.ts";
import type { QueueManager } from "../queue-manager.ts";
import { isStorageStep, type Path } from "../routing/path.ts";
import type { PathStep } from "../routing/route.ts";
import { mqQueueName, resolveAddress } from "./names.ts";

const inMemoryNote = "The queue manager is emulated in memory: all messages are lost when the process exits.";

function formatSteps(steps: readonly PathStep[]): string {
  return steps.map((step) => `${formatLabel(step.definition)} on ${step.queueManager}`).join(", ");
}

/** Returns the paths to `queue`, or to every durable subscriber's queue. Empty if the queue does not exist yet. */
function getPaths(queueManager: QueueManager, persistence: "persistent" | "non-persistent", queue?: Queue): Path[] {
  const destinations = queue
    ? [resolveAddress(queueManager, queue)]
    : queueManager
        .subscriptions()
        .flatMap(({ durable, destination, destinationQueueManager }) =>
          durable ? [{ queue: destination, queueManager: destinationQueueManager }] : [],
        );
  const clusteredTopics = queue ? [] : queueManager.definitions("TOPIC").filter((topic) => topic.attributes.CLUSTER);
  return [...destinations, ...clusteredTopics.map((topic) => ({ topic: topic.attributes.TOPICSTR ?? "" }))].flatMap(
    (destination) => {
      try {
        return queueManager.paths(destination, { persistence });
      } catch (error) {
        getMqErrorOrRethrow(error);
        return [];
      }
    },
  );
}

function formatExpiryNote(step: PathStep, subject: string): string {
  return `CAPEXPRY of ${formatSteps([step])} expires ${subject} after ${Number(step.definition.attributes.CAPEXPRY) / 10} s.`;
}

/**
 * Describes the topic objects that block or expire events for the durable subscriptions of `queue`, or of all queues.
 */
function getTopicNotes(queueManager: QueueManager, queue?: Queue): string[] {
  const subscriptions = queueManager.subscriptions(queue && mqQueueName(queue)).filter(({ durable }) => durable);
  return [...new Set(subscriptions.map(({ topic }) => topic))].flatMap((pattern) =>
    queueManager.topicBranches(pattern).flatMap(({ blockedBy, cappedBy }) => {
      if (!blockedBy) return cappedBy ? formatExpiryNote(cappedBy, "its events") : [];
      return `WILDCARD(BLOCK) of ${formatSteps([blockedBy])} excludes its events from a subscription to ${quoteString(pattern)}.`;
    }),
  );
}

function getPathNotes(path: Path): string[] {
  const { steps, persistent, survivesRestart, lossInTransit, deadLetteredBy, problem, unfinished } = path;
  const queues = steps.filter(isStorageStep);
  const npmClassHighQueues = queues.filter((step) => step.definition.attributes.NPMCLASS === "HIGH");
  const notes = [problem?.message, unfinished && `The path is only partially known. ${unfinished}`];
  if (!persistent && survivesRestart)
    notes.push(
      `NPMCLASS(HIGH) of ${formatSteps(npmClassHighQueues)} retains the message only across a normal restart.`,
    );
  if (!persistent && !survivesRestart && npmClassHighQueues.length > 0) {
    const npmClassNormalQueues = queues.filter((step) => !npmClassHighQueues.includes(step));
    notes.push(`NPMCLASS(NORMAL) of ${formatSteps(npmClassNormalQueues)} loses the message at any restart.`);
  }
  for (const step of steps.filter(({ definition }) => Number(definition.attributes.CAPEXPRY) > 0)) {
    notes.push(formatExpiryNote(step, "the message"));
  }
  if (lossInTransit) {
    const fastChannels = steps.filter((step) => step.definition.attributes.NPMSPEED === "FAST");
    notes.push(`NPMSPEED(FAST) of ${formatSteps(fastChannels)} loses the message if the channel fails.`);
  }
  if (deadLetteredBy.length > 0) {
    const effect =
      "moves the message to the remote DEADQ, which no endpoint reads, if its queue is full or put-inhibited";
    notes.push(`USEDLQ(YES) of ${formatSteps(deadLetteredBy)} ${effect}.`);
  }
  return notes.filter((note) => note !== undefined);
}

/** Returns the weakest guarantees across all paths that the message can follow. */
export function getStorageGuarantees(
  queueManager: QueueManager,
  durability: Durability,
  queue?: Queue,
): StorageGuarantees {
  const persistent = storedDurably(durability, queue);
  const paths = getPaths(queueManager, persistent ? "persistent" : "non-persistent", queue);
  const isDurable = persistent && queue?.role !== "instance";
  // A future subscriber's queue has the default NPMCLASS, so the guarantees of a publication never rely on
  // NPMCLASS(HIGH).
  const hasKnownPaths = queue !== undefined && paths.length > 0;
  return {
    mapping: persistent ? "MQPER_PERSISTENT" : "MQPER_NOT_PERSISTENT",
    ignored: false,
    survivesRestart: hasKnownPaths ? paths.every((path) => path.survivesRestart) : isDurable,
    survivesCrash: hasKnownPaths ? paths.every((path) => path.survivesCrash) : isDurable,
    lossInTransit: paths.some((path) => path.lossInTransit),
    notes: [...new Set([...paths.flatMap(getPathNotes), ...getTopicNotes(queueManager, queue)]), inMemoryNote],
  };
}
