import { EventEmitter } from "node:events";
import { Entity } from "./entity.ts";
import { type EntityDescription, validateDescription } from "./entity-description.ts";
import { errors } from "./errors.ts";
import { Journal, type JournalEntry } from "./journal.ts";
import type { MessageStore } from "./message-store.ts";
import { OperationCounter } from "./operation-counter.ts";
import { quotas } from "./quotas.ts";
import type { IncomingMessage } from "./stored-message.ts";

export interface NamespaceOptions {
  readonly journalFile?: string;
  /** Caps the delivery count as Microsoft's emulator does. */
  readonly emulator?: boolean;
}

const childPathPattern = /^(.*)\/(?:Subscriptions|Rules)\/([^/]*)$/i;

/** The entities and the routing between them. Paths are case-insensitive. */
export class Namespace extends EventEmitter<{ deleted: [Entity] }> {
  readonly operationCounter = new OperationCounter();
  readonly journal: Journal;
  /** The number of subsequent create requests to reject with "conflicting operation in progress". */
  remainingConflictCount = 0;
  readonly #entities = new Map<string, Entity>();
  readonly #emulator: boolean;
  #clockOffsetMs = 0;
  readonly #now = () => Date.now() + this.#clockOffsetMs;

  constructor({ journalFile, emulator = false }: NamespaceOptions) {
    super();
    this.#emulator = emulator;
    this.journal = new Journal(journalFile);
    this.journal.replay((entry) => this.#restore(entry));
  }

  get entities(): Entity[] {
    return [...this.#entities.values()];
  }

  find(path: string): Entity | undefined {
    return this.#entities.get(path.toLowerCase());
  }

  get(path: string): Entity {
    const entity = this.find(path);
    if (!entity) throw errors.createNotFoundError(path);
    return entity;
  }

  /** Resolves an address to an entity's main store or one of its dead-letter stores. */
  resolve(address: string): { entity: Entity; store: MessageStore } {
    const entity = this.get(address.replace(/\/\$.*$/, ""));
    const store = entity.stores.find(({ path }) => path.toLowerCase() === address.toLowerCase());
    if (!store) throw errors.createNotFoundError(address);
    return { entity, store };
  }

  create(path: string, description: EntityDescription): Entity {
    const [, parentPath, name = path] = childPathPattern.exec(path) ?? [];
    validateDescription(name, description, this.#emulator);
    if (this.remainingConflictCount > 0) {
      this.remainingConflictCount--;
      throw errors.createConflictError();
    }
    if (this.find(path)) throw errors.createAlreadyExistsError(path);
    const parent = parentPath === undefined ? undefined : this.get(parentPath);
    this.#validateChildQuotas(path, description, parent);
    const entity = new Entity(path, description, this.journal, this.#now);
    if (entity.forwardTo !== undefined && !this.find(entity.forwardTo)) {
      throw errors.createArgumentError(`The forwarding destination '${entity.forwardTo}' does not exist.`);
    }
    this.#add(entity);
    return entity;
  }

  delete(path: string): void {
    const entity = this.get(path);
    for (const child of entity.children) this.delete(child.path);
    this.journal.record({ op: "delete", path });
    this.#findParent(entity)?.children.delete(entity);
    this.#entities.delete(path.toLowerCase());
    this.emit("deleted", entity);
  }

  /** Accepts or rejects `messages` atomically. */
  send(path: string, messages: readonly IncomingMessage[]): void {
    const entity = this.get(path);
    this.operationCounter.throwIfThrottled();
    if (!entity.isSendEnabled) throw errors.createDisabledError(path);
    if (entity.isFull) throw errors.createQuotaError(`The maximum entity size has been reached for '${path}'.`);
    this.operationCounter.record("transfer");
    this.operationCounter.record("send", messages.length);
    entity.recordActivity();
    for (const message of messages) this.#route(entity, message);
  }

  /** Advances the namespace's clock. */
  advance(ms: number): void {
    this.#clockOffsetMs += ms;
    this.processTimeouts();
  }

  processTimeouts(): void {
    for (const entity of this.#entities.values()) {
      if (entity.description.kind === "Rule") continue;
      if (entity.isIdle) this.delete(entity.path);
      else for (const store of entity.stores) store.processTimeouts();
    }
    this.journal.flush();
  }

  #route(entity: Entity, message: IncomingMessage): void {
    if (entity.description.kind === "Topic") {
      for (const subscription of entity.children) {
        const rules = [...subscription.children];
        this.operationCounter.record("filter", rules.length);
        if (rules.some((rule) => rule.filter?.(message.properties))) this.#route(subscription, message);
      }
      return;
    }
    const { forwardTo } = entity;
    const target = forwardTo === undefined ? undefined : this.find(forwardTo);
    if (forwardTo === undefined) entity.enqueue(message);
    else if (target?.isSendEnabled && !target.isFull) this.#route(target, message);
    else entity.enqueue(message, entity.transferDeadLetters, "The destination is missing, disabled or full.");
  }

  #validateChildQuotas(path: string, { kind }: EntityDescription, parent: Entity | undefined): void {
    if (kind === "Subscription" && parent?.description.kind !== "Topic") throw errors.createNotFoundError(path);
    if (kind === "Subscription" && (parent?.children.size ?? 0) >= quotas.subscriptionsInTopic) {
      throw errors.createQuotaError(`The topic has reached its limit of ${quotas.subscriptionsInTopic} subscriptions.`);
    }
    const subscriptions = kind === "Rule" && parent ? [...(this.#findParent(parent)?.children ?? [])] : [];
    if (subscriptions.reduce((sum, { children }) => sum + children.size, 0) >= quotas.sqlFiltersInTopic) {
      throw errors.createQuotaError(`The topic has reached its limit of ${quotas.sqlFiltersInTopic} SQL filters.`);
    }
  }

  #findParent(entity: Entity): Entity | undefined {
    return this.find(childPathPattern.exec(entity.path)?.[1] ?? "");
  }

  #add(entity: Entity): void {
    this.journal.record({ op: "create", path: entity.path, description: entity.description });
    this.#entities.set(entity.path.toLowerCase(), entity);
    this.#findParent(entity)?.children.add(entity);
  }

  #restore(entry: JournalEntry): void {
    if (entry.op === "create") this.#add(new Entity(entry.path, entry.description, this.journal, this.#now));
    else if (entry.op === "delete") this.delete(entry.path);
    else if (entry.op === "add") this.resolve(entry.path).store.add(entry.message);
    else this.resolve(entry.path).store.remove(entry.sequenceNumber);
  }
}
