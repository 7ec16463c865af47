import { type EntityDescription, parseDurationMs } from "./entity-description.ts";
import type { Journal } from "./journal.ts";
import { MessageStore } from "./message-store.ts";
import { compileFilter, type Filter } from "./sql-filter.ts";
import type { IncomingMessage } from "./stored-message.ts";

/** A queue, topic, subscription or rule. */
export class Entity {
  readonly path: string;
  readonly description: EntityDescription;
  /** A topic's subscriptions, or a subscription's rules. */
  readonly children = new Set<Entity>();
  readonly filter: Filter | undefined;
  readonly messages: MessageStore;
  readonly deadLetters: MessageStore;
  /** Messages that could not be forwarded. */
  readonly transferDeadLetters: MessageStore;
  readonly #ttlMs: number;
  readonly #idleTimeoutMs: number;
  readonly #now: () => number;
  #lastActivityAt: number;

  constructor(path: string, description: EntityDescription, journal: Journal, now: () => number) {
    const { fields, filter } = description;
    this.path = path;
    this.description = description;
    this.filter = filter && compileFilter(filter.expression, filter.parameters);
    this.#ttlMs = parseDurationMs(fields.DefaultMessageTimeToLive);
    this.#idleTimeoutMs = parseDurationMs(fields.AutoDeleteOnIdle);
    this.#now = now;
    this.#lastActivityAt = now();
    const lockMs = parseDurationMs(fields.LockDuration);
    this.deadLetters = new MessageStore(`${path}/$DeadLetterQueue`, { lockMs }, journal, now);
    this.transferDeadLetters = new MessageStore(`${path}/$Transfer/$DeadLetterQueue`, { lockMs }, journal, now);
    const deadLetterSettings = {
      store: this.deadLetters,
      maxDeliveryCount: Number(fields.MaxDeliveryCount),
      deadLetterOnExpiry: fields.DeadLetteringOnMessageExpiration === "true",
    };
    this.messages = new MessageStore(path, { lockMs, deadLetterSettings }, journal, now);
  }

  get stores(): MessageStore[] {
    return [this.messages, this.deadLetters, this.transferDeadLetters];
  }

  get forwardTo(): string | undefined {
    return this.description.fields.ForwardTo?.replace(/^\w+:\/\/[^/]+\//, "");
  }

  get isFull(): boolean {
    return (
      this.messages.totalBytes + this.deadLetters.totalBytes >=
      Number(this.description.fields.MaxSizeInMegabytes) * 2 ** 20
    );
  }

  get isSendEnabled(): boolean {
    return !["Disabled", "SendDisabled"].includes(this.description.fields.Status ?? "");
  }

  /** Unused link credit does not count as activity, which is the stricter interpretation of the documentation. */
  get isIdle(): boolean {
    return this.forwardTo === undefined && this.#now() - this.#lastActivityAt > this.#idleTimeoutMs;
  }

  recordActivity(): void {
    this.#lastActivityAt = this.#now();
  }

  enqueue({ encoded, ttlMs, dueAt }: IncomingMessage, targetStore = this.messages, deadLetterReason?: string): void {
    const enqueuedAt = this.#now();
    const startsAt = Math.max(dueAt ?? 0, enqueuedAt);
    targetStore.add({
      sequenceNumber: targetStore.nextSequenceNumber,
      encoded,
      enqueuedAt,
      expiresAt: startsAt + Math.min(ttlMs ?? Infinity, this.#ttlMs),
      dueAt: startsAt > enqueuedAt ? startsAt : undefined,
      deadLetterReason,
      deliveryCount: 0,
    });
  }
}
