import { MqError } from "../errors/mq-error.ts";
import { getAttribute } from "../objects/definition.ts";
import type { ObjectRepository } from "../objects/object-repository.ts";
import { UnitOfWork } from "../queues/unit-of-work.ts";

/** The resources of one connection: its unit of work and its open handles. */
export class Session {
  readonly unitOfWork: UnitOfWork = new UnitOfWork();
  /** One callback per open handle, called when the session ends. */
  readonly releaseCallbacks: Set<() => void> = new Set();
  readonly #repository: ObjectRepository;
  readonly #openSessions: Set<Session>;
  readonly #onBroken: (() => void) | undefined;
  #state: "open" | "closed" | "broken" = "open";

  /** The session is an element of `openSessions` until it ends. */
  constructor(repository: ObjectRepository, openSessions: Set<Session>, onBroken: (() => void) | undefined) {
    this.#repository = repository;
    this.#openSessions = openSessions;
    this.#onBroken = onBroken;
    openSessions.add(this);
  }

  get isOpen(): boolean {
    return this.#state === "open";
  }

  assertOpen(): void {
    if (this.#state === "open") return;
    const subject = `The connection to ${this.#repository.queueManagerName}`;
    if (this.#state === "closed") throw new MqError("MQRC_HCONN_ERROR", `${subject} is closed. Connect again.`);
    throw new MqError(
      "MQRC_CONNECTION_BROKEN",
      `${subject} is broken, and its unit of work was backed out. Connect again.`,
    );
  }

  /** Returns `undefined` unless `syncpoint` is true. Throws if the unit of work has reached `MAXUMSGS`. */
  getUnitOfWork(syncpoint: boolean | undefined): UnitOfWork | undefined {
    if (!syncpoint) return undefined;
    const limit = Number(getAttribute(this.#repository.queueManagerDefinition, "MAXUMSGS"));
    if (this.unitOfWork.size < limit) return this.unitOfWork;
    const suggestion = "Commit more often, or increase MAXUMSGS with ALTER QMGR.";
    throw new MqError("MQRC_SYNCPOINT_LIMIT_REACHED", `The unit of work has reached MAXUMSGS(${limit}). ${suggestion}`);
  }

  /** `closed` commits the unit of work, like `MQDISC`. `broken` backs it out. */
  end(finalState: "closed" | "broken"): void {
    if (this.#state !== "open") return;
    this.#state = finalState;
    this.#openSessions.delete(this);
    if (finalState === "closed") this.unitOfWork.commit();
    else this.unitOfWork.backout();
    for (const release of this.releaseCallbacks) release();
    if (finalState === "broken" && this.#onBroken) queueMicrotask(this.#onBroken);
  }
}
