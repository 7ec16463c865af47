import { getMqErrorOrRethrow, type MqError } from "../errors/mq-error.ts";
import { getAttribute } from "../objects/definition.ts";
import type { ObjectRepository } from "../objects/object-repository.ts";
import type { QueueAddress, StoredMessage } from "../queues/message.ts";
import type { UnitOfWork } from "../queues/unit-of-work.ts";
import { enqueueMessage } from "./enqueue.ts";
import { isQueueRoute } from "./route.ts";
import type { Router } from "./router.ts";

/** Puts undeliverable messages on the queue that the queue manager's `DEADQ` attribute currently names. */
export class DeadLetterQueue {
  readonly #repository: ObjectRepository;
  readonly #router: Router;

  constructor(repository: ObjectRepository, router: Router) {
    this.#repository = repository;
    this.#router = router;
  }

  get queueManagerName(): string {
    return this.#repository.queueManagerName;
  }

  /** Returns false if `DEADQ` is blank, or if that queue also rejects `message`. */
  tryPut(
    message: StoredMessage,
    { queue, queueManager }: QueueAddress,
    { reason, reasonCode }: MqError,
    unitOfWork?: UnitOfWork,
  ): boolean {
    const name = getAttribute(this.#repository.queueManagerDefinition, "DEADQ");
    // Dead-lettering a message twice could loop indefinitely if the dead-letter queue is remote.
    if (name === "" || message.deadLetter) return false;
    try {
      const route = this.#router.selectRoute(name, "", "put");
      if (!isQueueRoute(route)) return false;
      const deadLetter = Object.freeze({
        queue,
        queueManager: queueManager || this.queueManagerName,
        reason,
        reasonCode,
      });
      enqueueMessage(route, { ...message, deadLetter, dueAt: undefined, visitedDestinations: undefined }, unitOfWork);
      return true;
    } catch (error) {
      getMqErrorOrRethrow(error);
      return false;
    }
  }
}
